"""Whether a command is known to change no file. Any other gets a checkpoint, so doubt is cheap."""

# ruff: noqa: SIM905 (long lists of names read better as text)
from __future__ import annotations

from ..shell.call import CMDLET, is_known
from ..shell.git_options import global_options, subcommand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.call import Call

READERS = {
    *"""cat tac nl head tail wc ls stat du df pwd cd pushd popd echo printf true false : [ [[ test which type whoami id
    uname date sleep basename dirname realpath readlink grep egrep fgrep cut tr paste column fold rev comm cmp diff jq
    od hexdump strings md5sum sha1sum sha256sum shasum ps printenv seq read exit select-object where-object
    measure-object sort-object format-table format-list test-path""".split(),
    CMDLET,  # it is followed by the call that it stands for
}
# Programs that only read unless given one of these options, which write a file or start another program.
READERS_WITHOUT = {
    "find": ("-delete", "-exec", "-ok", "-fprint", "-fls"),
    "rg": ("--pre", "--hostname-bin"),
    "sort": ("--o", "--compress"),
    "tree": (),
    "file": ("-C", "--compile"),
}
GIT_READERS = """status diff log show blame grep rev-parse rev-list ls-files ls-tree cat-file describe shortlog
    merge-base show-ref for-each-ref check-ignore"""
GIT_LISTINGS = ("branch", "remote", "tag", "stash list", "stash show", "worktree list")
OWN_READERS = ("route", "explain", "stats", "env")


def is_read_only(calls: list[Call]) -> bool:
    return all(map(_only_reads, calls))


def _only_reads(call: Call) -> bool:
    if any(operator != "<" and word not in ("/dev/null", "/dev/stderr") for operator, word in call.redirects):
        return False
    if not call.words:
        return not {"PATH", "GIT_PAGER", "GIT_EXTERNAL_DIFF"} & call.environment.keys()
    name, arguments = call.name, call.arguments
    if name in ("python", "handrail") and _runs_handrail(call):
        looks = arguments[:2] == ["dev", "status"] or arguments == ["undo"] or "--diff" in arguments
        return name == "python" or "".join(arguments[:1]) in OWN_READERS or looks
    if "/" in call.words[0] or call.interpreter or call.environment.keys() - {"LC_ALL", "LANG", "NO_COLOR"}:
        return False  # a script of the project may have any name
    if name in READERS:
        return True
    if not all(map(is_known, arguments)):
        return False
    if name in READERS_WITHOUT:
        writes_output = name in ("sort", "tree") and any(word[:1] == "-" and "o" in word[:4] for word in arguments)
        return not writes_output and not any(word.startswith(READERS_WITHOUT[name]) for word in arguments)
    if name == "git":
        return _git_only_reads(call)
    if name == "sed":  # `sed -n 10,20p`
        script = arguments[1] if arguments[:1] == ["-n"] and arguments[1:] else "w"
        return set(script) <= set("0123456789,$p;") and not any(word[:1] == "-" for word in arguments[1:])
    if name == "uniq":
        return len(call.operands()) < 2
    return name == "xargs"  # the command that it starts is a call of its own


def _runs_handrail(call: Call) -> bool:
    """For `python`, the program is also a call of its own."""
    return call.name == "handrail" or "".join(call.arguments[:1]).replace("\\", "/").endswith(".claude/handrail")


def _git_only_reads(call: Call) -> bool:
    command = subcommand(call)
    if global_options(call).has("-c") or any(word.startswith(("--ou", "-O", "--op")) for word in command.arguments):
        return False
    return command.name in GIT_READERS.split() or " ".join([command.name, *command.operands()]) in GIT_LISTINGS
