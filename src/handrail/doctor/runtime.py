"""Handrail's own program: that it is what was installed, and that teammates get it along with the settings."""

from __future__ import annotations

import os
from pathlib import Path

from ..core import git
from ..core.archive import PACKAGE
from ..core.files import read_bytes
from ..installation.git_files import ignored
from ..installation.installed import FACTS, checksum, is_program
from ..installation.packing import ARCHIVE, Members, differences, unpacked, version_of
from .audit import Audit, Fault

CHANGED = Fault(
    "runtime-damaged",
    "error",
    "This file is not the one that was installed. => Run the install command again, which repairs it.",
    "这个文件与安装时的不一致。 => 重新运行安装命令即可修复。",
)
CHANGED_CACHE = Fault(
    "runtime-damaged",
    "error",
    "The unpacked copy that the hooks run differs from this archive in {name}. "
    "=> Delete {folder}; it is unpacked again when needed.",
    "钩子实际运行的解压副本与这个压缩包不一致（{name}）。 => 删除 {folder}，需要时会重新解压。",
)
NOT_SHARED = Fault(
    "scripts-ignored",
    "error",
    "{settings} is committed, but the rule {rule} keeps this file, which its hooks need, from teammates. "
    "=> Run the install command again, which adds the exception to .gitignore.",
    "{settings} 已提交，但规则 {rule} 忽略了钩子所需的这个文件，队友拿不到它。 "
    "=> 重新运行安装命令，它会在 .gitignore 中加上例外。",
)
PRIVATE = {
    "en": "Git ignores this setup ({rule}), so teammates and git worktrees get no hooks.",
    "zh": "git 忽略了这套配置（{rule}），队友和 git worktree 中都不会有钩子。",
}


def examine(audit: Audit) -> None:
    program = {path: shipped for path, shipped in audit.record.files.items() if is_program(path)}
    members = unpacked(read_bytes(str(audit.root / ARCHIVE)))
    for path, shipped in program.items():
        content = read_bytes(str(audit.root / path))
        found = version_of(members) if path == ARCHIVE else checksum(content or b"")
        if content is not None and found != shipped and path != FACTS:
            audit.report(CHANGED, path)
    if members:
        _cache(audit, members)
    _sharing(audit, list(program))


def _cache(audit: Audit, members: Members) -> None:
    folder = os.path.dirname(PACKAGE)
    if os.path.basename(folder) != version_of(members):  # running straight from the archive
        return
    if changed := differences(folder, members):
        audit.report(CHANGED_CACHE, ARCHIVE, name=changed[0], folder=folder)


def _sharing(audit: Audit, program: list[str]) -> None:
    root = os.path.realpath(audit.root)
    real = {Path(os.path.relpath(os.path.realpath(audit.root / path), root)).as_posix() for path in program}
    listed = git.run(root, "--literal-pathspecs", "ls-files", "-z", "--", *real, *audit.record.settings)
    tracked = (listed or "").split("\0")
    settings = [path for path in audit.record.settings if path in tracked]
    for path, rule in ignored(root, sorted(real.difference(tracked))).items():
        if settings:
            audit.report(NOT_SHARED, path, settings=settings[0], rule=rule)
        else:
            audit.remarks.append(audit.project.say(PRIVATE, rule=rule))
        break  # one rule usually covers them all
