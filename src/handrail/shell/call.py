"""One program that a command line would run, with its words expanded as far as they can be known."""

from __future__ import annotations

import os
import posixpath

# What cannot be known stays in a word as a mark: one of these, a label, then END.
UNSET = "\x01"  # a variable that may be empty
SOME = "\x02"  # a value that is not empty
OUTPUT = "\x03"  # what another call prints; `Call.printers` says which
END = "\x04"

LOCAL, REMOTE, THROWAWAY = "local", "remote", "throwaway"  # the last is a container that `run` starts
SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh")
INTERPRETERS = ("python", "node", "nodejs", "bun", "deno", "tsx", "ts-node", "zx", "ruby", "perl", "php")
CMDLET = "cmdlet"  # the PowerShell parser starts each command with this word
TEMPORARY = ("/tmp", "/var/tmp", "/private/tmp", "/private/var/folders", "/var/folders", "/dev/shm", "C:/Windows/Temp")
DRY_RUN = {"--help", "-help", "--dry-run", "--dryrun", "-dry-run", "-whatif", "--what-if", "--pretend", "--version"}


class Call:
    def __init__(self, words: list[str], cwd: str) -> None:
        self.words = words
        self.name = program_name(words[0]) if words else ""
        self.arguments = words[1:]
        self.cwd = cwd
        # These three are shared by all calls of a command line.
        self.line: list[Call] = []
        self.printers: dict[str, Call] = {}  # by mark
        self.written: dict[str, str] = {}  # the text of the files that it has written so far
        self.first_cwd = cwd  # where the command line started
        self.opened: tuple[tuple[str, str], ...] = ()  # each file, and task in it, that was opened to find this call
        self.interpreter = ""  # the program that was given this call's first word as a script
        self.compose_folder = ""  # where the Compose project is, for a call in one of its containers
        self.place = LOCAL
        self.mounts: dict[str, str] = {}  # a container's folders that are really this machine's
        self.environment: dict[str, str] = {}  # set for this call alone
        self.stdin: str | None = None  # the text that it is fed, where that is known
        self.feeder: Call | None = None  # the call before it in a pipe
        self.reader: Call | None = None  # the call after it
        self.redirects: list[tuple[str, str]] = []  # "<", ">", ">>" or "2>", and a file
        self.captured = False  # its output goes into a word or a file, not to the model

    def running(self, words: list[str]) -> Call:
        """What this call starts in turn, with the same folder and input."""
        inner = Call(words, self.cwd)
        inner.line, inner.printers, inner.written = self.line, self.printers, self.written
        inner.first_cwd, inner.opened, inner.compose_folder = self.first_cwd, self.opened, self.compose_folder
        inner.place, inner.mounts, inner.environment = self.place, self.mounts, dict(self.environment)
        inner.stdin, inner.feeder, inner.captured = self.stdin, self.feeder, self.captured
        inner.redirects = [redirect for redirect in self.redirects if redirect[0] == "<"]
        return inner

    def output_mark(self) -> str:
        mark = f"{OUTPUT}{self.name.replace(' ', '')}:{len(self.printers)}{END}"
        self.printers[mark] = self
        return mark

    def printers_of(self, word: str) -> list[Call]:
        marks = [OUTPUT + piece.partition(END)[0] + END for piece in word.split(OUTPUT)[1:]]
        return [self.printers[mark] for mark in marks if mark in self.printers]

    def earlier(self) -> list[Call]:
        return self.line[: self.line.index(self)] if self in self.line else []

    def later(self) -> list[Call]:
        return self.line[self.line.index(self) + 1 :] if self in self.line else []

    def was_opened(self) -> bool:
        """Whether the commands of the script or task that it names follow it."""
        return any(len(later.opened) > len(self.opened) for later in self.later()[:1])

    def upstream(self) -> list[Call]:
        """The calls before it in its pipe, nearest first."""
        calls, call = [], self.feeder
        while call:
            calls.append(call)
            call = call.feeder
        return calls

    def has(self, *options: str) -> bool:
        """Whether an option is given. `-f` is also found in `-rf`, and `--force` in `--force=true`."""
        for argument in self.arguments:
            if argument == "--":
                break
            if argument[:1] == "-" and argument.partition("=")[0] in options:
                return not argument.lower().endswith("=false")
            if argument[:1] == "-" and argument[1:].isalnum() and any(f"-{key}" in options for key in argument[1:]):
                return True
        return False

    def values(self, *options: str) -> list[str]:
        """The values of options, written `-o x`, `-ox`, `-so x`, `--output x` or `--output=x`."""
        found = []
        for argument, following in zip(self.arguments, [*self.arguments[1:], None]):
            key, equals, value = argument.partition("=")
            is_short = argument[:1] == "-" and argument[1:2] != "-"
            if equals and key in options and len(key) > 2:
                found.append(value)
            elif argument in options or (is_short and argument[1:].isalpha() and f"-{argument[-1]}" in options):
                found += [] if following is None else [following]
            elif is_short and argument[:2] in options:
                found.append(argument[2:])
        return found

    def operands(self, valued: str = "") -> list[str]:
        """The arguments that are not options. `valued` lists the options that take the next word."""
        found: list[str] = []
        arguments, takes_value = iter(self.arguments), valued.split()
        for argument in arguments:
            if argument == "--":
                found += arguments
            elif argument[:1] != "-" or argument == "-":
                found.append(argument)
            elif argument in takes_value or (argument[1:].isalpha() and f"-{argument[-1]}" in takes_value):
                next(arguments, None)
        return found

    def is_dry_run(self) -> bool:
        for argument in self.arguments:
            if argument == "--":
                break
            key, _, value = argument.lower().partition("=")
            if key in DRY_RUN and value not in ("false", "none") and (key != "--version" or len(self.words) == 2):
                return True
        return self.arguments[-1:] == ["-h"] or self.arguments[:1] == ["help"]

    def path(self, word: str) -> str:
        return absolute(word, self.cwd)

    def __str__(self) -> str:
        return shown(" ".join(f"'{word}'" if " " in word else word for word in self.words))


class Source:
    """Text that a shell would run."""

    def __init__(
        self,
        context: Call,
        text: str,
        language: str = "bash",
        arguments: list[str] | None = None,
        is_guess: bool = False,
    ) -> None:
        self.context = context
        self.text = text
        self.language = language
        self.arguments = arguments or []
        self.is_guess = is_guess  # it may not be shell at all, so a syntax error means nothing
        self.file = ""  # what `$0` names
        self.shares_shell = False  # `source`: its variables and functions outlast it


def program_name(word: str) -> str:
    """`python` for `/usr/bin/python3.12`, and `prisma` for `prisma@5`."""
    name = word.replace("\\", "/").rpartition("/")[2].lower()
    name = name[:1] + name[1:].partition("@")[0].removesuffix(".exe").removesuffix(".cmd").removesuffix(".bat")
    return "python" if name.rstrip("0123456789.") in ("python", "py", "pypy") else name


def has_drive(path: str) -> bool:
    return path[1:2] == ":" and path[0].isalpha() and path[2:3] in ("", "/", "\\")


def absolute(word: str, cwd: str) -> str:
    """A normalised path with `/` on every system. One that starts with a mark is left where the mark puts it."""
    if os.name == "nt" and word[:1] == "/" and word[1:2].isalpha() and word[2:3] in ("", "/"):
        word = f"{word[1]}:{word[2:]}"  # Git Bash writes C:\ as /c/
    if os.name == "nt" and is_inside(word, "/tmp"):
        word = os.environ.get("TEMP", "C:/Windows/Temp") + word[len("/tmp") :]  # where Git Bash mounts /tmp
    if has_drive(word) or os.name == "nt":
        word = word.replace("\\", "/")
    if has_drive(word):
        return word[:2].upper() + posixpath.normpath("/" + word[3:])
    if word[:1] not in ("/", UNSET, SOME, OUTPUT):
        return absolute(f"{cwd}/{word}", "")
    return posixpath.normpath("/" + word.lstrip("/") if word[0] == "/" else word)


def home() -> str:
    return absolute(os.path.expanduser("~"), "")


def is_inside(path: str, folder: str) -> bool:
    """Also true of the folder itself."""
    return f"{path}/".startswith(folder.rstrip("/") + "/")


def temporary_folder(path: str) -> str | None:
    """The system's temporary folder that holds a path. A home that lies in one is still a home."""
    own = [os.environ[name] for name in ("TMPDIR", "TEMP", "TMP") if os.environ.get(name)]
    own += [os.path.realpath(folder) for folder in own]  # Windows often names it in short form, as in ADMINI~1
    if os.name == "nt":
        own.append(f"{home()}/AppData/Local/Temp")
    for folder in (*(absolute(folder, "") for folder in own), *TEMPORARY):
        holds = is_inside(path.lower(), folder.lower()) if has_drive(folder) else is_inside(path, folder)
        if holds and not (is_inside(path, home()) and is_inside(home(), folder)):
            return path[: len(folder)]
    return None


def has_glob(word: str) -> bool:
    return "*" in word or "?" in word or "[" in word or "!(" in word


def is_known(word: str) -> bool:
    return END not in word


def with_marks_as(word: str, replacement: str) -> str:
    *marked, tail = word.replace(SOME, UNSET).replace(OUTPUT, UNSET).split(END)
    return "".join(piece.partition(UNSET)[0] + replacement for piece in marked) + tail


def shown(word: str) -> str:
    """A word for people to read, its marks written as variables."""
    return word.replace(UNSET, "${").replace(SOME, "${").replace(OUTPUT, "${output of ").replace(END, "}")
