"""From a rendered template to Java files: one for each type, with the imports that it uses, in the repository's style.

A template lists every import that it may need and keeps each statement and each Javadoc comment on one line.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from spring_sources import Place, Sources

from handrail.crud.repository import commonest
from handrail.source.masking import Source

WIDTH, COMMENT_WIDTH, STEP = 120, 90, "    "
_STRING = r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\''
_IMPORT = re.compile(r"^import (.+);\n", re.MULTILINE)
_TYPE = re.compile(r"^(?:public |abstract |final )*(?:class|@?interface) (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Style:
    indent: str
    is_spring_format: bool  # the build fails on anything that spring-javaformat would change

    @classmethod
    def of(cls, sources: Sources) -> Style:
        firsts = (re.search(r"\{\n+([ \t]+)[@a-z]", file.code) for file in sources.files[:50])
        indent = commonest(first[1] for first in firsts if first)
        is_spring_format = "javaformat" in sources.build
        return cls(indent or ("\t" if is_spring_format else STEP), is_spring_format)


def java_files(text: str, places: Mapping[str, Place], style: Style) -> dict[str, str]:
    """The source of each top-level type, by its name. `places` has every generated type's package."""
    imports = {name.rpartition(".")[2]: name for name in _IMPORT.findall(text)}
    imports |= {name: f"{place.package}.{name}" for name, place in places.items()}
    files = {}
    for body in re.findall(r"(?ms)\S.*?^\}$", _IMPORT.sub("", text)):
        name = _TYPE.findall(body)[0]
        package = places[name].package
        words = set(re.findall(r"(?<![.\w])\w+", Source("java", body).without_strings()))
        used = [each for word, each in imports.items() if word in words and each != f"{package}.{word}"]
        files[name] = "\n\n".join([f"package {package};", *_import_groups(used), _styled(body, style)]) + "\n"
    return files


def _import_groups(names: list[str]) -> Iterator[str]:
    def group(name: str) -> int:
        return 2 if name.startswith("static ") else 0 if name.startswith("java.") else 1

    for number in sorted(set(map(group, names))):
        yield "\n".join(f"import {name};" for name in sorted(names) if group(name) == number)


def _styled(body: str, style: Style) -> str:
    body = re.sub(r"\n{3,}", "\n\n", body)
    body = re.sub(r"\n+\}$", "\n\n}" if style.is_spring_format else "\n}", body)
    if style.is_spring_format:
        body = re.sub(r"(?m)^( *)\} (else|catch|finally)\b", r"\1}\n\1\2", body)
    lines = (each for line in body.split("\n") for each in _fitted(line, style))
    return re.sub(rf"(?m)^(?:{STEP})+", lambda match: match[0].replace(STEP, style.indent), "\n".join(lines))


def _fitted(line: str, style: Style) -> list[str]:
    text = line.lstrip(" ")
    margin = line[: len(line) - len(text)]
    if text.startswith("/** "):
        if margin and len(line) <= COMMENT_WIDTH:
            return [line]
        filled = textwrap.wrap(text[4:-3], COMMENT_WIDTH - len(" * "), break_long_words=False, break_on_hyphens=False)
        return [f"{margin}/**", *(f"{margin} * {each}" for each in filled), f"{margin} */"]
    if len(line) <= WIDTH or text.startswith("//"):
        return [line]
    lines = _wrapped(line, margin + STEP * 2)
    # Where that formatter breaks nested calls depends on a cost model, so it is asked to leave them as they are.
    is_flat = _masked(text).count("(") == 1 and text.endswith((");", ") {")) and max(map(len, lines)) <= WIDTH
    if style.is_spring_format and not is_flat:
        return [f"{margin}// @formatter:off", *lines, f"{margin}// @formatter:on"]
    return lines


def _wrapped(line: str, margin: str) -> list[str]:
    """Break after the outermost commas and before the outermost operators, as late as the width allows."""
    masked = _masked(line)
    breaks = [match.end() for match in re.finditer(r", | (?=[?:+] |&& |\|\| )|\)(?=\.)", masked)]

    def depth(at: int) -> int:
        return sum(masked.count(each, 0, at) for each in "({") - sum(masked.count(each, 0, at) for each in ")}")

    fitting = [at for at in breaks if len(margin) < len(line[:at].rstrip()) <= WIDTH]
    if len(line) <= WIDTH or not fitting:
        return [line]
    at = max(fitting, key=lambda at: (-depth(at), at))
    return [line[:at].rstrip(), *_wrapped(margin + line[at:], margin)]


def _masked(line: str) -> str:
    """The line with its strings and type arguments blanked out."""
    return re.sub(rf"{_STRING}|<[\w?, .<>]+>", lambda match: "_" * len(match[0]), line)
