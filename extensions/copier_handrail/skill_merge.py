"""Carrying a team's edits of a skill over to its next version, whose text may be wholly new. It never conflicts."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

# A fenced block stays in one piece, so that its lines cannot be matched with another block's.
_PIECE = re.compile(r"(?ms)^```.*?^```[^\n]*$|^[^\n]*$")
_ID = re.compile(r"\(`([\w-]+)`\)$|^([a-z_-]+): ")  # of a fact or a check, or a field of the front matter


def carried_over(edited: bytes, base: bytes, new: bytes) -> bytes:
    """`new`, with the lines that the team added to `base` or reworded, and without those that it deleted."""
    theirs, before, result = _pieces(edited), _pieces(base), _pieces(new)
    kept = set(map(_name, theirs))
    deleted = {_name(piece) for piece in before if not piece.startswith("## ")} - kept
    result = [piece for piece in result if _name(piece) not in deleted]
    shipped = set(before)
    for _, start, _, first, last in reversed(SequenceMatcher(None, before, theirs, autojunk=False).get_opcodes()):
        if all(piece in shipped or not piece for piece in theirs[first:last]):
            continue
        added = []
        for piece in theirs[first:last]:
            names = list(map(_name, result))
            if piece not in shipped and _ID.search(piece) and _name(piece) in names:
                result[names.index(_name(piece))] = piece
            elif not (piece and piece in shipped and piece in result):
                added.append(piece)
        place, is_beside_its_line = _place(before[:start], result)
        result[place:place] = added if is_beside_its_line else ["", *added, ""]
    pieces = (piece for piece, above in zip(result, ["", *result]) if piece or above)
    return ("\n".join(pieces).rstrip() + "\n").encode(errors="surrogateescape")


def _pieces(content: bytes) -> list[str]:
    text = content.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")
    return [piece if piece.strip() else "" for piece in _PIECE.findall(text.rstrip())]


def _name(piece: str) -> str:
    """What stays the same while a fact's count changes."""
    found = _ID.search(piece)
    return found[0] if found else piece


def _place(above: list[str], pieces: list[str]) -> tuple[int, bool]:
    """After the line that an addition followed; if that is gone, at the end of the same section."""
    names = list(map(_name, pieces))
    if above and above[-1] and names.count(_name(above[-1])) == 1:
        return names.index(_name(above[-1])) + 1, True
    if above.count("---") == 1:  # in the front matter
        return pieces.index("---", 1), True
    headings = [place for place, piece in enumerate(pieces) if piece.startswith("## ")]
    section = sum(piece.startswith("## ") for piece in above)  # by number, since the language may have changed
    return [*headings, len(pieces) - 1][min(section, len(headings))], False
