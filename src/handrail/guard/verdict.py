"""From findings to one verdict, and its record."""

from __future__ import annotations

from ..core import journal
from .case import ASK, DENY, NAMED_AT_MOST
from .redaction import redacted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .case import Case, Finding, Rule

HEADINGS = {
    DENY: {"en": "Handrail refuses this ({rule}): {reason}", "zh": "Handrail 已拒绝（{rule}）：{reason}"},
    ASK: {"en": "Handrail asks first ({rule}): {reason}", "zh": "Handrail 请你先确认（{rule}）：{reason}"},
}
SUBJECT = {"en": "About: {text}", "zh": "涉及：{text}"}
LOSS = {"en": "Would be lost: {text}", "zh": "将会丢失：{text}"}
INSTEAD = {"en": "Safer: {text}", "zh": "更稳妥的做法：{text}"}
SAVED = {
    "en": "The uncommitted work is saved; `handrail undo {id}` brings it back.",
    "zh": "未提交的改动已保存，可用 `handrail undo {id}` 恢复。",
}
SAVED_STAGED = {
    "en": "What was staged differs from it, and is saved as {id}.",
    "zh": "暂存区中的版本与之不同，已另存为 {id}。",
}
NOT_SAVED = {
    "en": "Handrail has no copy of {count} file{s} (too large, secret, or outside git): {names}",
    "zh": "有 {count} 个文件 Handrail 没有保存副本（过大、含机密或不在 git 仓库中）：{names}",
}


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
    if case.at_risk and not (verdict and verdict.decision == DENY):
        notes = _save_work(case, redacted(subject))
        if verdict:
            verdict.message = "\n".join([verdict.message, *notes])
    if verdict:
        journal.record(project, "guard", rule=verdict.rule, decision=verdict.decision, command=redacted(subject))
    return verdict


def _save_work(case: Case, command: str) -> list[str]:
    """Returns what to tell the user about it."""
    from .saving import save, save_staged
    from .worktrees import checkouts_of, holder_of

    checkouts = checkouts_of(case.project.root)
    by_checkout: dict[str | None, list[str]] = {}
    for path in case.at_risk:
        by_checkout.setdefault(holder_of(path, checkouts), []).append(path)
    notes, unsaved = [], by_checkout.get(None, [])
    for top in filter(None, by_checkout):
        staged_id = save_staged(top, by_checkout[top], command) if case.drops_staged else None
        id, left_out = save(top, by_checkout[top], command)
        notes += [case.project.say(text, id=each) for text, each in ((SAVED, id), (SAVED_STAGED, staged_id)) if each]
        unsaved += left_out
    if unsaved:
        notes.append(case.counted(NOT_SAVED, [case.named(path) for path in dict.fromkeys(unsaved)]))
    return notes


def _paragraph(case: Case, rule: Rule, findings: list[Finding]) -> str:
    say = case.project.say
    subjects = [subject for subject in dict.fromkeys(finding.subject for finding in findings) if subject]
    losses = [loss for loss in dict.fromkeys(finding.loss for finding in findings) if loss]
    lines = [say(HEADINGS[case.policy.decision(rule)], rule=rule.id, reason=say(rule.reason))]
    if subjects:
        lines.append(say(SUBJECT, text=case.listed([redacted(subject) for subject in subjects])))
    lines += [say(LOSS, text=loss) for loss in losses[:NAMED_AT_MOST]]
    return "\n".join([*lines, say(INSTEAD, text=say(rule.instead))])
