"""A file as rules see it: where its comments, strings and blocks are."""

from __future__ import annotations

import re
from bisect import bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A one-line string must close on its line, so an apostrophe in JSX or YAML text hides nothing below it.
DOUBLE = r'"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"'
SINGLE = r"'(?<!\w\w\w')[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'"
TRIPLE = r'"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:"""|\\?\Z)'
QUOTED = [DOUBLE, SINGLE]
LONG_QUOTED = [TRIPLE, TRIPLE.replace('"', "'"), *QUOTED]
TEMPLATE = r"`[^`\\$]*(?:(?:\\[\s\S]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$)[^`\\$]*)*(?:`|\\?\Z)"
AFTER_OPERATOR = r"(?:(?<=[(,=:\[!&|?;]/)|(?<=[(,=:\[!&|?;>n] /))"
REGEX = rf"/{AFTER_OPERATOR}(?![>*/ ])(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/"
NO_DIRECTIVE = r"(?! {0,4}#(?:ifn?def|endif)\b)"  # uni-app's conditional compilation is code in a comment's clothes
BLOCK = rf"/\*{NO_DIRECTIVE}[\s\S]*?(?:\*/|\Z)"
SLASHES = rf"/(?<!\w:/)/{NO_DIRECTIVE}.*|{BLOCK}"  # `https://` in JSX text or CSS starts no comment
MARKUP = rf"<!--{NO_DIRECTIVE}[\s\S]*?(?:-->|\Z)"
SPACED_HASH = r"#(?<!\S#).*"

# Suffixes: (comments, strings). A file of any other kind is code throughout.
SYNTAX = {
    "java kt kts groovy gradle scala sbt cs swift dart c h cpp rs prisma": (SLASHES, LONG_QUOTED),
    "js jsx mjs cjs ts tsx mts cts uts": (SLASHES, [*QUOTED, TEMPLATE, REGEX]),
    "go": (SLASHES, [*QUOTED, "`[^`]*`"]),
    "py pyi": ("#.*", LONG_QUOTED),
    "php": (rf"{SLASHES}|#(?!\[).*", QUOTED),
    "rb rake ex exs yml yaml toml properties conf env sh tf": (SPACED_HASH, QUOTED),
    "ini cfg": (f"{SPACED_HASH}|;(?<!\\S;).*", QUOTED),
    "sql": (f"--.*|{SPACED_HASH}|{BLOCK}", [r"'[^']*(?:(?<=\w\\)'(?=\w)[^']*)*'"]),
    "css scss less json json5": (SLASHES, QUOTED),
    "xml csproj": (MARKUP, ['"(?<==")[^"<]*"']),
    "html htm vue nvue uvue svelte": (rf"{MARKUP}|\{{#.*?#\}}", ['"(?<==")[^"]*"', "'(?<==')[^']*'"]),
}
EMBEDDED = {"script": "js", "style": "css"}
_BY_SUFFIX = {suffix: syntax for suffixes, syntax in SYNTAX.items() for suffix in suffixes.split()}


class Source:
    """`code` is `text` with form feeds for its comments: white space to a pattern, unless it asks for `\\f`."""

    def __init__(self, suffix: str, text: str) -> None:
        self.text = text
        self._edges: list[int] = []  # each string's inside starts at an even entry and stops at the next
        pieces: list[str] = []
        done = 0
        for token in _tokens(suffix, text, 0, len(text)):
            start, end = token.span()
            if token.lastindex:
                self._edges += (start + 1, end - 1)
            else:
                pieces += (text[done:start], "\f" * (end - start))
                done = end
        self.code = "".join([*pieces, text[done:]])

    def in_string(self, offset: int) -> bool:
        """The quotes themselves count as code, so that a pattern can start at one."""
        return bisect_right(self._edges, offset) % 2 == 1

    def without_strings(self) -> str:
        """`code` with spaces between the quotes of its strings."""
        edges = [0, *self._edges, len(self.code)]
        pieces = [self.code[start:end] for start, end in zip(edges, edges[1:])]
        pieces[1::2] = [" " * len(piece) for piece in pieces[1::2]]
        return "".join(pieces)

    def body_end(self, start: int, end: int) -> int:
        """The end of what a match opens with its last character: a bracket, or Python's colon."""
        if self.code[end - 1] == ":":
            line = self.text[self.text.rfind("\n", 0, start) + 1 : end]
            dedent = re.compile(rf"\n[ \t]{{0,{len(line) - len(line.lstrip())}}}\S")
            stops = (found.start() for found in dedent.finditer(self.code, end))
            return next((stop for stop in stops if not self.in_string(stop)), len(self.code))
        depth = 1
        for bracket in re.compile(r"[][(){}]").finditer(self.code, end):
            if not self.in_string(bracket.start()):
                depth += 1 if bracket[0] in "([{" else -1
                if not depth:
                    return bracket.start()
        return len(self.code)


def without_comments(name: str, text: str) -> str:
    """A file's text, by the last suffix of its name that is known, as in `database.yml.example`, or else by `#`."""
    suffixes = reversed(name.rpartition("/")[2].lower().split("."))
    suffix = next((each for each in suffixes if each in _BY_SUFFIX), "conf")
    return Source(suffix, text).code.replace("\f", "")


def _tokens(suffix: str, text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Comments and strings in order; only a string has a group."""
    if suffix not in _BY_SUFFIX:
        return
    comments, strings = _BY_SUFFIX[suffix]
    # A group at the end of each branch keeps `re`'s quick scan for first characters, which one around them loses.
    lexer = re.compile("|".join([comments, *(f"{branch}()" for branch in strings)]))
    if _BY_SUFFIX[suffix] is _BY_SUFFIX["html"]:
        for block in re.finditer(rf"{MARKUP}|<(script|style)\b[^>]*>([\s\S]*?)(?:</\1|\Z)", text):
            if block[1]:
                yield from lexer.finditer(text, start, block.start(2))
                yield from _tokens(EMBEDDED[block[1]], text, *block.span(2))
                start = block.end(2)
    yield from lexer.finditer(text, start, end)
