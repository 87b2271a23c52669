"""The proofs of a draft, as the person who must accept it reads them."""

from __future__ import annotations

from typing import Any

from ..checks.report import SEVERITY
from ..core.project import Project
from ..core.text_table import table
from .proof import Break, Proof, stopped_by_errors

SHOWN = 3  # places or commits for one rule, unless it was asked for by its id
SUBJECT_LENGTH, CODE_LENGTH = 40, 100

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
BREAKS = {"en": "Broken at:", "zh": "违反之处："}
STOPPED = {"en": "Would have stopped:", "zh": "会被拦下的提交："}
SETTLED = {
    "en": "It would have stopped only old commits, and nothing breaks it today, so they do not count against it.",
    "zh": "它会拦下的都是较早的提交，现有代码也没有违反之处，因此这些提交不影响它的级别。",
}
MORE = {"en": "{count} more: `handrail rules prove {id}`", "zh": "还有 {count} 处：`handrail rules prove {id}`"}
FILES = {"en": "{count} files", "zh": "{count} 个文件"}
ADD_INSTEAD = {
    "en": 'Files were counted. Add "instead" to count the uses of the right way.',
    "zh": '目前按文件计数。加上 "instead" 即可统计正确写法的使用次数。',
}
ADD_IN_EACH = {
    "en": 'Any one file of "defined_in" satisfies it, but today each has every name. If all must, add "in_each": true.',
    "zh": '只要 "defined_in" 中任一文件有该名字就算通过，而目前每个文件都有。如果必须都有，请加上 "in_each": true。',
}
READ_THE_CODE = {
    "en": "Read the code quoted under each error. Where it is right as it stands, the rule would reject good work: "
    "allow that form, add it to the good examples, and prove again.",
    "zh": "请阅读每条错误级规则下引用的代码。如果那样写本来就是对的，这条规则会打回正确的改动："
    "请放行该写法，把它加入 good 示例，再验证一次。",
}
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
    return f"{summary}\n\n" + table([project.say(COLUMNS).split("|"), *(_row(project, proof) for proof in proofs)])


def details(project: Project, proofs: list[Proof], in_full: bool = False) -> str:
    return "\n".join("\n  ".join([proof.id, *lines]) for proof in proofs if (lines := _notes(project, proof, in_full)))


def advice(project: Project, proofs: list[Proof]) -> str:
    has_quotes = any(proof.is_error and not proof.is_settled for proof in proofs)
    return project.say(READ_THE_CODE) if has_quotes else ""


def for_programs(proof: Proof) -> dict[str, Any]:
    stopped = [commit.id for commit, _ in proof.stopped]
    counts = {"kept": proof.kept, "breaks": list(map(str, proof.breaks)), "stopped": stopped}
    return {"id": proof.id, "outcome": outcome(proof), "faults": proof.faults, "doubt": proof.doubt, **counts}


def _row(project: Project, proof: Proof) -> list[str]:
    is_counted = not proof.faults and proof.rule["match"]
    kept = project.say(FILES, count=proof.kept) if proof.counts_files else proof.kept
    counts = [str(count) if is_counted else "-" for count in (kept, len(proof.breaks), len(proof.stopped))]
    return [proof.id, project.say(OUTCOMES[outcome(proof)]), *counts, " ".join(proof.rule.get("reason", "").split())]


def _notes(project: Project, proof: Proof, in_full: bool) -> list[str]:
    if proof.faults:
        return proof.faults
    notes = [project.say(DOUBT, doubt=proof.doubt)] if proof.doubt else []
    if (proof.rule["match"] or "files" in proof.rule) and not proof.kept and not proof.breaks:
        notes.append(project.say(NO_PLACE))
    if proof.doubt and proof.counts_files and proof.rule["kind"] != "imports":
        notes.append(project.say(ADD_INSTEAD))
    if proof.could_be_in_each:
        notes.append(project.say(ADD_IN_EACH))
    if proof.is_settled and proof.stopped and not in_full:
        return [*notes, project.say(SETTLED)]
    places = list(map(_quoted, proof.breaks if in_full else _one_file_after_another(proof.breaks)))
    commits = [f"{one.id[:8]} {one.subject[:SUBJECT_LENGTH]}: {_quoted(place)}" for one, place in proof.stopped]
    for heading, items in ((BREAKS, places), (STOPPED, commits)):
        shown = items if in_full else items[:SHOWN]
        rest = [project.say(MORE, count=len(items) - len(shown), id=proof.id)] if shown != items else []
        notes += [project.say(heading), *(f"  {item}" for item in shown + rest)] if items else []
    return notes


def _one_file_after_another(breaks: list[Break]) -> list[Break]:
    """The first of each file comes before any second, so that a short list shows different cases."""
    first_lines = {place.path: place.line for place in reversed(breaks)}
    return sorted(breaks, key=lambda place: place.line != first_lines[place.path])


def _quoted(place: Break) -> str:
    return f"{place}  {place.code[:CODE_LENGTH]}".rstrip()
