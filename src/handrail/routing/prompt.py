"""A prompt taken apart: what the person wrote, what they pasted, and the files and code that they name."""

from __future__ import annotations

from .words import words

# The request stands at the start or the end of a long prompt; the middle is pasted.
HEAD, TAIL = 800, 400  # in UTF-8 bytes, since a Chinese character says as much as three letters
PATHS_AT_MOST = 3
WORDS_IN_A_PHRASE = 5

_FRAME_STARTS = ('File "', "Traceback (most recent", "goroutine ")
_SEPARATORS = frozenset("`'\"<>,;:!?=#@")


class Prompt:
    def __init__(self, text: str) -> None:
        written: list[str] = []
        pasted: list[str] = []
        self.has_trace = fenced = after_frame = False
        for raw in clipped(text).splitlines():
            line = raw.strip()
            if line.startswith("```") and line.count("```") == 1:
                fenced = not fenced
            elif _is_frame(line):
                self.has_trace = True
            elif not (after_frame and raw[:1].isspace()):  # Python shows each frame's source below it
                self.has_trace |= _names_an_error(line)
                (pasted if fenced or _is_code_or_log(line) else written).append(line)
            after_frame = line.startswith('File "')
        self.pasted = "\n".join(pasted)
        self.written = "\n".join(written).replace("https://", " //").replace("http://", " //")
        dotted = _dotted_names(self.written)
        self.paths = [name.replace("\\", "/") for name in dotted if _is_file(name)][:PATHS_AT_MOST]
        # The words of `shop.api.models` say less than a sentence's, and those of a link say nothing.
        qualified = sorted((name for name in dotted if "/" in name or name.count(".") > 1), key=len, reverse=True)
        self.names = [name for name in qualified if not name.startswith("//")]
        for name in qualified:
            self.written = self.written.replace(name, " ")

    def is_only(self, phrases: frozenset[str]) -> bool:
        """Whether the prompt holds nothing but numbers and these phrases, which are written without spaces."""
        found = [word for word in words(self.written.lower()) if not word.isdigit()]
        reached = {0}
        for start in range(len(found)):
            if start in reached:
                ends = range(start + 1, start + 1 + WORDS_IN_A_PHRASE)
                reached.update(end for end in ends if "".join(found[start:end]) in phrases)
        return len(found) in reached and not (self.pasted or self.names or self.has_trace)


def clipped(text: str) -> str:
    data = text.strip().encode(errors="replace")
    return (data if len(data) <= HEAD + TAIL else data[:HEAD] + b"\n" + data[-TAIL:]).decode(errors="ignore")


def _is_frame(line: str) -> bool:
    """A line of a stack trace. Its names tell where the program was, not what the task is about."""
    if line.startswith(_FRAME_STARTS):
        return True
    is_call = line.startswith("at ") or (line[:1] == "#" and line[1:2].isdigit())
    return is_call and "." in line and ":" in line and (line[-1] in ")]" or line[-1].isdigit())


def _names_an_error(line: str) -> bool:
    """`KeyError: 'id'`, but not the `Error: ` before any message."""
    return any(line.partition(end)[0][-1:].isalpha() for end in ("Error: ", "Exception: ") if end in line)


def _is_code_or_log(line: str) -> bool:
    is_dated = line.lstrip("[")[:10].replace("-", "").replace("/", "").isdigit() and ":" in line
    return is_dated or (line.isascii() and line.endswith(("{", "}", ");", "),")))


def _dotted_names(text: str) -> list[str]:
    if "." not in text:
        return []
    # Chinese puts no space between a name and the words around it.
    pieces = "".join(" " if mark in _SEPARATORS or not mark.isascii() else mark for mark in text).split()
    names = (piece.lstrip("([").rstrip(".)]") for piece in pieces)
    return list(dict.fromkeys(name for name in names if "." in name))


def _is_file(name: str) -> bool:
    extension = name.rpartition(".")[2]
    return extension.isalpha() and extension.islower() and not name.startswith("//")
