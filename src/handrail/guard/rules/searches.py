"""Searches through a folder or a listing. One is stopped only if it would really print a line that holds a secret."""

from __future__ import annotations

import os

from ...shell.call import LOCAL, OUTPUT, has_glob, is_known

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case
    from ..rule import Rule

RULES: list[Rule] = []  # it reports secrets.read


def check(grep: Call, case: Case, call: Call | None = None) -> None:
    """`call` is the command as typed, where `grep` restates it."""
    is_recursive = grep.has("-r", "-R", "--recursive", "--dereference-recursive") or "recurse" in grep.values("-d")
    is_recursive |= grep.name in ("rg", "ag", "ack") and not grep.feeder
    if grep.place != LOCAL or not (is_recursive or OUTPUT in "".join(grep.arguments)) or grep.has("--files"):
        return
    from ..grep_patterns import patterns_and_paths, printed_lines
    from ..secret_values import lines_of, shows_secret

    words = patterns_and_paths(grep)[1] or ["."] * is_recursive
    for path in dict.fromkeys(path for word in words for path in _secrets_at(grep, word, is_recursive)):
        shows = any(shows_secret(path, line) for line in printed_lines(grep, lines_of(path)))
        if shows and _is_chosen(grep, path):
            from .secrets import report_shown

            report_shown(call or grep, path, case)


def _secrets_at(grep: Call, word: str, is_recursive: bool) -> list[str]:
    from ..secret_values import secret_files_below

    path = grep.path(word)
    if printers := grep.printers_of(word):
        from ..listing import listed_by

        nearby = secret_files_below(grep.cwd) if is_known(grep.cwd) else []
        return [each for each in listed_by(printers[0], "") or () if each in nearby] if nearby else []
    if not (is_recursive and is_known(path)):
        return []
    if has_glob(path):
        from ..listing import matching

        folders = matching(path)
    else:
        folders = [path]
    found = [(top, each) for top in filter(os.path.isdir, folders) for each in secret_files_below(top)]
    return [each for top, each in found if not _is_passed_over(grep, each, each[len(top) :])]


def _is_passed_over(grep: Call, path: str, inner: str) -> bool:
    """ripgrep and its kin leave out hidden files and what git ignores, unless told otherwise."""
    if grep.name not in ("rg", "ag"):
        return False
    freedom = sum(word.count("u") for word in grep.arguments if word[:1] == "-" and word[1:].isalpha())
    if any(_fits(glob, path) for glob in grep.values("-g", "--glob", "--iglob")):
        return False
    if "/." in inner and not (grep.has("--hidden") or "-." in grep.arguments or freedom > (grep.name == "rg")):
        return True
    if freedom or grep.has("--no-ignore", "--no-ignore-vcs"):
        return False
    from ...core import git

    return git.run(os.path.dirname(path), "check-ignore", "-q", path) is not None


def _is_chosen(grep: Call, path: str) -> bool:
    globs = grep.values("--include", "--glob", "--iglob", *(["-g"] if grep.name == "rg" else []))
    wanted = [glob for glob in globs if glob[:1] != "!"]
    wanted += [f"*.{kind}" for kind in grep.values("-t", "--type") if grep.name == "rg"]
    unwanted = [glob[1:] for glob in globs if glob[:1] == "!"] + grep.values("--exclude")
    folders = [name for glob in unwanted + grep.values("--exclude-dir") for name in (glob, f"**/{glob.strip('./')}/**")]
    if any(_fits(glob, path[len(grep.cwd) :]) for glob in unwanted + folders[1::2]):
        return False
    return not wanted or any(_fits(glob, path) for glob in wanted)


def _fits(glob: str, path: str) -> bool:
    from ...core.globs import matches

    return matches(glob if "/" not in glob or glob.startswith("**") else f"**/{glob}", path.lstrip("/"))


HANDLERS = dict.fromkeys(("grep", "egrep", "fgrep", "rg", "ag", "ack"), check)
