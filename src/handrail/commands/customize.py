"""`handrail customize`: copy a built-in file out of runtime.zip. The project's copy is then used in its place."""

from __future__ import annotations

import argparse
import os

from ..core.errors import Refusal
from ..core.project import Project
from ..installation.applying import apply, is_inside
from ..installation.packing import built_in_files, installed_members, is_built_in

DESCRIPTION = {
    "en": "Copy a built-in CRUD template, or a skill's triggers.json or checks.json, into the project for editing. "
    "Updates merge Handrail's fixes into your copy; delete it to go back to the built-in one.",
    "zh": "把内置的 CRUD 模板或技能的 triggers.json、checks.json 复制到项目中以便修改。"
    "更新时会把 Handrail 的改动合并进你的副本；删除副本即恢复使用内置版本。",
}
NAME = {
    "en": "a file as the list shows it, or the end of its path; leave it out for the list",
    "zh": "列表中的文件名或其路径的结尾；省略则显示列表",
}
LISTING = {
    "en": "READY Name one of these to copy it out (* marks those that the project has a copy of):",
    "zh": "READY 指定以下文件之一即可复制出来（* 表示项目中已有副本）：",
}
UNKNOWN = {
    "en": "No built-in file is called {name}. Run `handrail customize` for the list.",
    "zh": "没有名为 {name} 的内置文件。运行 `handrail customize` 可查看列表。",
}
SEVERAL = {"en": "{name} could be any of these:\n{names}", "zh": "{name} 对应多个文件：\n{names}"}
OUTSIDE = {"en": "{path} leads outside the repository.", "zh": "{path} 指向仓库之外。"}
FAILED = {"en": "Could not write {path}: {error}", "zh": "无法写入 {path}：{error}"}
HAS_COPY = {"en": "READY Edit {path}, which is there already.", "zh": "READY 请编辑 {path}（副本已存在，未改动）。"}
COPIED = {
    "en": "READY Edit {path}. It is used from now on, in place of the built-in file.",
    "zh": "READY 请编辑 {path}。从现在起它将取代内置版本。",
}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail customize", description=project.say(DESCRIPTION))
    parser.add_argument("name", nargs="?", help=project.say(NAME))
    name = parser.parse_args(arguments).name
    root = os.path.dirname(project.home)
    files = {path: data for path, data in built_in_files(installed_members(project)).items() if is_built_in(path)}
    copies = [path for path in files if os.path.lexists(os.path.join(root, path))]
    if name is None:
        print(project.say(LISTING), *(f"{'*' if path in copies else ' '} {_short(path)}" for path in files), sep="\n")
        return 0
    path = _named(project, name, list(files))
    if path not in copies:
        if not is_inside(root, path):
            raise Refusal(project.say(OUTSIDE, path=path))
        try:
            apply(root, {path: files[path]})
        except OSError as error:
            raise Refusal(project.say(FAILED, path=path, error=error)) from None
    print(project.say(HAS_COPY if path in copies else COPIED, path=project.from_here(path)))
    return 0


def _named(project: Project, name: str, paths: list[str]) -> str:
    ending = "/" + name.replace("\\", "/").removeprefix("./").lower()
    fitting = [path for path in paths if f"/{path}".lower().endswith((ending, f"{ending}.jinja"))]
    if len(fitting) > 1:
        names = "\n".join(f"  {_short(path)}" for path in fitting)
        raise Refusal(project.say(SEVERAL, name=name, names=names), "NEED_INPUT")
    if not fitting:
        raise Refusal(project.say(UNKNOWN, name=name))
    return fitting[0]


def _short(path: str) -> str:
    return path.removeprefix(".claude/skills/").removeprefix(".claude/handrail/crud/stacks/")
