"""A repository's own code generator: finding its templates, and a first translation of them into ours."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from posixpath import commonpath, dirname

import jinja2
from jinja2.nodes import Impossible, Output

from ..names import Name
from ..repository import Repository

TEMPLATES = "*.{vm,ftl,btl,tpl,tmpl,gotmpl,template,ejs,t,hbs,j2,jinja,jinja2,stub,tt,txt,javai}"
LAYERS = ("controller|handler|api|rout|resource", "service|logic|biz", "entity|model|domain|mapper|dao|schema|dto")
UNFINISHED = "UNFINISHED"
# What generators commonly call the entity's name forms and a column's facts.
VARIABLES = {
    r"table\.className|(?:table\.)?(?:ClassName|entityName|StructName|EntityName)|entity": "CLASS.pascal",
    r"className|classNameVar|classname|lowerFirstEntityName|Abbreviation": "CLASS.camel",
    r"simpleClassName|BusinessName": "name.pascal",
    r"(?:table\.)?businessName": "name.camel",
    r"simpleClassName_strikeCase": "name.kebab",
    r"simpleClassName_underlineCase": "name.snake",
    r"(?:table\.)?(?:tableName|TableName)": "table.name",
    r"(?:table\.)?(?:functionName|classComment|tableComment|comments)|Description": "label",
    r"(?:table\.)?moduleName": "module",
    r"datetime|date": "created()",
    r"(?:pkColumn|primaryColumn|pk)\.(?:javaField|attrname)": "key.property",
    r"(?:pkColumn|primaryColumn|pk)\.(?:javaType|attrType)": "key.type.java",
    r"(?:pkColumn|primaryColumn|pk)\.columnName": "key.column",
    r"column\.(?:javaField|attrname)": "column.property",
    r"column\.(?:javaType|attrType)": "column.type.java",
    r"pkColumn\.capJavaField": "key.name.pascal",
    r"pkColumn\.increment": "key.auto_increment",
    r"column\.(?:capJavaField|attrName)": "column.name.pascal",
    r"column\.(?:pk|primaryKey)": "column.is_key",
    r"column\.(?:query|listOperation)": "column.search",
    r"foreach\.hasNext": "not loop.last",
    r"foreach\.count": "loop.index",
    # Branches for trees and for a parent with its children are dropped.
    r"table\.(?:sub|tree)|subTables": "false",
    r"table\.crud": "true",
    r"table\.templateType": "1",
    r"column\.columnName": "column.column",
    r"column\.(?:columnComment|comments)": "column.comment",
}
_PARENTHESES = r"\(((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)"
_PATH = r"[A-Za-z][A-Za-z0-9_]*(?:\.[A-Za-z][A-Za-z0-9_]*)*"
_PRINTED = re.compile(rf"<%= ({_PATH}) %>")
_NAME_FORM = r"(?:CLASS|name|full_name)\.[\w.]+|label"
_JINJA = re.compile(r"(?s)\{%-?\s*raw\s*-?%\}(.*?)\{%-?\s*endraw\s*-?%\}|\{\{-?(.*?)-?\}\}|\{%-?(.*?)-?%\}|\{#(.*?)#\}")
_DIRECTIVE = re.compile(
    rf"#\{{?(if|elseif|foreach|set|macro)\}}?\s*{_PARENTHESES}|#\{{?(else|end)\b\}}?"  # Velocity
    r"|<#(if|elseif|list|assign) ([^>]*?)/?>|<#(else)>|</#(if|list)>"  # FreeMarker
)


def generator_templates(repository: Repository) -> list[str]:
    """The templates below the folder that has most of them, if they cover several layers of a module."""
    found = repository.find(TEMPLATES, "!**/{test,tests,dist,target,static}/")
    found = [path for path in found if re.search(r"[$<{][{%#]|#if|#foreach|DummyClass", repository.read(path))]
    code = [path for path in found if re.search("|".join(LAYERS), path.rpartition("/")[2], re.IGNORECASE)]
    home = r".*?/(?:_?templates?|vm|codegen|stubs|resource|generators?|tpl)/|\.?_?(?:templates?|stubs|hygen)/|.*/|"
    for folder, _ in Counter(re.findall(f"^(?:{home})", path)[0] for path in code).most_common():
        inside = [path for path in found if path.startswith(folder)]
        names = " ".join(path[len(folder) :] for path in inside if path in code)
        if sum(bool(re.search(layer, names, re.IGNORECASE)) for layer in LAYERS) > 1:
            return inside
    return []


def folder_of(paths: list[str]) -> str:
    return f"{commonpath([dirname(path) for path in paths])}/".lstrip("/")


def matched(files: Mapping[str, str], templates: Mapping[str, str]) -> dict[str, str]:
    """For a module's files, the generator's templates that would write them. Each template is used once."""
    scores = []
    for path, text in files.items():
        suffix, words = path.rpartition(".")[2], set(re.findall(r"[A-Za-z]\w+", text))
        for template, source in templates.items():
            named = Name.of(template.rpartition("/")[2]).words
            languages = {"java", "xml", "go", "py", "js", "ts", "vue", "sql", "php", "rb"} & set(named)
            theirs = set(
                re.findall(r"[A-Za-z]\w+", re.sub(r"\$\{.*?\}|\{\{.*?\}\}|\{%.*?%\}|(?m:^\s*#.*)", "", source))
            )
            stem = [word for word in named[:-1] if word not in languages]
            in_path = sum(word in Name.of(path).words[-8:] for word in stem) / max(len(stem), 1)
            # Mostly how much of the file the template has: its branches for other cases add words.
            shared = len(words & theirs) / max(len(words) + len(theirs - words) / 4, 1)
            if (suffix in languages or not languages) and shared + in_path / 3 > 0.45:
                scores.append((shared + in_path / 3, path, template))
    pairs: dict[str, str] = {}
    for _, path, template in sorted(scores, key=lambda score: (-score[0], len(score[2]))):
        if path not in pairs and template not in pairs.values():
            pairs[path] = template
    return pairs


def meanings(templates: Mapping[str, str], modules: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """For each template, what its variables stand for, read from the real file at the place where they are printed.

    `modules` has each template's real file with the names replaced. One generator's `className` is another's
    `ClassName`, and a package or an author is simply text.
    """
    votes = {path: list(_readings(_in_our_syntax(path, text), modules[path])) for path, text in templates.items()}
    overall = _agreed([vote for found in votes.values() for vote in found])
    return {path: overall | _agreed(found) for path, found in votes.items()}


def translated(path: str, source: str, class_name: str, meant: Mapping[str, str]) -> str:
    """Statements and known variables in our syntax. The generator's other variables keep their names."""
    source = _PRINTED.sub(lambda match: meant.get(match[1], match[0]), _in_our_syntax(path, source))
    source = re.sub(r"<%(?!%).*?%>", lambda match: _renamed(match[0]), source)
    return _without_dead_branches(source).replace("CLASS.", f"{class_name}.")


def _readings(template: str, real: str) -> Iterator[tuple[str, str]]:
    """Each variable of a line that has just one like it in the real file, with what that line has in its place."""
    per_column = set(re.findall(r"<% (?:for|set) (\w+)", template))
    real = _PRINTED.sub(lambda match: f"\0{match[1]}\1", real)
    for line in set(template.split("\n")):
        pieces = _PRINTED.split(line.strip())
        texts, variables = pieces[::2], pieces[1::2]
        if not 0 < len(variables) < 5 or len("".join(texts)) < 8 or not all(texts[1:-1]):
            continue
        # The shortest and the longest readings differ where `${a}.${b}` could be split in several ways.
        found = {each for amount in ("+?", "+") for each in _values(texts, variables, real, amount)}
        for variable, text in zip(variables, found.pop()) if len(found) == 1 else ():
            text, ours = text.replace("\0", "<%= ").replace("\1", " %>"), _renamed(variable)
            if re.fullmatch(_NAME_FORM, ours):
                text = text if text.isascii() else "<%= label %>"
                yield from [(variable, text)] if _PRINTED.fullmatch(text) else []
            elif ours == variable and variable.partition(".")[0] not in per_column:
                yield variable, text


def _values(texts: list[str], variables: list[str], real: str, amount: str) -> Iterator[tuple[str, ...]]:
    """In `real`, our own variables stand between the characters 0 and 1."""
    values = [r"(\w+)" if _renamed(each) == "module" else rf"((?:\0[\w.]+\x01|[\w.:/-]){amount})" for each in variables]
    pattern = "".join(re.escape(text) + value for text, value in zip(texts, [*values, ""]))
    return (match.groups() for match in re.finditer(rf"(?m)^[ \t]*{pattern}[ \t]*$", real))


def _agreed(votes: list[tuple[str, str]]) -> dict[str, str]:
    totals = Counter(variable for variable, _ in votes)
    return {variable: text for (variable, text), count in Counter(votes).items() if 2 * count > totals[variable]}


@dataclass
class _Block:
    is_shown: bool = True  # the branch that is being read
    is_settled: bool = False  # an earlier branch is always taken
    is_open: bool = False  # its opening tag was kept


def _without_dead_branches(source: str) -> str:
    blocks: list[_Block] = []
    kept = []
    for piece in re.split(r"(?m)(^[ \t]*<% (?:(?!%>).)*%>[ \t]*\n|<% .*?%>)", source):
        tag = re.fullmatch(r"\s*<% (if|elif|else|endif|for|endfor)\b(.*)%>\s*", piece)
        word, is_kept = tag[1] if tag else "", True
        if word in ("if", "for"):
            blocks.append(_Block())
        if not (tag and blocks):
            kept += [piece] if all(block.is_shown for block in blocks) else []
            continue
        block, is_reached = blocks[-1], all(each.is_shown for each in blocks[:-1])
        if word.startswith("end"):
            is_kept = blocks.pop().is_open
        else:
            value = True if word == "else" else _constant(tag[2].rpartition(" in ")[2] if word == "for" else tag[2])
            block.is_shown = not block.is_settled and value is not False
            is_kept = block.is_shown and (value is None or block.is_open)
            piece = piece if block.is_open else piece.replace("<% elif", "<% if")
            block.is_open, block.is_settled = block.is_open or is_kept, block.is_settled or value is True
        kept += [piece] if is_reached and is_kept else []
    return "".join(kept)


def _constant(condition: str) -> bool | None:
    try:
        output = next(jinja2.Environment().parse(f"{{{{ {condition} }}}}").find_all(Output))
        return bool(output.nodes[0].as_const())
    except (jinja2.TemplateError, Impossible):
        return None


def _in_our_syntax(path: str, source: str) -> str:
    source = source.replace("<%", "<%%")
    if path.endswith((".j2", ".jinja", ".jinja2")):
        return _JINJA.sub(_from_jinja, source)
    if not path.endswith((".vm", ".ftl")):
        return re.sub(rf"\{{\{{ *\.?({_PATH}) *\}}\}}", _known_variable, source)
    open_blocks: list[str] = []

    def statement(match: re.Match[str]) -> str:
        word, text = match[1] or match[3] or match[4] or match[6] or "end", _expression(match[2] or match[5] or "")
        if word == "list":
            text = " in ".join(reversed(text.split(" as ")))
        word = {"foreach": "for", "list": "for", "elseif": "elif", "assign": "set"}.get(word, word)
        if word in ("if", "for", "macro"):
            open_blocks.append(word)
        elif word == "end":
            word += open_blocks.pop() if open_blocks else ""
        return f"<% {word} {text}".rstrip() + " %>"

    source = _DIRECTIVE.sub(statement, re.sub(r"(?m)^[ \t]*(?:##.*|#break\s*?)\n|[ \t]*##.*", "", source))
    reference = rf"\$!?\{{([A-Za-z][^{{}}\n]*?)!?\}}|\$!?({_PATH}(?:{_PARENTHESES})?)"
    return re.sub(reference, lambda match: f"<%= {_expression(match[1] or match[2])} %>", source)


def _from_jinja(match: re.Match[str]) -> str:
    raw, value, statement, comment = match.groups()
    mark = "=" if value else "#" if comment else ""
    return raw if raw is not None else f"<%{mark} {(value or statement or comment or '').strip()} %>"


def _known_variable(match: re.Match[str]) -> str:
    return match[0] if _renamed(match[1]) == match[1] else f"<%= {match[1]} %>"


def _expression(text: str) -> str:
    text = re.sub(r'"(\$[^"\s]*)"', r"\1", text)  # Velocity's way of reading a missing value as empty
    text = re.sub(r"\$!?\{+([^{}]*)\}+|\$!?", lambda match: match[1] or "", text)
    text = re.sub(r"([\w.]+)\.size\(\)", r"\1|length", text)
    return re.sub(r"!(?!=)\s*", "not ", text).replace("&&", "and").replace("||", "or").strip()


def _renamed(text: str) -> str:
    def ours(match: re.Match[str]) -> str:
        return next((name for theirs, name in VARIABLES.items() if re.fullmatch(theirs, match[0])), match[0])

    return re.sub(rf"""(?<!["'\w.]){_PATH}(?!["'])""", ours, text)
