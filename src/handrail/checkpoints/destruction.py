"""Telling the loss of someone's work from an ordinary edit, by the file's contents alone."""

from __future__ import annotations

BLOCK_BYTES = 64  # a binary file's stand-in for a line
MANY_LINES = 20  # losing this many is a loss, however long the file
LINES_EXAMINED = 500


def pieces(content: bytes | None) -> dict[bytes, None]:
    """The distinct lines that say something, in order and without their indentation."""
    content = content or b""
    if b"\0" in content:
        found = (content[start : start + BLOCK_BYTES].strip(b"\0") for start in range(0, len(content), BLOCK_BYTES))
    else:
        found = (line.strip() for line in content.splitlines())
    return dict.fromkeys(filter(None, found))


def is_same_text(one: bytes | None, other: bytes | None) -> bool:
    """Git may store a file with other line ends than the working tree has."""
    return one is not None and other is not None and one.replace(b"\r\n", b"\n") == other.replace(b"\r\n", b"\n")


def destroys_work(
    *,
    persons: bytes,
    committed: bytes | None,
    before: bytes,
    after: bytes | None,
    moved_elsewhere: set[bytes],
    every_line_counts: bool,
) -> bool:
    """Whether going from `before` to `after` took away what a person had written and not committed.

    `persons` is the file as they left it, and `moved_elsewhere` has the lines that the call put into other files.
    """
    if is_same_text(before, committed) or is_same_text(before, after):
        return False
    in_git, earlier, later, theirs = pieces(committed), pieces(before), pieces(after), pieces(persons)
    own = [line for line in theirs if line in earlier and line not in in_git]
    gone = [line for line in own if line not in later and line not in moved_elsewhere]
    taken_out = [line for line in in_git if line not in theirs and line not in earlier]
    if own and not gone:
        return False
    if not own and not taken_out and (persons != before or committed is None):  # or they only moved lines about
        return False
    if after is None or is_same_text(after, committed):
        return not own or len(gone) * 5 > len(own) or len(gone) >= MANY_LINES
    if b"\0" in before:
        return len(gone) * 2 > len(own)
    is_reverted = taken_out and len(gone) == len(own) and all(line in later for line in taken_out)
    if every_line_counts or is_reverted:
        return True
    new = [line for line in later if line not in earlier and line not in in_git]
    replaced = [line for line in earlier if line not in later and line not in moved_elsewhere]
    most_of_their_lines = _vanished(gone, new, min(len(own) // 2 + 1, MANY_LINES))
    return most_of_their_lines or _vanished(replaced, new, min(len(earlier), LINES_EXAMINED) // 2 + 1, len(earlier))


def _vanished(gone: list[bytes], new: list[bytes], enough: int, among: int = 0) -> bool:
    """Whether enough of the lines that are gone were neither reformatted nor edited into one of the new ones."""
    if len(gone) < max(enough, among // 2):
        return False
    import re

    find_words = re.compile(r"[0-9A-Za-z_]+|\w").findall  # in Chinese, each character
    new_words = [find_words(line.decode(errors="replace")) for line in new]
    new_text = f" {' '.join(word for words in new_words for word in words)} "
    unmatched = [set(words) for words in new_words[: 4 * LINES_EXAMINED]]
    for line in gone[:LINES_EXAMINED]:
        words = find_words(line.decode(errors="replace"))
        if new and (not words or f" {' '.join(words)} " in new_text):
            continue
        old = set(words)
        edited = next((other for other in unmatched if 4 * len(old & other) >= len(old) + len(other)), None)
        if edited is not None:
            unmatched.remove(edited)
        elif not (enough := enough - 1):
            return True
    return False
