"""Git commands that discard uncommitted work. Git is asked what each would take."""

from __future__ import annotations

import os

from ...core import git
from ...core.events import SHELL, ToolCall
from ...shell.call import THROWAWAY, is_inside, is_known, temporary_folder
from ...shell.git_options import subcommand, submodules_of
from ..effects import DELETE_TREE, EDIT
from ..git_calls import can_query_git, earlier_subcommands
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.call import Call
    from ..case import Case

DISCARD = Rule(
    "git.discard",
    ASK,
    {"en": "This throws away changes that are not committed.", "zh": "这会丢弃尚未提交的改动。"},
    {
        "en": "`git stash -u` sets them aside and can bring them back.",
        "zh": "用 `git stash -u` 暂存起来，之后还能取回。",
    },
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
RESOLUTIONS = Rule(
    "git.abort",
    ASK,
    {
        "en": "This throws away what was resolved or edited by hand since the merge or rebase stopped.",
        "zh": "这会丢弃合并或变基中断之后手工解决的冲突和所做的修改。",
    },
    {
        "en": "Finish it with `--continue`, or keep a copy first: `git diff HEAD --output=resolved.patch`.",
        "zh": "用 `--continue` 把它做完，或先留一份副本：`git diff HEAD --output=resolved.patch`。",
    },
)
RULES = [DISCARD, CLEAN, RESOLUTIONS]

# What `history.py` judges. Everything else, such as `commit`, passes without loading it.
HISTORY = "push branch tag stash reflog gc prune update-ref filter-branch filter-repo reset checkout switch"
SECRETS = "add stage grep remote config credential credential-store credential-osxkeychain credential-manager"


def _git(call: Call, case: Case) -> None:
    command = subcommand(call)
    if command.name in SECRETS.split():
        from . import git_secrets

        return git_secrets.check(call, command, case)
    if command.name not in SUBCOMMANDS and command.name not in HISTORY.split():
        return
    from ..places import real

    is_scratch = temporary_folder(command.cwd) and not is_inside(real(command.cwd), real(case.project.root))
    if command.name != "push" and (call.place == THROWAWAY or is_scratch):
        return
    if command.name in SUBCOMMANDS:
        SUBCOMMANDS[command.name](call, command, case)
    if command.name in HISTORY.split():
        from .history import check

        check(call, command, case)


def _is_put_away(call: Call, untracked: bool = False) -> bool:
    """Whether the same command line has just stashed or committed everything."""
    added, commands = False, earlier_subcommands(call)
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


def _discards(
    call: Call, command: Call, case: Case, paths: list[str], unstaged: bool = False, source: str = ""
) -> None:
    """The command resets these paths, or all, from the index if only `unstaged` edits go, or from a commit."""
    from ..git_losses import edited, edited_by_hand, untracked_in_the_way
    from ..places import real

    paths = paths if all(map(is_known, paths)) and not command.values("--pathspec-from-file") else []
    unstaged &= not any(each.name in ("reset", "restore") for each in earlier_subcommands(call))
    states = edited(command.cwd, paths) if can_query_git(command) else None
    if states is None:
        return case.report(DISCARD, call)
    top = real(git.top_of(command.cwd) or command.cwd)
    submodules = [name for name in states if os.path.isdir(f"{top}/{name}")]
    states = {
        name: state for name, state in states.items() if name not in submodules and (state[1] != " " or not unstaged)
    }
    names = [] if _is_put_away(call) else edited_by_hand(top, states)
    if submodules and _enters_submodules(command):
        names += [path[len(top) + 1 :] for path in _edited_in(submodules_of(command, paths))]
    if source and is_known(source) and not _is_put_away(call, untracked=True):
        names += untracked_in_the_way(command.cwd, top, source, paths)
    _report_lost(DISCARD, call, case, names)


def _report_lost(rule: Rule, call: Call, case: Case, names: list[str]) -> None:
    if names:
        from ..losses import UNCOMMITTED, is_lock_file

        if names := [name for name in names if not is_lock_file(name)]:
            case.report(rule, call, case.counted(UNCOMMITTED, names))


def _enters_submodules(command: Call) -> bool:
    if command.name == "rm" or command.has("--recurse-submodules"):
        return True
    is_default = (git.run(command.cwd, "config", "--bool", "submodule.recurse") or "").strip() == "true"
    return is_default and not command.has("--no-recurse-submodules")


def _edited_in(submodules: list[str]) -> list[str]:
    from ..git_losses import edited

    paths = [f"{folder}/{name}" for folder in submodules for name in edited(folder, []) or ()]
    return [path for path in paths if path not in submodules]


def _touches(command: Call, case: Case, kind: str, words: list[str]) -> None:
    """Git is also a way to change Handrail's files and the team's protected ones."""
    from ..touching import check_target, is_wiring, targets_of

    for word in words:
        if is_wiring(command.path(word), case) or case.policy.guards_paths:
            for target in targets_of(command, kind, word):
                check_target(target, ToolCall(SHELL), case)


def _reset(call: Call, command: Call, case: Case) -> None:
    if command.has("--hard") or (command.name == "read-tree" and command.has("--reset") and command.has("-u")):
        _discards(call, command, case, [], source=(command.operands() or ["HEAD"])[0])
    elif command.has("--merge"):
        _leaves_merge(call, command, case)


def _abort(call: Call, command: Call, case: Case) -> None:
    if command.has("--abort", "--skip"):
        _leaves_merge(call, command, case)


def _leaves_merge(call: Call, command: Call, case: Case) -> None:
    from ..git_losses import edited, edited_by_hand, is_merging

    top = git.top_of(command.cwd) if can_query_git(command) else None
    if top and (command.name == "reset" or is_merging(top)):
        states = edited(top, []) or {}
        if command.name != "rebase":  # the others keep the edits to a file of which nothing is staged
            states = {name: state for name, state in states.items() if state[0] != " "}
        _report_lost(DISCARD if command.name == "reset" else RESOLUTIONS, call, case, edited_by_hand(top, states))


def _checkout(call: Call, command: Call, case: Case) -> None:
    operands = command.operands("-b -B -c -C --orphan --create --force-create")
    has_dashes = "--" in command.arguments
    paths = command.arguments[command.arguments.index("--") + 1 :] if has_dashes else operands
    if command.has("-p", "--patch"):
        return
    is_for_paths = command.name != "switch" and bool(paths) and (has_dashes or _is_path(command, paths[-1]))
    if command.has("-f", "--force", "--discard-changes") and not is_for_paths:
        return _discards(call, command, case, [], source=(operands or ["HEAD"])[0])
    if command.values("--pathspec-from-file"):
        return _discards(call, command, case, [], unstaged=not operands)
    if command.name == "switch" or command.has("-b", "-B", "--orphan", "-t", "--track", "--detach") or not paths:
        return
    if not has_dashes and not _is_path(command, paths[0]):
        paths = paths[1:]
    if paths and (command.name == "checkout" or command.has("-f", "--force")):
        source = operands[0] if len(paths) < len(operands) else ""
        if source not in ("", "HEAD"):
            _touches(command, case, EDIT, paths)
        _discards(call, command, case, paths, unstaged=not source, source=source)


def _is_path(command: Call, word: str) -> bool:
    if not is_known(word):
        return any("diff" in each.arguments or "ls-files" in each.arguments for each in command.printers_of(word))
    if "*" in word or word[:1] == ":" or word == ".":
        return True
    return os.path.exists(command.path(word)) and git.run(command.cwd, "rev-parse", "-q", "--verify", word) is None


def _restore(call: Call, command: Call, case: Case) -> None:
    is_staged, sources = command.has("-S", "--staged"), command.values("-s", "--source")
    if (is_staged and not command.has("-W", "--worktree")) or command.has("-p", "--patch"):
        return
    paths = command.operands("-s --source")
    if sources not in ([], ["HEAD"]):
        _touches(command, case, EDIT, paths)
    _discards(call, command, case, paths, unstaged=not (is_staged or sources), source="".join(sources[-1:]))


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
    options += [option for option in command.arguments if option in ("-f", "--force")]  # twice, it takes repositories
    options += [f"--exclude={pattern}" for pattern in command.values("-e", "--exclude")]
    paths = [path for path in command.operands("-e --exclude") if is_known(path)]
    arguments = ["clean", "-n", *options, "--", *paths]
    listing = git.run(command.cwd, *arguments, env={"LC_ALL": "C"}) if can_query_git(command) else None
    if listing is None:
        return case.report(CLEAN, call)
    top = real(git.top_of(command.cwd) or command.cwd)
    lines = [line.removeprefix("Would remove ") for line in listing.split("\n") if line.startswith("Would remove ")]
    doomed = [real(command.path(_unquoted(line)), False) for line in lines]
    lost = losses.Losses([path for path in doomed if not is_cache(path[len(top) :])], top)
    untracked = [] if _is_put_away(call, untracked=True) else lost.uncommitted
    for text, found in ((losses.UNCOMMITTED, untracked), (losses.IGNORED, lost.ignored)):
        if found:
            case.report(CLEAN, call, case.counted(text, [path[len(top) + 1 :] for path in found]))


def _unquoted(name: str) -> str:
    """Git prints a name with a quote, a backslash or a control character in it as a C string."""
    if name[:1] != '"':
        return name
    return os.fsdecode(os.fsencode(name[1:-1]).decode("unicode_escape").encode("latin-1"))


def _worktree(call: Call, command: Call, case: Case) -> None:
    verb, *folders = command.operands() or [""]
    if verb == "remove" and command.has("-f", "--force"):
        check_removed_checkouts(call, [command.path(folder) for folder in folders], case)


def _submodule(call: Call, command: Call, case: Case) -> None:
    verb, *paths = command.operands("-j --jobs --depth --reference") or [""]
    if verb not in ("update", "deinit") or not command.has("-f", "--force"):
        return
    if not can_query_git(command) or not all(map(is_known, paths)):
        return case.report(DISCARD, call)
    submodules = submodules_of(command, paths)
    if verb == "deinit":
        check_removed_checkouts(call, submodules, case)
    else:
        _report_lost(DISCARD, call, case, [case.named(path) for path in _edited_in(submodules)])


def check_removed_checkouts(call: Call, folders: list[str], case: Case) -> None:
    """Worktrees or submodules that are deleted with whatever is uncommitted in them."""
    found = [git.changed_files(folder) for folder in folders]
    if None in found:
        case.report(DISCARD, call)
    _report_lost(DISCARD, call, case, [name for files in found for name in files or ()])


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
    **dict.fromkeys(("rebase", "merge", "cherry-pick", "revert", "am"), _abort),
    "worktree": _worktree,
    "submodule": _submodule,
    "restore": _restore,
    "clean": _clean,
    "apply": _apply,
}
HANDLERS = {"git": _git, "patch": lambda call, case: _apply(call, call, case)}
