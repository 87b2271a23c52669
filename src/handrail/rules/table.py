"""The proofs of a draft, as the person who must accept it reads them."""

from __future__ import annotations

from typing import Any

from ..checks.report import SEVERITY
from ..core.project import Project
from ..core.text_table import table
from .proof import Proof, stopped_by_errors

SHOWN = 3  # places or commits for one rule
SUBJECT_LENGTH = 60

PROVED = {"en": "Rules proved: {proved} of {count}.", "zh": "{count} 条规则中有 {proved} 条通过验证。"}
HISTORY = {
    "en": " Their errors would have stopped {stopped} of the last {commits} commits.",
    "zh": "其中的错误级规则会拦下最近 {commits} 次提交中的 {stopped} 次。",
}
COLUMNS = {"en": "rule|acts as|keep|break|commits|says", "zh": "规则|生效方式|遵守|违反|提交|内容"}
OUTCOMES = {
    **SEVERITY,
    "failed": {"en": "FAILED", "zh": "未通过"},
    "ask": {"en": "guard asks", "zh": "守卫询问"},
    "deny": {"en": "guard refuses", "zh": "守卫拒绝"},
    "review": {"en": "for the reviewer", "zh": "交给评审"},
}
DOUBT = {"en": "Only a warning: {doubt}.", "zh": "只作为警告：{doubt}。"}
BREAKS = {"en": "Broken at: {places}", "zh": "违反之处：{places}"}
STOPPED = {"en": "Would have stopped: {commits}", "zh": "会被拦下的提交：{commits}"}
NO_PLACE = {
    "en": "It is about nothing that exists today. Check its globs and patterns.",
    "zh": "现有代码中没有它适用的位置，请检查其路径模式和正则表达式。",
}


def outcome(proof: Proof) -> str:
    if proof.faults:
        return "failed"
    if proof.rule["match"]:
        return "error" if proof.is_error else "warning"
    return str(proof.rule.get("decision", "review"))


def for_people(project: Project, proofs: list[Proof], commits_read: int) -> str:
    summary = project.say(PROVED, proved=sum(not proof.faults for proof in proofs), count=len(proofs))
    if commits_read:
        summary += project.say(HISTORY, stopped=stopped_by_errors(proofs), commits=commits_read)
    rows = [project.say(COLUMNS).split("|"), *(_row(project, proof) for proof in proofs)]
    notes = ["\n  ".join([proof.id, *lines]) for proof in proofs if (lines := _notes(project, proof))]
    return "\n\n".join(filter(None, [summary, table(rows), "\n".join(notes)]))


def for_programs(proof: Proof) -> dict[str, Any]:
    counts = {"kept": proof.kept, "breaks": proof.breaks, "stopped": [commit.id for commit in proof.stopped]}
    return {"id": proof.id, "outcome": outcome(proof), "faults": proof.faults, "doubt": proof.doubt, **counts}


def _row(project: Project, proof: Proof) -> list[str]:
    is_counted = not proof.faults and proof.rule["match"]
    counts = [str(count) if is_counted else "-" for count in (proof.kept, len(proof.breaks), len(proof.stopped))]
    return [proof.id, project.say(OUTCOMES[outcome(proof)]), *counts, " ".join(proof.rule.get("reason", "").split())]


def _notes(project: Project, proof: Proof) -> list[str]:
    if proof.faults:
        return proof.faults
    notes = [project.say(DOUBT, doubt=proof.doubt)] if proof.doubt else []
    if (proof.rule["match"] or "files" in proof.rule) and not proof.kept and not proof.breaks:
        notes.append(project.say(NO_PLACE))
    if proof.breaks:
        notes.append(project.say(BREAKS, places=_some(proof.breaks)))
    if proof.stopped:
        commits = [f"{commit.id[:8]} {commit.subject[:SUBJECT_LENGTH]}" for commit in proof.stopped]
        notes.append(project.say(STOPPED, commits=_some(commits)))
    return notes


def _some(items: list[str]) -> str:
    return "; ".join(items[:SHOWN]) + (f" (+{len(items) - SHOWN})" if len(items) > SHOWN else "")
