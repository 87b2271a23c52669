"""One table's run: each part's plan, the checks on the whole, and the answer."""

from __future__ import annotations

import difflib
import traceback
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..core.errors import Refusal
from ..core.project import Project
from . import describe, guidance
from .baseline import Baseline
from .changes import Changes
from .entity import Entity
from .model import Table
from .repository import Repository
from .target import Guided, Plan, Request, planner

NO_TEMPLATE = {"en": "there is no template for its stack ({stack})", "zh": "它的技术栈（{stack}）没有模板"}
NO_PARTS = {
    "en": "This project has no {part} to generate into. Choose a stack with `handrail update`, or use --describe.",
    "zh": "本项目没有可生成代码的部分（{part}）。请用 `handrail update` 选择技术栈，或改用 --describe。",
}
BROKEN = {"en": "The {stack} generator failed at {place}: {cause}", "zh": "{stack} 生成器在 {place} 出错：{cause}"}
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
    written: bool = False
    files: list[dict[str, str]] = field(default_factory=list)
    dependencies: dict[str, list[str]] = field(default_factory=dict)  # by part
    notes: list[str] = field(default_factory=list)
    verify: list[str] = field(default_factory=list)
    guided: list[dict[str, Any]] = field(default_factory=list)
    diff: str = ""


def generate(
    project: Project, tables: Mapping[str, Table], entity: Entity, baseline: Baseline, options: Namespace
) -> Answer:
    table = entity.table
    parts = {name: part for name, part in project.facts["parts"].items() if name in (options.only or [name])}
    if not parts:
        raise Refusal(project.say(NO_PARTS, part=", ".join(options.only or ["backend", "web", "mobile"])), "NEED_INPUT")
    # A run without the back end gives the front ends the path that the back end chose last time.
    route = "" if "backend" in parts else baseline.route
    answer = Answer("READY", table.name, route=route or f"/api/{entity.name.plural.kebab}")
    repository = Repository.at(project.root).without(baseline.files)
    changes = Changes(project, baseline, restore=options.restore)
    for name, part in parts.items():
        folder = "" if part["dir"] == "." else f"{part['dir']}/"
        is_first = not any(map(repository.exists, baseline.parts.get(name, ())))
        request = Request(
            project, repository, entity, tables, name, part["stack"], folder, answer.route, baseline.module, is_first
        )
        try:
            plan = _plan(request)
        except Guided as guided:
            examples = guidance.nearest_module(request) if guided.examples is None else guided.examples
            answer.guided.append({"part": name, "stack": part["stack"], "reason": str(guided), "examples": examples})
            if not changes.actions:  # pages would call an API that is yet to be designed
                return replace(answer, status="GUIDED", route="")
            continue
        changes.add(name, plan)
        answer.route = baseline.route = plan.route or answer.route
        answer.dependencies[name] = plan.dependencies
        answer.notes += plan.notes
        answer.verify += filter(None, [plan.verify])
    if taken := changes.having("taken"):
        raise Refusal(project.say(TAKEN, paths="\n".join(taken)), "NEED_INPUT")
    if changes.displaced:
        raise Refusal(project.say(DISPLACED, paths="\n".join(changes.displaced)), "NEED_INPUT")
    if (conflicts := changes.having("conflict")) and not (options.conflict_markers or options.dry_run):
        raise Refusal(project.say(CONFLICTS, paths="\n".join(conflicts)), "NEED_INPUT")
    answer.files = [{"path": path, "action": action} for path, action in changes.actions.items()]
    answer.notes += changes.by_hand
    if hidden := entity.having("secret", "unsupported"):
        answer.notes.append(project.say(LEFT_OUT, columns=", ".join(field.column.name for field in hidden)))
    wide = [field.column.name for field in entity.having("created_at", "updated_at") if field.kind == "long"]
    if wide and "backend" in parts:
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
        lines.append(project.say(WRITTEN, table=answer.table, source=entity.table.source, route=answer.route))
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
    lines += describe.as_lines(entity) if answer.guided else []
    return "\n".join([*lines, answer.diff]).rstrip()


def _plan(request: Request) -> Plan:
    project = request.project
    if request.part == "backend":
        guidance.require_no_own_generator(request)
    guidance.require_templates_fit(project, request.entity)
    try:
        if (plan := planner(request.stack)) is None:
            raise Guided(project.say(NO_TEMPLATE, stack=request.stack))
        return plan(request)
    except (Guided, Refusal):
        raise
    except Exception as error:  # teams edit templates and targets, so say where the mistake is
        frames = traceback.extract_tb(error.__traceback__)
        frame = next((each for each in reversed(frames) if "stacks" in each.filename), frames[-1])
        place = f"{project.relative(frame.filename) or frame.filename}:{frame.lineno}"
        raise Refusal(project.say(BROKEN, stack=request.stack, place=place, cause=repr(error))) from None


def _diff(changes: Changes) -> str:
    """What would change in the files that exist."""
    lines: list[str] = []
    for path, text in changes.texts.items():
        if (old := changes.stored(path)) is not None:
            lines += difflib.unified_diff(old.splitlines(), text.splitlines(), path, path, lineterm="", n=1)
    return "\n".join(lines)
