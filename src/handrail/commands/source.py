"""`handrail source`: unpack runtime.zip, so that someone can read the code that the hooks run."""

from __future__ import annotations

import argparse
import os
import tempfile

from ..core.errors import Refusal
from ..core.files import write_whole
from ..core.project import Project
from ..installation.packing import installed_members, version_of

DESCRIPTION = {
    "en": "Unpack the source of .claude/handrail/runtime.zip for reading. Editing it changes nothing.",
    "zh": "解压 .claude/handrail/runtime.zip 的源码以供审查；修改解压出的文件不会生效。",
}
FOLDER = {"en": "a new or empty folder (default: a temporary one)", "zh": "新目录或空目录（默认使用临时目录）"}
IN_USE = {"en": "{folder} is not an empty folder. Name another.", "zh": "{folder} 不是空目录，请换一个。"}
FAILED = {"en": "Could not unpack: {error}", "zh": "解压失败：{error}"}
DONE = {
    "en": "READY Unpacked {count} files of version {version} into {folder}",
    "zh": "READY 已将版本 {version} 的 {count} 个文件解压到 {folder}",
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail source", description=project.say(DESCRIPTION))
    parser.add_argument("folder", nargs="?", help=project.say(FOLDER))
    folder = parser.parse_args(arguments).folder
    members = installed_members(project)
    try:
        folder = folder or tempfile.mkdtemp(prefix="handrail-source-")
        if os.path.lexists(folder) and (not os.path.isdir(folder) or os.listdir(folder)):
            raise Refusal(project.say(IN_USE, folder=folder))
        for name, content in members.items():
            write_whole(os.path.join(folder, name), content)
    except OSError as error:
        raise Refusal(project.say(FAILED, error=error)) from None
    print(project.say(DONE, count=len(members), version=version_of(members), folder=folder))
    return 0
