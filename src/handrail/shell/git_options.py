"""A git command line as git reads it: with aliases replaced, long options in full and joined values set apart."""

from __future__ import annotations

import os

from .call import LOCAL, Call, is_known
from .prefixes import after_options

GLOBAL_OPTIONS = "-C -c --git-dir --work-tree --namespace --config-env"
# By subcommand: the short options that take a value, and the long options that the guard looks at. Git takes any
# start of a long option that fits only one, and refuses the rest, so the options left out here do no harm.
OPTIONS = {
    "add": ("", "all force update dry-run intent-to-add patch interactive"),
    "apply": ("pC", "reverse check cached"),
    "branch": ("u", "delete force move copy remotes"),
    "checkout": ("bB", "force ours theirs patch merge orphan track detach recurse-submodules pathspec-from-file"),
    "checkout-index": ("", "force all"),
    "clean": ("e", "force dry-run interactive exclude"),
    "commit": ("mFCct", "all message dry-run"),
    "gc": ("", "prune"),
    "mv": ("", "force dry-run"),
    "push": ("o", "force force-with-lease delete mirror prune all branches tags dry-run repo push-option"),
    "read-tree": ("", "reset recurse-submodules"),
    "reset": ("", "hard merge keep soft mixed recurse-submodules"),
    "restore": ("s", "source staged worktree ours theirs patch merge recurse-submodules pathspec-from-file"),
    "rm": ("", "force cached dry-run"),
    "stash": ("m", "include-untracked all message"),
    "submodule": ("j", "force all recursive"),
    "switch": ("cC", "force force-create create discard-changes orphan detach merge recurse-submodules"),
    "tag": ("mFu", "delete force"),
    "worktree": ("bB", "force"),
    **dict.fromkeys(("rebase", "merge", "cherry-pick", "revert", "am"), ("", "abort skip")),
}
# Git never lets an alias hide a command of its own, so these need no look at the settings.
OTHER_COMMANDS = """status diff log show fetch pull clone init config remote grep blame describe rev-parse rev-list
    ls-files ls-tree ls-remote cat-file show-ref for-each-ref symbolic-ref merge-base shortlog reflog bisect archive
    check-ignore diff-tree diff-index format-patch update-ref update-index prune lfs help version credential"""


def subcommand(call: Call) -> Call:
    """`git -C x reset --har` as the call `reset --hard`, in the folder x."""
    words = after_options(call.arguments, GLOBAL_OPTIONS)
    inner = call.running(words[:1] + _spelled_out(words[0], words[1:]) if words and words[0] in OPTIONS else words)
    for folder in global_options(call).values("-C", "--work-tree"):
        inner.cwd = inner.path(folder)
    return inner


def global_options(call: Call) -> Call:
    return call.running(call.words[: len(call.words) - len(after_options(call.arguments, GLOBAL_OPTIONS))])


def alias_of(call: Call) -> str | None:
    """The text that the subcommand stands for, if it is an alias."""
    command = subcommand(call)
    if not command.words or command.name in OPTIONS or command.name in OTHER_COMMANDS.split():
        return None
    for setting in global_options(call).values("-c"):
        if setting.lower().startswith(f"alias.{command.name}="):
            return setting.partition("=")[2]
    if call.place != LOCAL or not is_known(command.cwd + command.name):
        return None
    from ..core import git

    return (git.run(command.cwd, "config", "--get", f"alias.{command.name}") or "").strip() or None


def submodules_of(command: Call, paths: list[str] | None = None) -> list[str]:
    """The folders of the submodules that are checked out, at any depth."""
    if command.place != LOCAL or not is_known(command.cwd):
        return []
    from ..core import git

    entries = (git.run(command.cwd, "ls-files", "-z", "--stage", "--", *paths or [":/"]) or "").split("\0")
    folders = [command.path(entry.partition("\t")[2]) for entry in entries if entry.startswith("160000 ")]
    found = []
    for folder in (folder for folder in dict.fromkeys(folders) if os.path.exists(f"{folder}/.git")):
        found += [folder, *submodules_of(Call([], folder))]
    return found


def _spelled_out(name: str, arguments: list[str]) -> list[str]:
    valued, long_options = OPTIONS[name][0], OPTIONS[name][1].split()
    words: list[str] = []
    for index, argument in enumerate(arguments):
        if argument == "--":
            return words + arguments[index:]
        if argument[:1] != "-" or (words and len(words[-1]) == 2 and words[-1][0] == "-" and words[-1][1] in valued):
            words.append(argument)
        elif argument[:2] == "--":
            typed, equals, value = argument[2:].partition("=")
            is_negated = typed.startswith("no-")
            typed = typed.removeprefix("no-")
            fitting = [option for option in long_options if option.startswith(typed)]
            option = fitting[0] if len(fitting) == 1 else typed
            if is_negated:  # the last word on an option holds
                words = [word for word in words if word != f"--{option}" and (option, word) != ("force", "-f")]
            words.append(f"--{'no-' * is_negated}{option}{equals}{value}")
        else:
            end = next((at for at, letter in enumerate(argument) if letter in valued), len(argument))
            words += [f"-{letter}" for letter in argument[1 : end + 1]] or [argument]
            words += filter(None, [argument[end + 1 :]])
    return words
