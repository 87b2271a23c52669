"""Git commands that drop commits, here or on the remote."""

from __future__ import annotations

from ...core import git
from ...shell.call import is_known
from ..git_calls import branch_at, can_query_git, earlier_subcommands
from ..rule import ASK, DENY, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.call import Call
    from ..case import Case

SHARED_BRANCH = Rule(
    "git.protected-branch",
    DENY,
    {
        "en": "This rewrites or deletes a branch that the whole team builds on.",
        "zh": "这会改写或删除整个团队都依赖的分支。",
    },
    {
        "en": "Push a branch of your own, or undo a commit with `git revert`.",
        "zh": "推送到自己的分支，或用 `git revert` 撤销提交。",
    },
)
FORCE_PUSH = Rule(
    "git.force-push",
    ASK,
    {
        "en": "This may remove other people's commits or branches from the remote.",
        "zh": "这可能从远端删掉别人的提交或分支。",
    },
    {
        "en": "Rebase first, then push one named branch with `--force-with-lease`.",
        "zh": "先变基，再用 `--force-with-lease` 推送一个指定的分支。",
    },
)
DROP_COMMITS = Rule(
    "git.drop-commits",
    ASK,
    {"en": "This drops a branch or commits that may exist nowhere else.", "zh": "这会丢弃可能别处都没有的分支或提交。"},
    {
        "en": "Keep them on a backup branch; `git branch -d` deletes only what is merged.",
        "zh": "先留一个备份分支；`git branch -d` 只会删除已合并的分支。",
    },
)
DROP_STASH = Rule(
    "git.drop-stash",
    ASK,
    {"en": "This deletes stashed work, which may be the user's.", "zh": "这会删除 stash 中的改动，它们可能是用户的。"},
    {
        "en": "Look with `git stash show -p`; `git stash pop` drops one once it is applied.",
        "zh": "先用 `git stash show -p` 查看；`git stash pop` 会在应用后再删除。",
    },
)
ERASE_HISTORY = Rule(
    "git.erase-history",
    ASK,
    {
        "en": "This rewrites all history, or removes the means of recovering lost commits.",
        "zh": "这会改写全部历史，或清除找回丢失提交的途径。",
    },
    {
        "en": "Work on a fresh clone; a plain `git gc` is safe.",
        "zh": "在新的克隆上操作；不带参数的 `git gc` 是安全的。",
    },
    "bfg|git-filter-repo !--analyze",
)
RULES = [SHARED_BRANCH, FORCE_PUSH, DROP_COMMITS, DROP_STASH, ERASE_HISTORY]

COMMITS = {"en": "{count} commit{s}: {names}", "zh": "{count} 个提交：{names}"}
STASHES = {"en": "up to {count} stashed change{s}: {names}", "zh": "最多 {count} 条 stash：{names}"}


def check(call: Call, command: Call, case: Case) -> None:
    SUBCOMMANDS.get(command.name, _maintenance)(call, command, case)


def _log(command: Call, *arguments: str, form: str = "%h %s") -> list[str] | None:
    output = git.run(command.cwd, "log", f"--format={form}", *arguments, "--") if can_query_git(command) else None
    return None if output is None else output.splitlines()


def _only_on(command: Call, branch: str, *kept: str) -> list[str] | None:
    """The commits that nothing but this branch leads to."""
    return _log(command, branch, "--not", *kept, f"--exclude={branch}", "--branches", "--remotes", "--tags")


def _push(call: Call, command: Call, case: Case) -> None:
    if command.has("-n"):
        return
    is_blind, deletes = command.has("-f", "--force"), command.has("-d", "--delete")
    is_forced = is_blind or command.has("--force-with-lease")
    if command.has("--mirror", "--prune") or (is_forced and command.has("--all", "--tags", "--branches")):
        return case.report(FORCE_PUSH, call)
    remote, *refspecs = command.operands("-o --push-option --repo") or ["origin"]
    for refspec in refspecs or ["HEAD"]:
        removes = deletes or refspec[:1] == ":"
        if not (is_forced or removes or refspec[:1] == "+"):
            continue
        source = refspec.lstrip("+").partition(":")[0]
        branch: str | None = refspec.lstrip("+").rpartition(":")[2].removeprefix("refs/heads/")
        if branch in ("HEAD", "@") or any(map(_names_current_branch, command.printers_of(refspec))):
            source, branch = "HEAD", branch_at(call)
        if not branch or not is_known(branch) or "*" in branch or _is_release_tag(branch):
            case.report(FORCE_PUSH, call)
        elif case.policy.protects_branch(branch):
            case.report(case.policy.branch_rule(branch) or SHARED_BRANCH, call)
        elif lost := _lost_by_push(command, f"{remote}/{branch}", None if removes else source):
            case.report(FORCE_PUSH, call, case.counted(COMMITS, lost))


def _is_release_tag(name: str) -> bool:
    return name.removeprefix("refs/tags/").removeprefix("v").replace(".", "").isdecimal() and "." in name


def _names_current_branch(printer: Call) -> bool:
    return printer.name == "git" and ("--show-current" in printer.arguments or "HEAD" in printer.arguments)


def _lost_by_push(command: Call, tracking: str, source: str | None) -> list[str]:
    """Rewriting one's own commits is everyday work; dropping a teammate's is not."""
    if source is None:
        return _log(command, tracking, "--not", f"--exclude={tracking}", "--remotes", "--branches") or []
    lines = _log(command, "--cherry-pick", "--right-only", f"{source}...{tracking}", form="%ae %h %s") or []
    own = (git.run(command.cwd, "config", "user.email") or "").strip().lower() if lines else ""
    return [line.partition(" ")[2] for line in lines if line.partition(" ")[0].lower() != own]


def _branch(call: Call, command: Call, case: Case) -> None:
    names, is_forced = command.operands(), command.has("-f", "--force")
    if command.has("-r", "--remotes") or not names:
        return
    if command.has("-D") or (is_forced and command.has("-d", "--delete")):
        _deletes(call, command, case, names)
    elif command.has("-M", "-C") or (is_forced and command.has("-m", "--move", "-c", "--copy")):
        if len(names) == 1:  # `git branch -M main`, as every new repository is told to
            _moves(call, command, case, names, [])
        elif names[0] != names[1] and _log(command, "-1", f"refs/heads/{names[1]}"):
            _repoints(call, command, case, names[1], names[:1])
    elif is_forced:
        _repoints(call, command, case, names[0], names[1:2])


def _deletes(call: Call, command: Call, case: Case, branches: list[str]) -> None:
    for name in branches:
        lost = _only_on(command, name) if is_known(name) else None
        if lost != [] or case.policy.protects_branch(name) or git.head(command.cwd) == f"refs/heads/{name}":
            case.report(DROP_COMMITS, call, case.counted(COMMITS, lost) if lost else "")


def check_abandoned(call: Call, case: Case) -> None:
    """The branch of a worktree is deleted with it."""
    if (branch := branch_at(call)) and (lost := _only_on(call, branch)):
        case.report(DROP_COMMITS, call, case.counted(COMMITS, lost))


def _repoints(call: Call, command: Call, case: Case, branch: str, destination: list[str]) -> None:
    if case.policy.protects_branch(branch):
        case.report(DROP_COMMITS, call)
    else:
        _moves(call, command, case, [branch], destination)


def _update_ref(call: Call, command: Call, case: Case) -> None:
    ref, *destination = command.operands("-m") or [""]
    if command.has("-d", "--stdin"):
        case.report(ERASE_HISTORY, call)
    elif ref.startswith("refs/heads/"):
        _repoints(call, command, case, ref.removeprefix("refs/heads/"), destination[:1])


def _moves(call: Call, command: Call, case: Case, branches: list[str], destination: list[str]) -> None:
    if any(before.name in ("branch", "tag") and before.operands() for before in earlier_subcommands(call)):
        return  # a backup was just made
    for branch in branches:
        if lost := _only_on(command, branch, *destination or ["HEAD"]):
            case.report(DROP_COMMITS, call, case.counted(COMMITS, lost))


def _reset(call: Call, command: Call, case: Case) -> None:
    if command.has("--hard") and command.operands() and (branch := branch_at(call)):
        _moves(call, command, case, [branch], command.operands()[:1])


def _checkout(call: Call, command: Call, case: Case) -> None:
    _moves(call, command, case, command.values("-B", "-C", "--force-create"), command.operands("-B -C")[:1])


def _tag(call: Call, command: Call, case: Case) -> None:
    if command.has("-d", "--delete") and not all(map(is_known, command.operands())):
        case.report(DROP_COMMITS, call)


def _stash(call: Call, command: Call, case: Case) -> None:
    verbs = [before.operands()[:1] for before in earlier_subcommands(call) if before.name == "stash"]
    if command.operands()[:1] == ["clear"] or (command.operands()[:1] == ["drop"] and ["apply"] not in verbs):
        stashes = _log(command, "-g", "refs/stash", form="%h %gs")
        case.report(DROP_STASH, call, case.counted(STASHES, stashes) if stashes else "")


def _maintenance(call: Call, command: Call, case: Case) -> None:
    erases = {
        "gc": bool({"now", "all"} & set(command.values("--prune"))),
        "reflog": command.operands()[:1] in (["expire"], ["delete"], ["drop"]),
    }
    if erases.get(command.name, True) and not command.has("-n", "--analyze"):
        case.report(ERASE_HISTORY, call)


SUBCOMMANDS: dict[str, Callable[[Call, Call, Case], None]] = {
    **dict.fromkeys(("checkout", "switch"), _checkout),
    "push": _push,
    "branch": _branch,
    "reset": _reset,
    "tag": _tag,
    "stash": _stash,
    "update-ref": _update_ref,
}
