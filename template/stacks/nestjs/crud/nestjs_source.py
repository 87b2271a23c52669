"""TypeScript text: tidying generated files, and adding a class to a list in one of the team's."""

from __future__ import annotations

import re

from frontend_routes import appended, closing

WIDTH = 80  # Prettier's, and the Nest CLI's
_IMPORT = re.compile(r"^import (type )?\{([^}]*)\} from ('.*');\n", re.MULTILINE)
_NOT_CODE = re.compile(r"""/\*\*.*?\*/|^ *//.*|'(?:\\.|[^'\\\n])*'""", re.MULTILINE)
_OPTIONS = re.compile(r"^( +)(@\w+\(\{) (.*) \}\)$", re.MULTILINE)


def tidied(source: str, *, is_grouped: bool) -> str:
    """With imports sorted and unused ones dropped, and long imports and decorators broken as Prettier would."""
    body = _IMPORT.sub("", source).lstrip("\n")
    code = _NOT_CODE.sub("", body)
    imports = sorted(_IMPORT.finditer(source), key=lambda match: match[3].strip("'"))
    groups = (
        "".join(_pruned(each, code) for each in imports if (each[3][1] == ".") == is_own) for is_own in (False, True)
    )
    head = ("\n" * is_grouped).join(filter(None, groups))

    def broken(match: re.Match[str]) -> str:
        options = re.findall(r"""(?:'(?:\\.|[^'\\])*'|\[(?:'(?:\\.|[^'\\])*'|[^\]])*\]|[^,])+""", match[3])
        return _fitted(match[1], match[2], [option.strip() for option in options], "})")

    source = f"{head}\n{_OPTIONS.sub(broken, body)}".lstrip("\n")
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"\{\n *\}", "{}", source))


def with_listed(source: str, start: str, name: str, specifier: str) -> str | None:
    """With a class imported, and added to the array that the pattern `start` opens."""
    if re.search(rf"\b{name}\b", source):
        return source if specifier in source else None
    opened = re.search(start, source)
    imports = [*re.finditer(r"""^import [^;'"]*(['"]).*\1(;?).*\n""", source, re.MULTILINE)]
    if not opened or not imports:
        return None
    end, last = closing(source, opened.end() - 1)
    if end >= 0 and "\n" not in source[opened.end() : end] and end - source.rfind("\n", 0, end) + len(name) < WIDTH - 2:
        added: str | None = source[:last] + {"[": "", ",": " "}.get(source[last - 1], ", ") + name + source[last:]
    elif end >= 0 and re.fullmatch(r"[\w, ]+", items := source[opened.end() : end]):
        names = "\n".join(f"{each}," for each in re.findall(r"\w+", f"{items} {name}"))
        added = appended(source[: opened.end()] + source[end:], opened.end() - 1, names)
    else:
        added = appended(source, opened.end() - 1, name)
    # Among the relative imports, where a linter that sorts them would have it.
    later = (each for each in imports if (own := re.search(r"""['"](\./.*)['"]""", each[0])) and own[1] > specifier)
    at = next((each.start() for each in later), imports[-1].end())
    quote, semicolon = imports[-1].groups()
    return added and f"{added[:at]}import {{ {name} }} from {quote}{specifier}{quote}{semicolon}\n{added[at:]}"


def _pruned(statement: re.Match[str], code: str) -> str:
    listed = sorted(filter(None, map(str.strip, statement[2].split(","))), key=lambda name: name.split()[-1].lower())
    names = [name for name in listed if re.search(rf"(?<!\w)(?<!\w\.){name.split()[-1]}\b(?![!?]?:)", code)]
    is_types = bool(statement[1]) or all(name.startswith("type ") for name in names)
    names = [name.removeprefix("type ") for name in names] if is_types else names
    return _fitted("", f"import {'type ' * is_types}{{", names, f"}} from {statement[3]};") + "\n" if names else ""


def _fitted(indent: str, start: str, items: list[str], end: str) -> str:
    line = f"{indent}{start} {', '.join(items)} {end}"
    if len(line) <= WIDTH or (len(items) == 1 and not indent):
        return line
    return "\n".join([indent + start, *(f"{indent}  {item}," for item in items), indent + end])
