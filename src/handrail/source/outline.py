"""A source file's imports, types, functions and handlers. Learning a rule and enforcing it both read this."""

from __future__ import annotations

from functools import cached_property

from .declarations import Declarations, Function, Type
from .handlers import mark_handlers
from .imports import Import, imports_in
from .languages import language_of
from .masking import Source


class Outline:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self.language = language_of(path)

    @cached_property
    def source(self) -> Source:
        return Source(self.path.rpartition(".")[2].lower(), self.text)

    @cached_property
    def bare(self) -> str:
        return self.source.without_strings()

    @cached_property
    def imports(self) -> list[Import]:
        found = imports_in(self.language, self.source.code)
        return [one for one in found if not self.source.in_string(one.offset)]

    @property
    def types(self) -> list[Type]:
        return self._declarations.types

    @property
    def functions(self) -> list[Function]:
        return self._declarations.functions

    @property
    def handlers(self) -> list[Function]:
        return [function for function in self.functions if function.verb]

    @cached_property
    def _declarations(self) -> Declarations:
        found = Declarations(self.language, self.bare)
        mark_handlers(self.path, self.language, self.text, self.bare, found)
        return found
