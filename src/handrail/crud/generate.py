"""One table's run: each part's plan, the checks on the whole, and the answer."""

from __future__ import annotations

import difflib
from argparse import Namespace
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..core.errors import Refusal
from ..core.project import Project
from . import describe
from .baseline import Baseline
from .changes import Changes
from .entity import Entity
from .planning import Planner
from .tables import Schema
from .target import Guided

TAKEN = {
    "en": "Nothing was written: these files exist and were not generated for this table. Extend them by hand, or "
    "choose another --name or --module.\n{paths}",
    "zh": "未写入任何文件：下列文件已存在，且不是为这张表生成的。"
    "请直接修改它们，或用 --name、--module 另选名称或位置。\n{paths}",
}
DISPLACED = {
    "en": "Nothing was written: this table's module would be generated in a new place, beside these older files. "
    "Keep its earlier --name and --module, or remove these files and their registrations first.\n{paths}",
    "zh": "未写入任何文件：这张表的模块将生成到新位置，与下列旧文件并存。"
    "请沿用之前的 --name 和 --module，或先删除这些文件及其注册代码。\n{paths}",
}
CONFLICTS = {
    "en": "Nothing was written: hand edits and the table's changes touch the same lines of these files. Run again "
    "with --conflict-markers to write both versions, then resolve them.\n{paths}",
    "zh": "未写入任何文件：下列文件中，手工修改与表结构变更落在了同一处。可加上 --conflict-markers 重新运行，"
    "写入双方的内容后再解决冲突。\n{paths}",
}
ASSUMED = {
    "en": "These statements are conditional or out of order, and were taken to have run: {places}",
    "zh": "以下语句带有条件或先后顺序不明，已按执行过处理：{places}",
}
LEFT_OUT = {
    "en": "Clients can neither read nor set {columns}: secrets and types such as blobs need rules of their own.",
    "zh": "客户端无法读写 {columns}：机密字段和二进制等类型需要单独编写处理逻辑。",
}
IN_SECONDS = {
    "en": "The service stamps {columns} with seconds since 1970. Change that if existing rows hold milliseconds.",
    "zh": "服务层向 {columns} 写入的是秒级时间戳；如果已有数据是毫秒，请相应修改。",
}
WRITTEN = {"en": "{table} ({source}) is served at {route}", "zh": "{table}（{source}）的接口路径为 {route}"}
CALLED = {
    "en": "The pages of {table} ({source}) call {route}, which this run does not serve",
    "zh": "{table}（{source}）的页面会调用 {route}，本次未生成该接口",
}
GENERATED = {"en": "{table} ({source}) has its module", "zh": "已生成 {table}（{source}）的模块"}
PREVIEW = {"en": "Dry run: nothing was written.", "zh": "这只是预览，未写入任何文件。"}
NOT_GENERATED = {"en": "The {part} part was not generated: {reason}.", "zh": "未生成 {part} 部分：{reason}。"}
FOLLOW = {"en": "Follow:", "zh": "请参照："}
ADD = {"en": "Add these dependencies to the {part} part: {names}", "zh": "请为 {part} 部分添加这些依赖：{names}"}
VERIFY = {"en": "Verify with: {command}", "zh": "验证命令：{command}"}


@dataclass
class Answer:
    status: str
    table: str
    route: str = ""
    is_served: bool = False  # by a back end that this run generated
    written: bool = False
    files: list[dict[str, str]] = field(default_factory=list)
    dependencies: dict[str, list[str]] = field(default_factory=dict)  # by part
    notes: list[str] = field(default_factory=list)
    verify: list[str] = field(default_factory=list)
    guided: list[dict[str, Any]] = field(default_factory=list)
    diff: str = ""


def generate(project: Project, schema: Schema, entity: Entity, baseline: Baseline, options: Namespace) -> Answer:
    table, planner = entity.table, Planner(project, schema, entity, baseline, options)
    answer = Answer("READY", table.name)
    changes = Changes(project, baseline, restore=options.restore)
    for name, stack in planner.parts.items():
        try:
            plan = planner.plan(name)
        except Guided as guided:
            answer.guided.append({"part": name, "stack": stack, **planner.advice(name, guided)})
            if not changes.actions:  # pages would call an API that is yet to be designed
                return replace(answer, status="GUIDED")
            continue
        changes.add(name, plan)
        answer.route = baseline.route = planner.route
        answer.is_served = answer.is_served or name == "backend"
        answer.dependencies[name] = plan.dependencies
        answer.notes += plan.notes
        answer.verify += [plan.verify] if plan.verify not in ("", *answer.verify) else []
    if taken := changes.having("taken"):
        raise Refusal(project.say(TAKEN, paths="\n".join(taken)), "NEED_INPUT")
    if changes.displaced:
        raise Refusal(project.say(DISPLACED, paths="\n".join(changes.displaced)), "NEED_INPUT")
    if (conflicts := changes.having("conflict")) and not (options.conflict_markers or options.dry_run):
        raise Refusal(project.say(CONFLICTS, paths="\n".join(conflicts)), "NEED_INPUT")
    answer.files = [{"path": path, "action": action} for path, action in changes.actions.items()]
    answer.notes += changes.by_hand
    is_built_in = not baseline.learned
    if (hidden := entity.having("secret", "unsupported")) and is_built_in:
        answer.notes.append(project.say(LEFT_OUT, columns=", ".join(field.column.name for field in hidden)))
    wide = [field.column.name for field in entity.having("created_at", "updated_at") if field.kind == "long"]
    if wide and answer.is_served and is_built_in:
        answer.notes.append(project.say(IN_SECONDS, columns=", ".join(wide)))
    if table.assumed:
        answer.notes.append(project.say(ASSUMED, places=", ".join(dict.fromkeys(table.assumed))))
    if options.dry_run:
        answer.diff = _diff(changes)
    else:
        changes.write()
    return replace(answer, written=not options.dry_run)


def as_data(answer: Answer, entity: Entity) -> dict[str, Any]:
    dependencies = [name for names in answer.dependencies.values() for name in names]
    return {**asdict(answer), "dependencies": dependencies, "tables": {answer.table: describe.as_data(entity)}}


def as_text(project: Project, answer: Answer, entity: Entity) -> str:
    lines = []
    if answer.files:
        heading = (WRITTEN if answer.is_served else CALLED) if answer.route else GENERATED
        lines.append(project.say(heading, table=answer.table, source=entity.table.source, route=answer.route))
        lines += [] if answer.written else [project.say(PREVIEW)]
    lines += [f"  {file['action']:<9} {file['path']}" for file in answer.files]
    lines += [
        project.say(ADD, part=part, names=", ".join(names)) for part, names in answer.dependencies.items() if names
    ]
    lines += [f"- {note}" for note in answer.notes]
    lines += [project.say(VERIFY, command=command) for command in answer.verify]
    for guided in answer.guided:
        lines.append(project.say(NOT_GENERATED, part=guided["part"], reason=guided["reason"]))
        lines += [project.say(FOLLOW), *(f"  {path}" for path in guided["examples"])] if guided["examples"] else []
    lines += filter(None, dict.fromkeys(guided["next"] for guided in answer.guided))
    lines += describe.as_lines(entity) if answer.guided else []
    return "\n".join([*lines, answer.diff]).rstrip()


def _diff(changes: Changes) -> str:
    """What would change in the files that exist."""
    lines: list[str] = []
    for path, text in changes.texts.items():
        if (old := changes.stored(path)) is not None:
            lines += difflib.unified_diff(old.splitlines(), text.splitlines(), path, path, lineterm="", n=1)
    return "\n".join(lines)
