"""`dev waive`: the user lets a feature go without a test command that cannot pass, or without a test of its own."""

from __future__ import annotations

from . import spec
from .report import Outcome
from .steps import VERIFY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .feature import Feature

NOTHING_TO_WAIVE = {
    "en": "There is nothing to waive before step 6.",
    "zh": "第 6 步之前没有可豁免的内容。",
}
NO_REASON = {"en": "A waiver needs a reason, which goes into the spec.", "zh": "豁免必须写明原因，它会记入规格文档。"}
ONLY_THE_USER = {
    "en": "Only the user can waive this. Ask them to type `/dev waive <reason>`, and end your turn.",
    "zh": "只有用户才能豁免。请让用户输入 `/dev waive <原因>`，然后结束本轮。",
}
COMMAND_WAIVED = {
    "en": "`{command}` failed, and the user waived it: {reason}",
    "zh": "`{command}` 未通过，用户已豁免：{reason}",
}
TEST_WAIVED = {
    "en": "No test was added, and the user waived that: {reason}",
    "zh": "没有新增测试，用户已豁免：{reason}",
}
RECORDED = {
    "en": "Recorded in {spec}. Run `handrail dev {action}`.",
    "zh": "已记入 {spec}。请运行 `handrail dev {action}`。",
}


def waive(project: Project, feature: Feature, reason: str, *, is_allowed: bool) -> Outcome:
    command = feature.failed_command
    if feature.step < VERIFY:
        return Outcome("ERROR", project.say(NOTHING_TO_WAIVE), feature)
    if not reason.strip():
        return Outcome("ERROR", project.say(NO_REASON), feature)
    if not is_allowed:
        return Outcome("NEED_INPUT", project.say(ONLY_THE_USER), feature)
    spec.add_record(
        project, feature, project.say(COMMAND_WAIVED if command else TEST_WAIVED, command=command, reason=reason)
    )
    feature.waived_command, feature.failed_command = command or feature.waived_command, ""
    feature.needs_no_test, feature.asked = True, ""  # a test that cannot be run proves nothing
    feature.save(project)
    return Outcome("READY", project.say(RECORDED, spec=feature.spec, action="verify" if command else "next"), feature)
