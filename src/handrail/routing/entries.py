"""What one term says about each skill, in the packed form that the index stores."""

from __future__ import annotations

from ..core.files import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    Weights = dict[str, float]  # by skill id
    Shard = dict[str, str]  # packed entries by term
    Learnt = tuple[list[bytes], Weights, Weights, list[str], list[str]]

NO_SKILL = ""  # competes like a skill, with the words of prompts that need none
SHARDS = 4096
STEPS, ZERO = 50, 64  # a packed weight is in fiftieths, from -1.28 up


class Entry:
    def __init__(self, claims: Weights, learnt: Weights, goes_on: bool) -> None:
        self.claims = claims  # from the skills that list the term
        self.learnt = learnt  # from examples and descriptions
        self.goes_on = goes_on  # whether a listed phrase starts with it

    def packed(self, numbers: dict[str, int]) -> str:
        """Two characters a weight: marshalled dicts would triple the file that every prompt has to read."""
        pairs = (*self.claims.items(), *self.learnt.items())
        weights = [chr(numbers[id]) + chr(round(weight * STEPS) + ZERO) for id, weight in pairs]
        return chr(self.goes_on) + chr(len(self.claims)) + "".join(weights)

    @staticmethod
    def unpacked(text: str, ids: list[str]) -> Entry:
        pairs = [(ids[ord(number)], (ord(step) - ZERO) / STEPS) for number, step in zip(text[2::2], text[3::2])]
        return Entry(dict(pairs[: ord(text[1])]), dict(pairs[ord(text[1]) :]), bool(ord(text[0])))


def shard_of(term: str) -> int:
    return digest(term) % SHARDS  # `hash` differs from one process to the next
