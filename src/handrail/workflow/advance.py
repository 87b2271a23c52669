"""`dev next`: a step is left on evidence, never on the model's word."""

from __future__ import annotations

import os

from ..core import journal, notes
from ..core.file_kinds import is_document, is_test
from . import access, early, own_work, placement, report, reviewing, spec, steps, tree
from .conversation import NO_TESTS, open_question
from .report import Outcome
from .steps import CLARIFY, DESIGN, DOCS, SKIPPABLE, STEPS, VERIFY
from .verify import test_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from ..core.session import Session
    from .feature import Feature

NO_SECTION = {
    "en": "{spec} needs a section `## {heading}` of at least a few sentences.",
    "zh": "{spec} 需要一节 `## {heading}`，至少写上几句话。",
}
SHOW_DESIGN = {
    "en": "Show the user the design in {spec}, ask in plain text whether to build it, and end your turn. Only "
    "their typed reply opens the next step. If they want changes, make them and ask again. Then run "
    "`handrail dev next`.",
    "zh": "把 {spec} 中的设计展示给用户，用文字询问是否照此实现，然后结束本轮。"
    "只有用户输入的答复才能开启下一步。如果用户要求修改，改完后再问一次。之后运行 `handrail dev next`。",
}
NO_WORK = {
    "en": "No file of step {step} ({title}) has changed. Do that step, or, if the feature needs none of it, run "
    '`handrail dev next --skip "<reason>"`.',
    "zh": "第 {step} 步（{title}）还没有任何文件改动。请先完成；如果该功能不涉及这一步，运行 `handrail dev next "
    '--skip "<原因>"`。',
}
NOT_VERIFIED = {
    "en": "`handrail dev verify` has not passed on the source as it is now. Run it.",
    "zh": "当前的源码还没有通过 `handrail dev verify`，请运行它。",
}
ASK_ABOUT_TESTS = {
    "en": "The checks pass, but this project has no test command, so nothing was tested. Ask the user to put one in "
    '.claude/handrail.json ("dev": {{"test_command": "…"}}) or to say that you may go on untested, and end your turn.',
    "zh": "检查规则已通过，但本项目没有测试命令，因此什么都没测。请让用户在 .claude/handrail.json 中填写"
    '（"dev": {{"test_command": "…"}}），或明确同意不测试就继续，然后结束本轮。',
}
NO_NEW_TEST = {
    "en": "This feature has added or changed no test. Test its requirements the way this project tests such code. "
    'If the project does not, run `handrail dev waive "<reason>"`, which the user has to allow.',
    "zh": "这个功能没有新增或修改任何测试。请按本项目测试同类代码的方式为各条需求补上测试。"
    '如果本项目不测试这类代码，运行 `handrail dev waive "<原因>"`，由用户确认。',
}
NO_NOTES = {"en": "Record the feature in {notes} first.", "zh": "请先在 {notes} 中记录这个功能。"}
CANNOT_SKIP = {
    "en": "Only the database, back-end and front-end steps can be skipped, and only with a reason.",
    "zh": "只有数据库、后端和前端三步可以跳过，而且必须写明原因。",
}
SKIPPED = {"en": "Step {step} ({title}) was skipped: {reason}", "zh": "已跳过第 {step} 步（{title}）：{reason}"}
UNREVIEWED = {"en": "The design was not reviewed: the run was unattended.", "zh": "设计未经确认：本次为无人值守运行。"}
UNTESTED = {"en": "No tests were run: the project has no test command.", "zh": "未运行测试：项目没有测试命令。"}
FINISHED = {
    "en": "/dev “{feature}” is finished. Tell the user what was built, and that {spec} belongs in the same commit.",
    "zh": "/dev“{feature}”已完成。请告诉用户做了什么，并提醒 {spec} 要和代码一起提交。",
}


def advance(session: Session, feature: Feature, skip: str | None = None) -> Outcome:
    project = session.project
    if feature.asked and feature.asked == feature.replied:
        feature.answered, feature.asked = feature.asked, ""
    if objection := early.objection(project, feature):
        return Outcome("ERROR", objection, feature)
    if skip is None:
        if lacking := _lacking(project, feature):
            if lacking.status == "NEED_INPUT":  # no Stop follows if the user interrupts the turn to answer
                feature.shown = open_question(project, feature)
            feature.save(project)
            return lacking
        _record_waiver(project, feature)
    elif feature.step in SKIPPABLE and skip.strip():
        feature.skipped[str(feature.step)] = skip
        title = project.say(STEPS[feature.step].title)
        spec.add_record(project, feature, project.say(SKIPPED, step=feature.step, title=title, reason=skip))
    else:
        return Outcome("ERROR", project.say(CANNOT_SKIP), feature)
    if feature.step == DOCS:
        feature.drop(project)
        journal.record(project, "dev", event="finished")
        return Outcome("READY", project.say(FINISHED, feature=feature.title, spec=feature.spec), feature, finished=True)
    feature.early = {}
    feature.step = next(number for number in steps.present(project) if number > feature.step)
    feature.save(project)
    return Outcome("READY", report.instructions(project, session.catalog, feature), feature)


def _lacking(project: Project, feature: Feature) -> Outcome | None:
    def answer(status: str, text: dict[str, str], **values: object) -> Outcome:
        return Outcome(status, project.say(text, **report.places(project, feature), **values), feature)

    if feature.step in (CLARIFY, DESIGN):
        for heading in (spec.REQUIREMENTS, spec.DESIGN)[: feature.step]:
            if not spec.section(project, feature, heading):
                return answer("ERROR", NO_SECTION, heading=project.say(heading))
        if feature.step == DESIGN and not feature.unattended and feature.answered != spec.design_mark(project, feature):
            return answer("NEED_INPUT", SHOW_DESIGN)
        return None
    files = tree.differences(project.root, feature.base)
    own = own_work.paths(project, feature, files)
    changed = [path for path in own if files.get(path, "") != feature.at_start.get(path, "")]
    if feature.step in SKIPPABLE:
        if work := [path for path in changed if feature.step in placement.work_of(project, path)]:
            feature.at_start.update((path, files.get(path, "")) for path in work)  # one change proves one step
            feature.built = sorted({*feature.built, *work})
            return None
        return answer("ERROR", NO_WORK, step=feature.step, title=project.say(STEPS[feature.step].title))
    if feature.step == VERIFY:
        built, base = sorted({*changed, *feature.built}), own_work.base_of(project, feature)
        if objection := access.objection(project, feature, built, base):
            return Outcome("ERROR", objection, feature)
        has_test = any(is_test(path) and os.path.exists(os.path.join(project.root, path)) for path in changed)
        if test_command(project) and not (has_test or feature.needs_no_test):
            return answer("ERROR", NO_NEW_TEST)
        if not (feature.reviewed or all(map(is_document, built))):
            return Outcome("GUIDED", reviewing.request(project, feature, built, base), feature)
    if feature.verified != tree.verification(files, test_command(project)):
        feature.step = VERIFY
        return answer("ERROR", NOT_VERIFIED)
    if not (test_command(project) or feature.unattended or feature.answered == NO_TESTS):
        return answer("NEED_INPUT", ASK_ABOUT_TESTS)
    if feature.step == DOCS and not any(map(notes.is_note, changed)):
        return answer("ERROR", NO_NOTES)
    return None


def _record_waiver(project: Project, feature: Feature) -> None:
    if feature.step == DESIGN and feature.answered != spec.design_mark(project, feature):
        spec.add_record(project, feature, project.say(UNREVIEWED))
    if feature.step == DOCS and not test_command(project):
        spec.add_record(project, feature, project.say(UNTESTED))
