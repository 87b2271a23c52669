"""Deleting, emptying and moving files, judged by where they are and whether they can be had again."""

from __future__ import annotations

import os

from ...core.events import SHELL, ToolCall
from ...shell.call import LOCAL, OUTPUT, REMOTE, SOME, UNSET, is_inside, is_known, temporary_folder
from .. import places
from ..effects import DELETE, DELETE_TREE, EMPTY, MOVE, RSYNC_OPTIONS
from ..places import name_of, real
from ..rule import ASK, DENY, Rule
from ..touching import Target, check_target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

NAME_IT = {"en": "Name the exact folder that you mean.", "zh": "写明真正要删除的那个目录。"}
VITAL = Rule(
    "files.home-or-system",
    DENY,
    {"en": "This removes a whole disk, home or system folder.", "zh": "这会删除整个磁盘、主目录或系统目录。"},
    NAME_IT,
)
PROJECT = Rule(
    "files.project",
    DENY,
    {
        "en": "This removes the project or its git history, and all that is not pushed.",
        "zh": "这会删除整个项目或它的 git 历史，未推送的内容都会丢失。",
    },
    NAME_IT,
)
OUTSIDE = Rule(
    "files.outside",
    ASK,
    {
        "en": "This removes files outside the project, where git cannot help.",
        "zh": "这会删除项目之外的文件，git 无法恢复。",
    },
    {"en": "List what is there first, and let the user remove it.", "zh": "先列出其中的内容，再由用户自己删除。"},
)
UNSET_VARIABLE = Rule(
    "files.unset-variable",
    ASK,
    {
        "en": "The path rests on a variable that this command does not set. If it is empty, something else is deleted.",
        "zh": "路径依赖一个本命令没有赋值的变量；它若为空，删掉的就是别的东西。",
    },
    {"en": "Write the path out, or use ${{NAME:?}}.", "zh": "直接写出路径，或使用 ${{NAME:?}}。"},
    trusts_team_scripts=True,
)
UNKNOWN = Rule(
    "files.unknown-target",
    ASK,
    {"en": "This deletes whatever another command prints.", "zh": "要删除的目标来自另一条命令的输出，事先无法得知。"},
    {"en": "Print the list first, then delete by name.", "zh": "先打印出列表，再按名称删除。"},
    trusts_team_scripts=True,
)
UNCOMMITTED = Rule(
    "files.uncommitted",
    ASK,
    {"en": "This removes work that is not committed.", "zh": "这会删除尚未提交的改动。"},
    {"en": "Commit it or `git stash -u` first.", "zh": "先提交，或先执行 `git stash -u`。"},
)
PRECIOUS = Rule(
    "files.local-data",
    ASK,
    {
        "en": "This removes files that git ignores and that no build brings back.",
        "zh": "这会删除被 git 忽略、且无法重新构建的文件。",
    },
    {
        "en": "Leave them out of the command, or ask the user whether they can go.",
        "zh": "把它们从命令中排除，或先问用户能否删除。",
    },
)
TRACKED = Rule(
    "files.tracked",
    ASK,
    {
        "en": "This removes source files wholesale; they are not build output.",
        "zh": "这会成批删除源文件，它们不是构建产物。",
    },
    {
        "en": "If they should go, use `git rm -r`, which refuses to lose edits.",
        "zh": "确实要删就用 `git rm -r`，它不会丢掉未提交的改动。",
    },
    trusts_team_scripts=True,
)
RULES = [VITAL, PROJECT, OUTSIDE, UNSET_VARIABLE, UNKNOWN, UNCOMMITTED, PRECIOUS, TRACKED]

OWN_FILES_AT_MOST = 10  # of its own new files, the agent may delete this many without asking


def check(targets: list[Target], case: Case) -> None:
    """Files in another worktree of the repository are judged as the project's own are."""
    root = real(case.project.root)
    if not any(target.call.place == LOCAL and _rule_by_place(target, root) is OUTSIDE for target in targets):
        return _check_from(root, targets, case)
    from ..worktrees import checkouts_of, holder_of

    others = [top for top in checkouts_of(root) if not is_inside(root, top)]
    by_root: dict[str, list[Target]] = {}
    for target in targets:
        by_root.setdefault(holder_of(target.path, others) or root, []).append(target)
    for top, found in by_root.items():
        _check_from(top, found, case)


def _check_from(root: str, targets: list[Target], case: Case) -> None:
    # In `mv src old && rm -r old`, what would be lost is still in src.
    moves = {each.call.path(each.call.words[-1]): each.path for each in targets if each.kind == MOVE}
    inside: list[Target] = []
    misplaced: dict[Rule, list[Target]] = {}
    for target in targets:
        if rule := _rule_by_place(target, root):
            misplaced.setdefault(rule, []).append(target)
        elif target.kind == MOVE:
            if _is_thrown_away(target, root):
                inside.append(Target(target.call, DELETE_TREE, target.path, target.pattern))
        elif target.call.place == LOCAL and is_inside(target.path, root):
            inside.append(Target(target.call, DELETE_TREE, moves[target.path]) if target.path in moves else target)
    for rule, found in misplaced.items():
        paths = [target.path for target in found if is_known(target.path)]
        case.report(rule, found[0].call, case.listed(paths))
    if inside := [target for target in inside if _may_hold_work(target, root) and not _is_copied_first(target)]:
        routine = [target for target in inside if case.is_team_script(target.call)]
        _check_contents([target for target in inside if target not in routine], root, case)
        _check_contents([target for target in routine if not _is_made_again(target)], root, case, is_routine=True)


def _is_thrown_away(move: Target, root: str) -> bool:
    """A folder, or many files, moved to the temporary folder. Setting one file aside there is everyday."""
    destination = move.call.path(move.call.words[-1])
    is_wide = bool(move.pattern) or os.path.isdir(move.path)
    is_temporary = bool(temporary_folder(destination)) and not is_inside(destination, root)
    return move.call.place == LOCAL and is_wide and is_temporary


def _may_hold_work(target: Target, root: str) -> bool:
    path = target.path
    is_reached = target.kind == DELETE_TREE or not os.path.isdir(path)
    return is_inside(path, root) and not places.is_cache(path[len(root) :]) and os.path.lexists(path) and is_reached


def _is_copied_first(target: Target) -> bool:
    """As in `cp notes.md /tmp/notes.bak && rm notes.md`."""
    for call in target.call.earlier():
        if call.name == "cp" and not call.is_dry_run() and not call.has("-n", "-s", "-t"):
            *sources, copy = [real(call.path(word), False) for word in call.operands()] or [""]
            is_whole = call.has("-r", "-R", "-a", "--recursive", "--archive") or os.path.isfile(target.path)
            removals = [each.path(word) for each in call.later() if each.name == "rm" for word in each.operands()]
            is_kept = copy != "/dev/null" and not any(is_inside(copy, removed) for removed in removals)
            if is_whole and is_kept and any(is_inside(target.path, source) for source in sources):
                return True
    return False


def _is_made_again(target: Target) -> bool:
    """A generator's script empties its folder, and names it again to fill it."""
    name = name_of(os.path.dirname(target.path) if target.pattern else target.path)
    makers = [call for call in target.call.later() if call.opened and call.name != "rm"]
    return not places.is_precious(name) and any(
        name in word.lower().replace("=", "/").split("/") for call in makers for word in call.arguments
    )


def _rule_by_place(target: Target, root: str) -> Rule | None:
    path, is_wide = target.path, target.kind == DELETE_TREE or "*" in target.path
    if target.call.place != LOCAL:
        in_app = path.replace("/app/", "/").removesuffix("/*")  # /app is a container's project, not its source folder
        is_waste = places.is_generated(in_app) or path.startswith("/var/lib/apt/")
        matters = target.kind != MOVE and not is_waste and (is_wide or places.is_precious(path))
        return OUTSIDE if target.call.place == REMOTE and matters else None
    if not is_known(path):
        is_list = path[0] == OUTPUT and target.kind == DELETE and "/" not in path
        return _rule_for_unknown(path, root) if (is_wide or is_list) and target.kind != MOVE else None
    whole = path.removesuffix("/**").removesuffix("/*").removesuffix("/.*") or "/"
    if target.kind == DELETE and not is_wide and not target.pattern and os.path.isdir(path):
        return None  # plain `rm` refuses a folder
    if temporary_folder(whole) == whole:
        return OUTSIDE
    if places.is_vital(whole):
        return VITAL
    if is_inside(root, whole) or (is_wide and target.pattern == f"{root}/*"):
        return PROJECT
    if is_inside(path, f"{root}/.git"):
        return _rule_in_git_folder(whole[len(root) :])
    return None if is_inside(path, root) or _is_disposable_outside(target) else OUTSIDE


def _rule_in_git_folder(path: str) -> Rule | None:
    if path.endswith(".lock"):
        return None
    if path in ("/.git", "/.git/HEAD") or "/objects" in path or "/refs" in path:
        return PROJECT
    return PRECIOUS if name_of(path) in ("hooks", "config", "logs", "modules") else None


def _rule_for_unknown(path: str, root: str) -> Rule | None:
    if path[0] == OUTPUT:
        return None if places.is_generated(path) else UNKNOWN
    if path[0] == SOME or UNSET not in path or places.is_cache(path):
        return None
    folder, _, rest = path.partition(UNSET)
    if not folder:
        in_temporary = rest.startswith(places.TEMPORARY_VARIABLES) and name_of(rest)[:1].isalnum() and "/" in rest
        return None if in_temporary and not places.is_vital("/" + rest.partition("/")[2]) else UNSET_VARIABLE
    folder = folder.rstrip("/")
    if is_inside(folder, root):
        return None if places.is_generated(folder[len(root) :]) else UNSET_VARIABLE
    return None if temporary_folder(folder) not in (None, folder) else UNSET_VARIABLE


def _is_disposable_outside(target: Target) -> bool:
    path = target.path
    if temporary_folder(path) or places.is_home_cache(path) or path.startswith(("/dev/", "/var/lib/apt/lists")):
        return True
    if target.kind == EMPTY and not os.path.exists(path):
        return True
    if places.is_system(path):
        return path.startswith("/var/cache/") or path.endswith((".pid", ".lock", ".sock"))
    folder, _, name = path.removesuffix("/*").rpartition("/")
    if target.kind == MOVE:  # fetching a download is everyday; taking a folder or a setting away is not
        return not (os.path.isdir(path) or "/." in f"/{places.below_home(path)}")
    if "/**" in folder and places.is_vital(folder.partition("/**")[0] or "/"):
        return places.is_cache(name) and name != "node_modules"
    if name.startswith(".zcompdump"):
        return True
    return places.is_cache(path) or name in ("dist", "build", "target") or name.endswith(places.JUNK_ENDINGS)


def _check_contents(targets: list[Target], root: str, case: Case, is_routine: bool = False) -> None:
    """An ignored path that a committed script removes as a matter of routine is output, unless it is plainly data."""
    if not targets:
        return
    from .. import losses

    lost = losses.Losses([target.path for target in targets], root)
    by_name = {target.path for target in targets if not (target.pattern or os.path.isdir(target.path))}
    emptied = {target.path for target in targets if target.kind == EMPTY}
    tracked = [path for path in lost.tracked if path not in by_name - emptied]
    uncommitted = lost.uncommitted
    ignored = [path for path in lost.ignored if not is_routine or places.is_precious(path[len(root) :])]
    if 0 < len(uncommitted + ignored) <= OWN_FILES_AT_MOST:
        from ...checkpoints.authors import created_by_agent

        own = {path for path in created_by_agent(case.project) if not places.is_precious(path[len(root) :])} - {
            *lost.tracked
        }
        uncommitted, ignored = ([path for path in paths if path not in own] for paths in (uncommitted, ignored))
    for rule, text, paths in (
        (UNCOMMITTED, losses.UNCOMMITTED, uncommitted),
        (PRECIOUS, losses.IGNORED, ignored),
        (TRACKED, losses.TRACKED, [] if uncommitted else tracked),
    ):
        if paths:
            call = next((target.call for target in targets if is_inside(paths[0], target.path)), targets[0].call)
            case.report(rule, call, case.counted(text, [path[len(root) + 1 :] for path in paths]))


def _mirror(call: Call, case: Case) -> None:
    """`rsync --delete` and `robocopy /MIR` remove whatever the source lacks."""
    if call.name == "robocopy":
        deletes, operands = {"/mir", "/purge"} & {word.lower() for word in call.arguments}, call.arguments[:2]
    else:
        deletes = {word for word in call.arguments if word.startswith("--del") and not call.has("-n")}
        operands = call.operands(RSYNC_OPTIONS)
    if not deletes or len(operands) < 2:
        return
    source, destination = operands[-2:]
    if ":" in destination[2:]:
        return case.report(OUTSIDE, call, destination)
    inner = "" if source.endswith("/") or call.name == "robocopy" else name_of(source)
    target = Target(call, DELETE_TREE, real(call.path(f"{destination}/{inner}")))
    check_target(target, ToolCall(SHELL), case)
    check([target], case)


HANDLERS = {"rsync": _mirror, "robocopy": _mirror}
