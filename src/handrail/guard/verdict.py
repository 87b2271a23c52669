"""From findings to one verdict, and its record."""

from __future__ import annotations

from ..core import journal
from .case import NAMED_AT_MOST
from .redaction import redacted
from .rule import ASK, DENY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .case import Case, Finding
    from .rule import Rule

HEADINGS = {
    DENY: {"en": "Handrail refuses this ({rule}): {reason}", "zh": "Handrail 已拒绝（{rule}）：{reason}"},
    ASK: {"en": "Handrail asks first ({rule}): {reason}", "zh": "Handrail 请你先确认（{rule}）：{reason}"},
}
SUBJECT = {"en": "About: {text}", "zh": "涉及：{text}"}
LOSS = {"en": "Would be lost: {text}", "zh": "将会丢失：{text}"}
INSTEAD = {"en": "Safer: {text}", "zh": "更稳妥的做法：{text}"}
FOUND_IN = {"en": "Found in: {text}", "zh": "出自：{text}"}


class Verdict:
    def __init__(self, decision: str, rule: str, message: str) -> None:
        self.decision = decision
        self.rule = rule
        self.message = message


def verdict_of(case: Case) -> Verdict | None:
    """Approving a command approves all of it, so the message tells of each rule that objects."""
    decide = case.policy.decision
    by_rule: dict[Rule, list[Finding]] = {}
    for finding in case.findings:
        by_rule.setdefault(finding.rule, []).append(finding)
    rules = [rule for rule in by_rule if decide(rule) == DENY] or [rule for rule in by_rule if decide(rule) == ASK]
    if not rules:
        return None
    message = "\n\n".join(_paragraph(case, rule, by_rule[rule]) for rule in rules)
    return Verdict(decide(rules[0]), rules[0].id, message)


def pronounce(case: Case, subject: str) -> Verdict | None:
    project, verdict = case.project, verdict_of(case)
    if verdict:
        journal.record(project, "guard", rule=verdict.rule, decision=verdict.decision, command=redacted(subject))
    return verdict


def _paragraph(case: Case, rule: Rule, findings: list[Finding]) -> str:
    say = case.project.say
    subjects = [subject for subject in dict.fromkeys(finding.subject for finding in findings) if subject]
    losses = [loss for loss in dict.fromkeys(finding.loss for finding in findings) if loss]
    lines = [say(HEADINGS[case.policy.decision(rule)], rule=rule.id, reason=say(rule.reason))]
    if subjects:
        lines.append(say(SUBJECT, text=case.listed([redacted(subject) for subject in subjects])))
    if scripts := [script for script in dict.fromkeys(finding.found_in for finding in findings) if script]:
        lines.append(say(FOUND_IN, text=case.listed(scripts)))
    lines += [say(LOSS, text=loss) for loss in losses[:NAMED_AT_MOST]]
    return "\n".join([*lines, say(INSTEAD, text=say(rule.instead))])
