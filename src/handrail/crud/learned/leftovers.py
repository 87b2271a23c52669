"""Words of the example module that still show in what the templates write for another table."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..entity import Entity
from ..names import Name
from .mentions import pattern_of, shared_tokens, token_around
from .modules import Module, Modules

FRAMEWORK_SHARE = 0.3  # of the other modules that must have a word for it to be the framework's


class Leftovers:
    def __init__(self, modules: Modules, example: Module, entity: Entity, keep_words: list[str]) -> None:
        self.example, self.entity, self.keep_words = example, entity, set(keep_words)
        self._texts = {module: modules.text_of(module) for module in modules.neighbours(example)}
        self._beside = modules.texts_beside(example) if len(self._texts) < 2 else []
        self._words: dict[str, set[str]] = {}

    def found(self, text: str, sample: Entity) -> Iterator[tuple[str, str]]:
        """Each such word with its line."""
        own = {field.name for field in sample.fields}
        for match in self.example.pattern.finditer(text):
            if (token := token_around(match)) not in self._framework_words(""):
                yield token, _line_at(text, match.start())
        labels = [self.entity.label]
        for field in self.entity.fields:
            if field.name in own or sample.table.column(field.column.name) or field.name == Name.of("id"):
                continue
            labels.append(field.label)
            for match in pattern_of(field.name).finditer(text):
                token = token_around(match)
                # One word, such as `name`, is in too many identifiers to suspect them all.
                is_column = len(field.name.words) > 1 or re.fullmatch(f"(?:get|set|is)?{match[0]}", token)
                if is_column and token not in self._framework_words(field.column.name):
                    yield token, _line_at(text, match.start())
        theirs = " ".join(f"{field.label} {field.column.comment}" for field in sample.fields)
        for label in labels:
            is_usual = sum(label in each for each in self._texts.values()) > len(self._texts) * FRAMEWORK_SHARE
            is_kept = is_usual or label in theirs or label in self.keep_words or label.isascii()
            if not is_kept and len(label) > 1 and label in text:
                yield label, _line_at(text, text.index(label))

    def _framework_words(self, column: str) -> set[str]:
        """The words of other modules, leaving out those whose own table has the column."""
        if column not in self._words:
            texts = [text for module, text in self._texts.items() if not module.table.column(column)]
            self._words[column] = shared_tokens(texts + self._beside, FRAMEWORK_SHARE) | self.keep_words
        return self._words[column]


def _line_at(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0].strip()
