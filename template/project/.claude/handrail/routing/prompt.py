"""A prompt taken apart: what the person wrote, what they pasted, and the files that they name."""

from __future__ import annotations

from .words import words

# The request stands at the start or the end of a long prompt; the middle is pasted.
HEAD, TAIL = 2_000, 1_000
PATHS_AT_MOST = 3

_FRAME_STARTS = ('File "', "Traceback (most recent", "goroutine ", "Caused by: ")
_AROUND_PATHS = {ord(mark): " " for mark in "`'\"<>,;:!?=#"}


class Prompt:
    def __init__(self, text: str) -> None:
        text = text.strip()
        if len(text) > HEAD + TAIL:
            text = f"{text[:HEAD]}\n{text[-TAIL:]}"
        written: list[str] = []
        pasted: list[str] = []
        self.has_trace = False
        fenced = False
        for line in map(str.strip, text.splitlines()):
            if line.startswith("```") and line.count("```") == 1:
                fenced = not fenced
            elif _is_frame(line):
                self.has_trace = True
                if line.startswith("Caused by: "):
                    pasted.append(line)
            else:
                (pasted if fenced or _is_code(line) else written).append(line)
        self.written = "\n".join(written)
        self.pasted = "\n".join(pasted)
        self.paths = _paths(self.written)

    def is_only(self, phrases: frozenset[str]) -> bool:
        """Whether the prompt holds nothing but numbers and these phrases, which are written without spaces."""
        found = [word for word in words(self.written.lower()) if not word.isdigit()]
        reached = {0}
        for start in range(len(found)):
            if start in reached:
                reached.update(end for end in range(start + 1, start + 6) if "".join(found[start:end]) in phrases)
        return len(found) in reached and not (self.pasted or self.has_trace)


def _is_frame(line: str) -> bool:
    """A line of a stack trace. Its names tell where the program was, not what the task is about."""
    return line.startswith(_FRAME_STARTS) or (
        line.startswith(("at ", "#"))
        and ":" in line
        and (line.endswith((")", "]")) or line[-1].isdigit())
        and ("." in line.partition(":")[0] or "(" in line)
    )


def _is_code(line: str) -> bool:
    return line.isascii() and (line.endswith(("{", "}", ");", "),")) or (line[:4].isdigit() and line[4:5] in "-/"))


def _paths(text: str) -> list[str]:
    found = []
    for piece in text.translate(_AROUND_PATHS).replace("\\", "/").split():
        if "." not in piece and "/" not in piece:
            continue
        # Chinese puts no space between a path and the words around it.
        ascii_places = [place for place, character in enumerate(piece) if character.isascii()]
        path = piece[ascii_places[0] : ascii_places[-1] + 1].lstrip("@([").rstrip(".)]")
        name, dot, extension = path.rpartition("/")[2].rpartition(".")
        if name and dot and extension.isalpha() and extension.islower() and not path.startswith("//"):
            found.append(path)
    return list(dict.fromkeys(found))[:PATHS_AT_MOST]
