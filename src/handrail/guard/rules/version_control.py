"""Git commands that discard uncommitted work. Git is asked what each would take."""

from __future__ import annotations

import os

from ...core import git
from ...core.events import SHELL, ToolCall
from ...shell.call import LOCAL, THROWAWAY, is_known
from ...shell.prefixes import after_options
from ..case import ASK, Rule
from ..effects import DELETE_TREE, EDIT, SEND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.call import Call
    from ..case import Case

DISCARD = Rule(
    "git.discard",
    ASK,
    {"en": "This throws away changes that are not committed.", "zh": "这会丢弃尚未提交的改动。"},
    {"en": "`git stash` sets them aside and can bring them back.", "zh": "用 `git stash` 暂存起来，之后还能取回。"},
    """
    hg revert -C|--no-backup
    hg update|up -C|--clean
    hg purge|clean !-p|--print
    svn revert
    """,
)
CLEAN = Rule(
    "git.clean",
    ASK,
    {"en": "This deletes files that git has never stored.", "zh": "这会删除 git 从未保存过的文件。"},
    {
        "en": "Look with `git clean -n`, then name the paths, or use `git stash -u`.",
        "zh": "先用 `git clean -n` 查看，再写明路径，或改用 `git stash -u`。",
    },
)
RULES = [DISCARD, CLEAN]

GLOBAL_OPTIONS = "-C -c --git-dir --work-tree --namespace"
# What `history.py` judges. Everything else, such as `commit`, passes without loading it.
HISTORY = "push branch tag stash reflog gc prune update-ref filter-branch filter-repo reset checkout switch"


def subcommand(call: Call) -> Call:
    """`git -C x reset --hard` as the call `reset --hard`, in the folder x."""
    inner = call.running(after_options(call.arguments, GLOBAL_OPTIONS))
    for folder in call.running(call.words[: len(call.words) - len(inner.words)]).values("-C", "--work-tree"):
        inner.cwd = inner.path(folder)
    return inner


def earlier(call: Call, case: Case) -> list[Call]:
    """The git subcommands before this one on the same command line, in the same folder."""
    cwd = subcommand(call).cwd
    return [inner for each in case.before(call) if each.name == "git" and (inner := subcommand(each)).cwd == cwd]


def can_ask(command: Call) -> bool:
    return command.place == LOCAL and is_known(command.cwd) and os.path.isdir(command.cwd)


def _git(call: Call, case: Case) -> None:
    command = subcommand(call)
    if command.name not in SUBCOMMANDS and command.name not in HISTORY.split():
        return
    from ..places import is_inside, real, temporary_folder

    is_scratch = temporary_folder(command.cwd) and not is_inside(real(command.cwd), real(case.project.root))
    if command.name != "push" and (call.place == THROWAWAY or is_scratch):
        return
    if command.name in SUBCOMMANDS:
        SUBCOMMANDS[command.name](call, command, case)
    if command.name in HISTORY.split():
        from .history import check

        check(call, command, case)


def _is_put_away(call: Call, case: Case, untracked: bool = False) -> bool:
    """Whether the same command line has just stashed or committed everything. That may fail, so we still save."""
    added, commands = False, earlier(call, case)
    if any(command.name == "stash" and {"pop", "apply"} & set(command.arguments) for command in commands):
        return False
    for command in commands:
        operands = command.operands("-m --message")
        added |= command.name == "add" and (command.has("-A", "--all") or operands == ["."])
        stashes = command.name == "stash" and (operands in ([], ["push"]) or operands[0] == "save")
        if stashes and (added or not untracked or command.has("-u", "-a", "--include-untracked", "--all")):
            return True
        if command.name == "commit" and (added or (command.has("-a", "--all") and not untracked)):
            return True
    return False


def _discards(call: Call, command: Call, case: Case, paths: list[str], unstaged: bool = False) -> None:
    from ..losses import UNCOMMITTED, changed, is_lock_file
    from ..places import real

    paths = paths if all(map(is_known, paths)) else []
    unstaged &= not any(each.name in ("reset", "restore") for each in earlier(call, case))
    names = changed(command.cwd, paths, unstaged=unstaged) if can_ask(command) else None
    if names is None:
        return case.report(DISCARD, call)
    top = real(git.top_of(command.cwd) or command.cwd)
    case.at_risk += [f"{top}/{name}" for name in names]
    case.drops_staged |= not unstaged
    names = [name for name in names if not is_lock_file(name)]
    if names and not _is_put_away(call, case):
        case.report(DISCARD, call, case.counted(UNCOMMITTED, names))


def _touches(command: Call, case: Case, kind: str, words: list[str]) -> None:
    """Git is also a way to change Handrail's files and the team's protected ones."""
    from ..touching import check_target, targets_of

    for word in words:
        if ".claude" in word or case.policy.protected_paths:
            for target in targets_of(command, kind, word):
                check_target(target, ToolCall(SHELL), case)


def _reset(call: Call, command: Call, case: Case) -> None:
    if command.has("--hard") or (command.name == "read-tree" and command.has("--reset") and command.has("-u")):
        _discards(call, command, case, [])


def _checkout(call: Call, command: Call, case: Case) -> None:
    operands = command.operands("-b -B -c -C --orphan")
    has_dashes = "--" in command.arguments
    paths = command.arguments[command.arguments.index("--") + 1 :] if has_dashes else operands
    if command.has("--ours", "--theirs", "-p", "--patch"):
        return
    if command.has("-f", "--force", "--discard-changes") and not (has_dashes and paths):
        return _discards(call, command, case, [])
    if command.name != "checkout" or command.has("-b", "-B", "--orphan", "-t", "--track", "--detach") or not paths:
        return
    if not has_dashes and not _is_path(command, paths[0]):
        paths = paths[1:]
    if paths:
        has_source = len(paths) < len(operands)
        if has_source and operands[0] != "HEAD":
            _touches(command, case, EDIT, paths)
        _discards(call, command, case, paths, unstaged=not has_source)


def _is_path(command: Call, word: str) -> bool:
    if not is_known(word):
        return any("diff" in each.arguments or "ls-files" in each.arguments for each in command.printers_of(word))
    if "*" in word or word[:1] == ":" or word == ".":
        return True
    return os.path.exists(command.path(word)) and git.run(command.cwd, "rev-parse", "-q", "--verify", word) is None


def _restore(call: Call, command: Call, case: Case) -> None:
    is_staged, sources = command.has("-S", "--staged"), command.values("-s", "--source")
    if (is_staged and not command.has("-W", "--worktree")) or command.has("--ours", "--theirs", "-p"):
        return
    paths = command.operands("-s --source")
    if sources not in ([], ["HEAD"]):
        _touches(command, case, EDIT, paths)
    _discards(call, command, case, paths, unstaged=not (is_staged or sources))


def _remove(call: Call, command: Call, case: Case) -> None:
    if command.has("-n", "--cached"):
        return
    _touches(command, case, DELETE_TREE, command.operands()[: -1 if command.name == "mv" else None])
    if command.name == "rm" and command.has("-f", "--force"):
        _discards(call, command, case, command.operands())


def _clean(call: Call, command: Call, case: Case) -> None:
    from .. import losses
    from ..places import is_cache, real

    if command.has("-n", "-i", "--interactive"):
        return
    options = [option for option in ("-d", "-x", "-X") if command.has(option)]
    options += [f"--exclude={pattern}" for pattern in command.values("-e", "--exclude")]
    paths = [path for path in command.operands("-e --exclude") if is_known(path)]
    arguments = ["clean", "-n", *options, "--", *paths]
    listing = git.run(command.cwd, *arguments, env={"LC_ALL": "C"}) if can_ask(command) else None
    if listing is None:
        return case.report(CLEAN, call)
    top = real(git.top_of(command.cwd) or command.cwd)
    lines = [line.removeprefix("Would remove ") for line in listing.split("\n") if line.startswith("Would remove ")]
    doomed = [real(command.path(line.strip('"')), False) for line in lines]
    lost = losses.Losses([path for path in doomed if not is_cache(path[len(top) :])], top)
    untracked = [] if _is_put_away(call, case, untracked=True) else lost.uncommitted
    case.at_risk += lost.uncommitted + lost.scratch
    for text, found in ((losses.UNCOMMITTED, untracked), (losses.IGNORED, lost.precious)):
        if found:
            case.report(CLEAN, call, case.counted(text, [path[len(top) + 1 :] for path in found]))


def _worktree(call: Call, command: Call, case: Case) -> None:
    from ..losses import UNCOMMITTED
    from ..places import real

    verb, *folders = command.operands() or [""]
    if verb in ("remove", "deinit") and command.has("-f", "--force"):
        found = {top: git.changed_files(top) for top in (real(command.path(folder)) for folder in folders)}
        names = [name for files in found.values() for name in files or ()]
        case.at_risk += [f"{top}/{name}" for top, files in found.items() for name in files or ()]
        if names or None in found.values() or not folders:
            case.report(DISCARD, call, case.counted(UNCOMMITTED, names) if names else "")


def _add(call: Call, command: Call, case: Case) -> None:
    from ..places import is_secret

    if secrets := [word for word in command.operands() if is_secret(command.path(word))]:
        from ..touching import check_effects

        check_effects([(command, SEND, word) for word in secrets], ToolCall(SHELL), case)


def _apply(call: Call, command: Call, case: Case) -> None:
    """`git diff | git apply -R` is `git checkout` in disguise."""
    if not (command.has("-R", "--reverse") and call.feeder) or command.has("--check", "--cached"):
        return
    diff = subcommand(call.feeder)
    paths = [word for word in diff.operands() if word != "HEAD"]
    if diff.name == "diff" and all(os.path.exists(diff.path(path)) for path in paths):
        _discards(call, diff, case, paths, unstaged="HEAD" not in diff.arguments)


SUBCOMMANDS: dict[str, Callable[[Call, Call, Case], None]] = {
    **dict.fromkeys(("reset", "read-tree"), _reset),
    **dict.fromkeys(("checkout", "switch", "checkout-index"), _checkout),
    **dict.fromkeys(("rm", "mv"), _remove),
    **dict.fromkeys(("worktree", "submodule"), _worktree),
    "restore": _restore,
    "clean": _clean,
    "add": _add,
    "apply": _apply,
}
HANDLERS = {"git": _git, "patch": lambda call, case: _apply(call, call, case)}
