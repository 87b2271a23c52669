"""Where a file's functions and types are, found by brackets and indentation in text with no comments or strings."""

from __future__ import annotations

import re

NOT_NAMES = frozenset(
    [
        "if",
        "for",
        "while",
        "switch",
        "catch",
        "return",
        "function",
        "async",
        "synchronized",
        "super",
        "new",
        "await",
        "import",
    ]
)
NAME_REACH = 200  # characters before a parenthesis in which its function's name may stand

TYPE = re.compile(r"(?<![\w.@])(?:class|interface|enum|record|object|trait)\s+([A-Z]\w*)")
CALLED = re.compile(r"(?<![\w.@$])([\w$]+)\s*(?:<[^()]*>\s*)?\Z")
ASSIGNED = re.compile(r"(?<![\w$])([\w$]+)\s*(?::[^=;()]+)?[=:]\s*(?:async\s*)?(?:function\s*[\w$]*\s*|<[^()]*>)?\Z")
WRAPPED = re.compile(r"(?:(?<![\w$])([\w$]+)\s*=|export\s+(default))\s*[\w$.]+\Z")
CALLBACK = re.compile(r"\(\s*(?:async\b|function\b|\([^()]*\)\s*=>)")
# From a parameter list to the body. A Java method that ends in `;` has none.
BODY = re.compile(r"\s*(?:throws[\w\s.,]+|async\s*|:(?:[^{};=<]|<[^;=]*?>(?=[\s>,\[{|]))+?)?(\{|=>\s*|;)")
RETURN_TYPE = re.compile(r"[\w>\]?]\s+\Z")
GO_FUNCTION = re.compile(r"(?m)^func (?:\([^)]*?(\w+)(?:\[[^\]]*\])?\) *)?(\w+)[^\n]*?(?:\(\n[^{]*)?\{(?!\})")
GO_TYPE = re.compile(r"(?m)^type (\w+) struct \{")
GO_EMBEDDED = re.compile(r"(?m)^\t\*?([\w.]+)[ \t\f]*(?:`[^`]*`)?[ \t\f]*$")
INDENTED = re.compile(r"(?m)^([ \t]*)(?:@|(?:async +)?(def|class) +([\w.]+))")


class Type:
    """`start` includes its doc comment and annotations, `offset` is where its name is, and `body` where that opens."""

    __slots__ = ("bases", "body", "end", "name", "offset", "start")

    def __init__(self, name: str, start: int, offset: int, body: int, end: int, bases: list[str]) -> None:
        self.name, self.start, self.offset, self.body, self.end, self.bases = name, start, offset, body, end, bases


class Function:
    """Placed like a `Type`. `verb` is a handler's HTTP method, `ANY` if that is unknown, and empty for no handler."""

    __slots__ = ("body", "end", "name", "offset", "owner", "start", "verb")

    def __init__(self, name: str, start: int, offset: int, body: int, end: int, owner: Type | None) -> None:
        self.name, self.start, self.offset, self.body, self.end, self.owner = name, start, offset, body, end, owner
        self.verb = ""

    @property
    def is_handler(self) -> bool:
        return bool(self.verb)

    @property
    def writes(self) -> bool:
        return self.verb in ("POST", "PUT", "PATCH", "DELETE")


class Declarations:
    def __init__(self, language: str, bare: str) -> None:
        self.types: list[Type] = []
        self.functions: list[Function] = []
        self._language, self._bare = language, bare
        self._closers: dict[int, int] = {}
        opened: list[int] = []
        for bracket in re.finditer(r"[(){}]", bare):
            if bracket[0] in "({":
                opened.append(bracket.start())
            elif opened:
                self._closers[opened.pop()] = bracket.start()
        if language == "go":
            self._read_go()
        elif language in ("python", "ruby"):
            self._read_indented()
        elif language:
            self._read_braced()

    def after(self, opener: int) -> int:
        """The offset after the bracket that closes this one."""
        return self._closers.get(opener, len(self._bare) - 1) + 1

    def _read_braced(self) -> None:
        """Function bodies are skipped, so what is found is a member or stands at the top level."""
        bare, marks = self._bare, re.compile(r"[;{}(]")
        position = start = 0
        owners: list[Type] = []
        while mark := marks.search(bare, position):
            at, position = mark.span()
            while owners and owners[-1].end <= at:
                owners.pop()
            if mark[0] == "(":
                function = self._function_at(start, at, owners[-1] if owners else None)
                position = function.end if function else self.after(at)
                if not function:
                    continue
                self.functions.append(function)
            elif mark[0] == "{" and (named := TYPE.search(bare, start, at)):
                heritage = re.sub(r"\(.*\)|<.*?>+", "", bare[named.end() : at], flags=re.S)
                bases = [word for word in re.findall(r"[\w.]+", heritage) if not word.islower()]
                owners.append(Type(named[1], start, named.start(1), at, self.after(at), bases))
                self.types.append(owners[-1])
            start = position

    def _function_at(self, start: int, opener: int, owner: Type | None) -> Function | None:
        bare, reach = self._bare, max(start, opener - NAME_REACH)
        reach = max(reach, bare.rfind("\n", reach, opener))
        body, is_javascript = BODY.match(bare, self.after(opener)), self._language == "js"
        if is_javascript and CALLBACK.match(bare, opener) and (wrapped := WRAPPED.search(bare, reach, opener)):
            return Function(wrapped[1] or wrapped[2], start, wrapped.start(), opener, self.after(opener), owner)
        if not body or TYPE.search(bare, reach, opener):
            return None
        named = CALLED.search(bare, reach, opener)
        if is_javascript and (not named or named[1] in ("async", "function")):
            named = ASSIGNED.search(bare, reach, opener) or re.compile(r"export (default)").search(bare, reach, opener)
        if not named or named[1] in NOT_NAMES:
            return None
        if body[1] == ";":
            has_type = RETURN_TYPE.search(bare, reach, named.start()) and "=" not in bare[reach : named.start()]
            if is_javascript or not has_type:
                return None
        opening = body.end() if body[1].startswith("=>") else body.start(1)
        end = self.after(opening) if bare[opening : opening + 1] in ("{", "(") else body.end()
        return Function(named[1], start, named.start(1), opening, end, owner)

    def _read_go(self) -> None:
        bare = self._bare
        for found in GO_TYPE.finditer(bare):
            body, end = found.end() - 1, self.after(found.end() - 1)
            bases = GO_EMBEDDED.findall(bare, body, end)
            self.types.append(Type(found[1], self._comments_above(found.start()), found.start(1), body, end, bases))
        for found in GO_FUNCTION.finditer(bare):
            body, owner = found.end() - 1, next((type for type in self.types if type.name == found[1]), None)
            start = self._comments_above(found.start())
            self.functions.append(Function(found[2], start, found.start(2), body, self.after(body), owner))

    def _comments_above(self, start: int) -> int:
        while start and self._bare[start - 2] == "\f":
            start = self._bare.rfind("\n", 0, start - 1) + 1
        return start

    def _read_indented(self) -> None:
        bare = self._bare
        decorated: int | None = None
        for found in INDENTED.finditer(bare):
            if self.functions and found.start() < self.functions[-1].end:
                continue
            start = found.start() if decorated is None else decorated
            decorated = None if found[2] else start
            if not found[2]:
                continue
            body = self.after(found.end()) if bare.startswith("(", found.end()) else found.end()
            line_end = bare.find("\n", body)
            body = line_end if line_end >= 0 else len(bare)
            dedent = re.compile(rf"\n[ \t]{{0,{len(found[1])}}}[^\s)\]]").search(bare, body)
            place = (start, found.start(3), body, dedent.start() if dedent else len(bare))
            if found[2] == "class":
                heritage = re.sub(r"\[.*?\]+|\w+=\w+", "", bare[found.end() : body], flags=re.S)
                self.types.append(Type(found[3], *place, re.findall(r"[\w.]+(?:::\w+)*", heritage)))
            else:
                owner = next((type for type in reversed(self.types) if type.end > start), None)
                self.functions.append(Function(found[3], *place, owner))
