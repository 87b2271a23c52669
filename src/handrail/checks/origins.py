"""Whether a statement pastes outside text into a string: text from a request, or a function's text parameter.

One file is read backwards from the statement, with patterns that fit all the languages that we check.
"""

from __future__ import annotations

import re

from .pasted import PARENS, REACH, pasted_values, statement_end

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source.masking import Source

STEPS = 3  # assignments followed

NAME = re.compile(r"""(?<![\w.$>])(?!f["'])\$?([a-z_]\w*)\b(?!\s*\(|=(?!=))""")
LITERAL = re.compile(r""""[^"{$]*"|'[^'{$]*'""")
# A call with arguments gives something new, such as a row, unless it only reshapes text.
LOOKUP = re.compile(
    r"(?i)(?<![\w.$>])[\w.$>-]*?(?<!\w)(?!(?:str|string|valueOf|join|format|sprintf|get|concat|split|map|[lr]?strip"
    rf"|trim\w*|replace\w*|to(?:lower|upper)\w*)\()\w+(?!\(\)){PARENS}"
)
REQUEST = re.compile(
    r"\breq(?:uest)?(?:\.|->)(?!user|app\b|get(?!Parameter|Header)[A-Z])"
    r"|\b(?:c|ctx|r)\.(?:(?:Default)?Query|Param|PostForm|FormValue|URL|query|params)"
    r"|\bparams\[:|\$_(?:GET|POST|REQUEST|COOKIE)|\bsearchParams\b"
)
FILLED_FROM_REQUEST = re.compile(r"(?:Bind\w*|BodyParser|Body\)\.Decode)\(&$")
MADE_SAFE = re.compile(
    r"(?i)escap|quote|saniti[sz]|(?<!un)safe|(?<![a-z])(?:int|intval|float|number|len|bool|atoi|itoa|uuid)\(|\(int\)"
    r"|parse(?:int|uint|long|float)|format(?:int|uint)|strftime|isoformat|\.(?:to_i|length|size)\b|['\"]\?['\"]"
    r"|replace\w*\(\W{1,2}'"
)
NOT_TEXT = re.compile(
    r"\b(?:u?int\d*|Int(?:eger)?|[lL]ong|[sS]hort|[fF]loat\d*|[dD]ouble|number|bigint|(?:Big)?Decimal|[bB]ool(?:ean)?"
    r"|UUID\d?|(?:Local)?Date(?:Time)?|datetime|Literal)\b|: date\b|(?<!\w)=\s*\d"
)
VETTED = re.compile(r"(?i)is_?(?:digit|numeric|integer)|allowed|whitelist|inject|saniti[sz]")
# The field of a parameter is often the program's own, unless the parameter's name or type says that it is a request.
FIELD = r"\b{name}(?:\.|->)(?!(?:join|[lr]?strip|trim\w*|replace\w*|split|lower|upper|to[A-Z]\w*)\()\w"
REQUEST_OBJECT = re.compile(r"(?i)dto|query|req|search|form|body|param|payload")
OWN_STATE = {"self", "this", "cls", "settings", "config", "ctx"}
CONTROL = re.compile(r"[\s}]*(?:else )?(?:if|elif|for|foreach|while|switch|with|catch|except)\b")
AFTER_PARAMETERS = re.compile(r"\)[ \t]*(?:=>|->|:|throws\b|\s*\{|[\w*(\[][^\n]*\{)")
RUBY_DEF = re.compile(r"\s*def ")
# From a name to what it is given: `name = x`, `name, err := x`, `{ name, other } = x`, `name in x`.
GIVEN = re.compile(r"(?:(?:\s*,\s*\w+)*,?\s*[}\]]?(?:: [^=\n]+)? ?:?=(?![=>])| (?:in|of|:)(?= ))\s*")
# Set further up, a field, a Go variable, imported, or a Go package.
DECLARED = r'^[^"\n(]*\b{name}\b[^\n=()]*=|[\w>] {name};|\bvar {name}\b|\bimport\b.*\b{name}\b|["/]{name}"$'


def pastes_outside_text(source: Source, match: re.Match[str], after: str) -> bool:
    """Only the values that follow the pattern `after` count."""
    return any(_is_outside_text(source, value, match.start(), STEPS) for value in pasted_values(source, match, after))


def _is_outside_text(source: Source, expression: str, offset: int, steps: int) -> bool:
    if MADE_SAFE.search(expression):
        return False
    if REQUEST.search(expression):
        return True
    names = set(NAME.findall(LOOKUP.sub("", LITERAL.sub("0", expression)))) - OWN_STATE
    owners = {name for name in names if re.search(FIELD.format(name=name), expression)}
    return steps > 0 and any(_holds_outside_text(source, name, offset, steps, name in owners) for name in names)


def _holds_outside_text(source: Source, name: str, offset: int, steps: int, is_object: bool) -> bool:
    """Judged by the nearest place above that gives the name its value."""
    code = source.code
    uses = re.compile(rf"(?<![\w.>]){name}\b").finditer(code, max(offset - REACH, 0), offset)
    for use in reversed([use for use in uses if not source.in_string(use.start())]):
        line = code[code.rfind("\n", 0, use.start()) + 1 : use.start()]
        if FILLED_FROM_REQUEST.search(line):
            return True
        if code.startswith(" =>", use.end()) or _is_parameter(source, use.start()):
            declaration = line.rpartition(",")[2].rpartition("(")[2] + re.split("[,)\n]", code[use.end() : offset])[0]
            return bool(REQUEST_OBJECT.search(name + declaration) if is_object else not NOT_TEXT.search(declaration))
        if VETTED.search(line + code[use.end() : offset].partition("\n")[0]):
            return False
        given = GIVEN.match(code, use.end(), offset)
        if given and _is_binding(line, given[0]):
            end = statement_end(source, given.end())
            if end < offset or "=" not in given[0]:  # otherwise it is the statement that we came from
                is_text = not NOT_TEXT.search(line + given[0])
                return is_text and _is_outside_text(source, code[given.end() : end], use.start(), steps - 1)
    # A name that appears from nowhere is taken at its worst where it is pasted, but not as a mere ingredient.
    return steps == STEPS and not re.search(DECLARED.format(name=name), code[:offset], re.MULTILINE)


def _is_binding(line: str, operator: str) -> bool:
    """A keyword argument and a test with `in` look the same, and bind nothing."""
    if "=" not in operator:
        return re.search(r"\bfor\b", line) is not None
    return operator != "=" and line.count("(") <= line.count(")")


def _is_parameter(source: Source, offset: int) -> bool:
    code, depth = source.code, 0
    for at in range(offset - 1, max(offset - REACH, -1), -1):
        if code[at] in "()" and not source.in_string(at):
            depth += 1 if code[at] == ")" else -1
            if depth < 0:
                line = code[code.rfind("\n", 0, at) + 1 : at]
                has_body = AFTER_PARAMETERS.match(code, source.body_end(at, at + 1))
                return bool(RUBY_DEF.match(line) or (has_body and not CONTROL.match(line)))
    return False
