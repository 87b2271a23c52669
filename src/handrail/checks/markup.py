"""The elements of a template or of JSX, and the words that are written straight into them."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source.masking import Source

TEMPLATE_SUFFIXES = {
    *("html", "htm", "vue", "nvue", "uvue", "svelte", "wxml", "ftl", "ftlh", "jsp", "vm", "jinja", "jinja2", "j2"),
    *("twig", "erb", "hbs", "ejs", "tmpl", "gohtml"),
}
JSX_SUFFIXES = {"jsx", "tsx", "js"}
VOID_ELEMENTS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}

WORD = r"(?<![\w&#$])[^\W\d_]{2,}"  # not an entity such as &nbsp;
ADDRESS = r"https?://\S+|[\w.+-]+@[\w.-]+"  # the same in every language
SHOWN_ATTRIBUTE = r"""\s(?:placeholder|title|label|alt|aria-label)=(?:"([^"]*)"|'([^']*)')"""
TAG = r"""<(?P<closes>/?)(?P<name>[A-Za-z][\w:.-]*)(?:"[^"]*"|'[^']*'|[^<>"'])*>"""
_BRACES = r"\{(?:[^{}]|\{[^{}]*\})*\}"
# What a template engine computes, and what no reader sees as words. One that never closes runs to the end, so that
# the text is not searched again from each opening.
COMPUTED = (
    r"<(script|style|pre|code)(?=[\s>])[\s\S]*?(?:</\1\s*>|\Z)|<[#!]--[\s\S]*?(?:-->|\Z)|<[!?][^>]*>?|<%[\s\S]*?(?:%>|\Z)"
    r"|\{%-?\s*(?:block)?trans(?:late)?\b(?!\s*[\"'])(?:(?!\{%)[\s\S]|\{%\s*plural)*"
    r"\{%-?\s*end(?:block)?trans[^%]*%\}"
    r"|\{\{[\s\S]*?(?:\}\}|\Z)|\{%[\s\S]*?(?:%\}|\Z)"
    rf"|[$#]{_BRACES}|</?[#@](?:\"[^\"]*\"|\([^()]*\)|[^>])*>?"
    r"|@(?:if|else|for|empty|switch|case|default|defer|placeholder|loading|error)\b[^{}@]*\{|@let\b[^;@]*;"
    r"|(?m:^[ \t]*#(?:if|else|elseif|end|foreach|set|parse|macro)\b.*)"
)
JSX_IN_CODE = r"[{}]|(?:(?<=[{(,=?:&|\[>])|\breturn|\A)\s*(?P<tag><)(?=[A-Za-z>])(?!\w+(?:,| extends ))"
JSX_IN_TAG = r""""[^"]*"|'[^']*'|\{|<[^<>]*>|/?>"""  # <Select<Option> ...> has a type argument
JSX_IN_TEXT = r"\{|</[^>]*>|(?P<tag><)(?=[A-Za-z>])"


class Element:
    """`start` and `end` are those of its opening tag."""

    __slots__ = ("end", "name", "parent", "start")

    def __init__(self, name: str, start: int, end: int, parent: Element | None) -> None:
        self.name, self.start, self.end, self.parent = name, start, end, parent


class Markup:
    """`texts` holds each run of literal words: where it starts, the words, and the element that shows them."""

    def __init__(self, suffix: str, source: Source) -> None:
        self.elements: list[Element] = []
        self.texts: list[tuple[int, str, Element | None]] = []
        self._source = source
        self._literal = source.code
        if suffix in JSX_SUFFIXES:
            self._read_jsx()
        elif suffix in TEMPLATE_SUFFIXES:
            computed = f"{COMPUTED}|{_BRACES}" if suffix == "svelte" else COMPUTED
            self._literal = re.sub(computed, lambda found: " " * len(found[0]), source.code)
            self._read_template()
        shown_attribute = re.compile(SHOWN_ATTRIBUTE)
        for element in self.elements:
            for found in shown_attribute.finditer(self._literal, element.start, element.end):
                self._add_text(*found.span(found.lastindex or 0), element)

    def tags_around(self, element: Element | None) -> str:
        """The opening tags of an element and of those that hold it, one to a line."""
        tags = []
        while element:
            tags.append(self._source.code[element.start : element.end])
            element = element.parent
        return "\n".join(tags)

    def _add_text(self, start: int, end: int, element: Element | None) -> None:
        word = re.compile(WORD).search(self._literal, start, end)
        if word and not re.fullmatch(ADDRESS, words := " ".join(self._literal[word.start() : end].split())):
            self.texts.append((word.start(), words, element))

    def _read_template(self) -> None:
        inside: Element | None = None
        done = 0
        for tag in re.finditer(TAG, self._literal):
            self._add_text(done, tag.start(), inside)
            done, name = tag.end(), tag["name"]
            if tag["closes"]:
                closed = inside
                while closed and closed.name != name:
                    closed = closed.parent
                inside = closed.parent if closed else inside
            else:
                self.elements.append(Element(name, *tag.span(), inside))
                if name not in VOID_ELEMENTS and not tag[0].endswith("/>"):
                    inside = self.elements[-1]
        self._add_text(done, len(self._literal), inside)

    def _read_jsx(self) -> None:
        code = self._literal
        scanners = {"code": re.compile(JSX_IN_CODE), "tag": re.compile(JSX_IN_TAG), "text": re.compile(JSX_IN_TEXT)}
        stack: list[tuple[str, Element | None]] = [("code", None)]
        done = 0
        while token := scanners[stack[-1][0]].search(code, done):
            state, inside = stack[-1]
            if state == "text":
                self._add_text(done, token.start(), inside)
            done = token.end()
            if state == "code" and self._source.in_string(done - 1):
                continue
            if token.lastgroup:
                name = re.compile(r"[\w:.-]*").findall(code, done, done + 80)[0]
                if code.find(f"</{name}", done) >= 0 or not code.startswith(f"{name}>", done):  # else a type: <T>(
                    self.elements.append(Element(name, done - 1, done, inside))
                    stack.append(("tag", self.elements[-1]))
            elif token[0] == "{":
                stack.append(("code", inside))
            elif state == "tag" and inside and token[0] in (">", "/>"):
                inside.end = done
                stack[-1:] = [("text", inside)] if token[0] == ">" else []
            elif state != "tag" and len(stack) > 1:
                stack.pop()
