"""`handrail remove`: take out what we added, and keep what the team wrote or edited."""

from __future__ import annotations

import argparse
import contextlib
import glob
import os
import shutil
import sys

from ..checkpoints.earlier_saves import REFS as SAVED_WORK
from ..checkpoints.records import FOLDER as RECORDS
from ..core import git, state
from ..core.errors import Refusal
from ..core.files import read_bytes, read_object
from ..core.project import Project
from ..crud.baseline import FOLDER as BASELINES
from ..installation import settings_merge
from ..installation.applying import Changes, apply, is_inside
from ..installation.git_files import without_our_lines
from ..installation.installed import RECORD, Record, checksum, holds_our_answers
from ..installation.packing import ARCHIVE, unpacked_copies

DESCRIPTION = {
    "en": "Take Handrail out of this repository. Whatever your team wrote or edited stays.",
    "zh": "从仓库中移除 Handrail。团队自己写的或改过的内容都会保留。",
}
YES = {"en": "do not ask first", "zh": "不再询问，直接移除"}
NO_RECORD = {
    "en": "{path} is missing, so Handrail cannot tell its files from yours. Restore it from git, or run the install "
    "command again, which writes it anew.",
    "zh": "缺少 {path}，无法分辨哪些文件属于 Handrail。请从 git 恢复它，或重新运行安装命令来重新生成。",
}
PLAN = {
    "en": "This deletes {count} files that Handrail added, and takes its hooks and rules out of the settings.",
    "zh": "将删除 Handrail 添加的 {count} 个文件，并从设置中去掉它的钩子和规则。",
}
KEPT = {"en": "These stay, because your team wrote in them:", "zh": "以下文件含有团队写的内容，予以保留："}
CONFIRM = {"en": "Remove Handrail? [y/N] ", "zh": "确定移除 Handrail？[y/N] "}
NEEDS_YES = {
    "en": "Nothing was changed. To go ahead, run `python3 .claude/handrail remove --yes`.",
    "zh": "尚未改动任何文件。确认移除请运行 `python3 .claude/handrail remove --yes`。",
}
FAILED = {
    "en": "Could not finish: {error}. Fix that and run this again.",
    "zh": "未能完成：{error}。请处理后重新运行。",
}
SAVES = {
    "en": "The uncommitted work that the guard saved stays in git. List it with `git for-each-ref {refs}`.",
    "zh": "守卫保存过的未提交改动仍留在 git 中，可用 `git for-each-ref {refs}` 查看。",
}
CHECKPOINTS = {
    "en": "Saved work stays in {folder}. Install Handrail again to restore from it, or delete that folder.",
    "zh": "保存的改动仍留在 {folder}。重新安装 Handrail 即可从中恢复，不需要则删除该目录。",
}
DONE = {
    "en": "READY Handrail is removed. Restart any Claude Code session that is open here.",
    "zh": "READY 已移除 Handrail。请重启在此仓库中打开的 Claude Code 会话。",
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail remove", description=project.say(DESCRIPTION))
    parser.add_argument("-y", "--yes", action="store_true", help=project.say(YES))
    confirmed = parser.parse_args(arguments).yes
    project.root = os.path.dirname(project.home)  # not a worktree that the command was typed in
    try:
        record = Record.of(project)
        if not record.files:
            raise Refusal(project.say(NO_RECORD, path=RECORD))
        untouched, edited = _sorted_files(project, record)
        settings = _unmerged_settings(project, record)
        kept = [project.say(KEPT), *(f"  {path}" for path in edited)] if edited else []
        if not confirmed:
            _confirm(project, "\n".join([project.say(PLAN, count=len(untouched) + 1), *kept]))
        # The hooks are unwired before their scripts go, and this command goes last, so that it can be run again.
        apply(project.root, {**settings, **_without_our_git_lines(project, record)}, empty_folders=record.empty_folders)
        has_checkpoints = os.path.isdir(os.path.join(project.checkpoints, RECORDS))
        _clear_state(project)
        last = sorted(untouched, key=lambda path: path.startswith(".claude/handrail/"))
        apply(project.root, dict.fromkeys([*last, RECORD]), empty_folders=record.empty_folders)
    except OSError as error:
        raise Refusal(project.say(FAILED, error=error)) from None
    has_saves = git.run(project.root, "for-each-ref", "--count=1", SAVED_WORK)
    notes = [project.say(CHECKPOINTS, folder=project.checkpoints)] if has_checkpoints else []
    notes += [project.say(SAVES, refs=SAVED_WORK)] if has_saves else []
    print(project.say(DONE), *kept, *notes, sep="\n")
    for folder in unpacked_copies(project.root):  # last, since this code runs from one
        shutil.rmtree(folder, ignore_errors=True)
    return 0


def _sorted_files(project: Project, record: Record) -> tuple[list[str], list[str]]:
    """Our files that are still there: those as we left them, and those that the team wrote in."""
    untouched: list[str] = []
    edited: list[str] = []
    for path, shipped in record.files.items():
        content = read_bytes(os.path.join(project.root, path))
        if content is not None and is_inside(project.root, path):
            (untouched if path == ARCHIVE or checksum(content) == shipped else edited).append(path)
    # The answers describe an install, so they go with it even if someone changed one by hand.
    answers = read_bytes(os.path.join(project.root, record.answers_file)) or b""
    if holds_our_answers(answers) and is_inside(project.root, record.answers_file):
        untouched.append(record.answers_file)
    notes = [f"{path.removesuffix('SKILL.md')}team.md" for path in record.files if path.endswith("/SKILL.md")]
    edited += [path for path in notes if os.path.isfile(os.path.join(project.root, path))]
    return untouched + _baselines(project), sorted(edited)


def _baselines(project: Project) -> list[str]:
    """What `crud` remembers of each table, which nothing else can use. The modules that it generated are the team's."""
    files = glob.glob(os.path.join(glob.escape(project.root), BASELINES, "*.json"))
    ours = [file for file in files if read_object(file, []).keys() >= {"version", "module", "route", "parts"}]
    return [os.path.relpath(file, project.root) for file in ours if is_inside(project.root, file)]


def _unmerged_settings(project: Project, record: Record) -> Changes:
    paths = [path for path in record.settings if is_inside(project.root, path)]
    return {path: settings_merge.merged(project, path, record.settings[path], {})[0] for path in paths}


def _without_our_git_lines(project: Project, record: Record) -> Changes:
    paths = [path for path in record.git_files if is_inside(project.root, path)]
    return {path: without_our_lines(read_bytes(os.path.join(project.root, path)) or b"") or None for path in paths}


def _confirm(project: Project, plan: str) -> None:
    if not sys.stdin.isatty():
        raise Refusal(f"{plan}\n{project.say(NEEDS_YES)}", "NEED_INPUT")
    try:
        reply = input(f"{plan}\n{project.say(CONFIRM)}")
    except (EOFError, KeyboardInterrupt):
        reply = ""
    if reply.strip().lower() not in ("y", "yes", "是"):
        raise Refusal(project.say(NEEDS_YES), "NEED_INPUT")


def _clear_state(project: Project) -> None:
    """Everything that git never held, except saved work."""
    for folder in {project.state, state.in_project(project.home)}:
        for entry in os.scandir(folder) if os.path.isdir(folder) else ():
            if not entry.is_dir(follow_symlinks=False):
                os.remove(entry)
            elif entry.name != os.path.basename(project.checkpoints):
                shutil.rmtree(entry)
        with contextlib.suppress(OSError):
            os.rmdir(folder)
