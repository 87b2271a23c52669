"""Words of the example module that still show in what the templates write for another table."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...checks.matching import line_at
from ..entity import Entity
from ..names import Name
from .mentions import pattern_of, shared_tokens, shared_usages, token_around, usage_around
from .modules import NOT_SOURCES, SOURCES, Module, Modules

FRAMEWORK_SHARE = 0.3  # of the other modules that must have a word for it to be the framework's
LEAST_ENTRIES = 3  # that a shared file must have a word in for it to be that file's own


class Leftovers:
    def __init__(self, modules: Modules, example: Module, entity: Entity, keep_words: list[str]) -> None:
        self.modules, self.example, self.entity, self.keep_words = modules, example, entity, set(keep_words)
        self._texts = {module: modules.text_of(module) for module in modules.neighbours(example)}
        self._beside = modules.texts_beside(example) if len(self._texts) < 2 else []
        self._usages = shared_usages(example.pattern, [*self._texts.values(), *self._beside], FRAMEWORK_SHARE)
        self._words: dict[str, set[str]] = {}
        self._members: dict[str, bool] = {}

    def found(self, path: str, text: str, sample: Entity, *, is_new: bool) -> Iterator[tuple[str, str]]:
        """Each such word with its line. The text is a new file's, or what is added to an existing one."""
        own = {field.name for field in sample.fields} | self._seeded_columns(text) | {Name.of("id")}
        around = "" if is_new else self.modules.read(path)
        text += f"\n{path}" * is_new
        for phrase in (each for each in self.keep_words if re.search(r"\W", each)):
            text = text.replace(phrase, "…")
        for match in self.example.pattern.finditer(text):
            if usage_around(match) not in self._usages and token_around(match) not in self.keep_words:
                yield token_around(match), _shown_line(text, match.start())
        labels = [self.entity.label]
        for field in self.entity.fields:
            if field.name in own or sample.table.column(field.column.name):
                continue
            labels.append(field.label)
            for match in pattern_of(field.name).finditer(text):
                token = token_around(match)
                # One word, such as `name`, is in too many identifiers to suspect them all.
                is_column = len(field.name.words) > 1 or re.fullmatch(f"(?:get|set|is)?{match[0]}", token)
                if not is_column or token in self._framework_words(field.column.name):
                    continue
                is_files_own = around.count(usage_around(match)) >= LEAST_ENTRIES  # a key of every menu entry, say
                member = re.search(rf"\w+(?:\.|->|::){token}\Z", text[: match.end()][-80:])
                if not (is_files_own or (member and self._is_frameworks_member(member[0], field.column.name))):
                    yield token, _shown_line(text, match.start())
        theirs = " ".join(f"{field.label} {field.column.comment}" for field in sample.fields)
        for label in labels:
            is_usual = sum(label in each for each in self._texts.values()) > len(self._texts) * FRAMEWORK_SHARE
            is_kept = is_usual or label in theirs or label in self.keep_words or label.isascii()
            if not is_kept and len(label) > 1 and label in text:
                yield label, _shown_line(text, text.index(label))

    def _seeded_columns(self, text: str) -> set[Name]:
        """The columns of other tables that the text adds rows to, such as the menu's."""
        names = {name.lower() for name in re.findall(r"(?i)\binsert\s+into\s+\W?(\w+)", text)}
        tables = [table for table in self.modules.schema.tables.values() if table.name.lower() in names]
        return {Name.of(column.name) for table in tables if table is not self.example.table for column in table.columns}

    def _is_frameworks_member(self, member: str, column: str) -> bool:
        """`req.body` is, if a file has it that names no table with a column `body`."""
        if member not in self._members:
            having = [each.pattern for each in self.modules.by_table.values() if each.table.column(column)]
            files = self.modules.repository.search(rf"\b{re.escape(member)}\b", SOURCES, *NOT_SOURCES)
            self._members[member] = any(not any(each.search(found.string) for each in having) for _, found in files)
        return self._members[member]

    def _framework_words(self, column: str) -> set[str]:
        """The words of other modules, leaving out those whose own table has the column."""
        if column not in self._words:
            texts = [text for module, text in self._texts.items() if not module.table.column(column)]
            self._words[column] = shared_tokens(texts + self._beside, FRAMEWORK_SHARE) | self.keep_words
        return self._words[column]


def _shown_line(text: str, offset: int) -> str:
    return line_at(text, offset).strip()
