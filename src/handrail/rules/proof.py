"""What the repository says about a drafted rule: its examples, the code as it stands, and the recent commits."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..checks import scope
from ..checks.checker import CPU_SECONDS, Checker, Finding
from ..checks.matching import pattern_matches
from ..checks.trees import Blobs, StoredTree, WorkingTree
from ..core.project import Project
from ..core.time_limit import TimeIsUp, time_limit
from ..rulebook.files import FILE_NAME, parse_rules
from ..rulebook.schema import parse_rule
from ..source.masking import Source
from .examples import NO_EXAMPLES, example_faults, lacks_examples
from .file_groups import SOURCE_SUFFIXES
from .history import Commit, commits, findings_by_commit
from .sources import NO_SOURCE, source_fault

if TYPE_CHECKING:
    from ..rulebook.schema import Matcher, Rule

COMMITS_READ = 200
BROKEN_SHARE_AT_MOST = 0.10
STOPPED_SHARE_AT_MOST = 0.02  # for all the errors of a draft together
KEPT_AT_LEAST = 5  # for a rule that nobody wrote down
SETTLED_AFTER_COMMITS = 50
KINDS_THAT_FIND_ONLY_BREAKS = ("pattern", "imports", "text")
KINDS_ABOUT_PATHS = ("placement", "companion", "generated")

BAD_ID = {"en": "write its id as one word, such as no-print", "zh": "id 应写成一个词，例如 no-print"}
SAME_ID = {"en": "an earlier rule of the draft has this id", "zh": "草稿中前面已有同名规则"}
MUCH_BROKEN = {"en": "{share:.0%} of the places break it", "zh": "{share:.0%} 的位置违反它"}
LITTLE_KEPT = {
    "en": "nobody wrote it down, and fewer than {least} places keep it",
    "zh": "没有成文依据，且遵守它的位置不足 {least} 处",
}
STOPS_COMMITS = {
    "en": "all errors together may stop {most} of the last {commits} commits, and this rule, which stops {count}, "
    "would take them over that. Narrow it or another, or use --insist if those commits were wrong",
    "zh": "所有错误级规则合计最多只能拦下最近 {commits} 次提交中的 {most} 次，而它拦下了 {count} 次，算上它就会超出。"
    "请收窄它或其他规则；如果那些提交确实有误，可用 --insist",
}


@dataclass
class Break:
    path: str
    line: int
    code: str  # that line; empty if it may hold a secret

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass
class Proof:
    id: str
    entry: Any  # as it was written
    rule: Rule = field(default_factory=dict)  # empty if the entry cannot be read
    faults: list[str] = field(default_factory=list)  # with any, the rule cannot be accepted
    kept: int = 0
    counts_files: bool = False  # `kept` counts files, since the rule does not say what the right way looks like
    breaks: list[Break] = field(default_factory=list)
    stopped: list[tuple[Commit, Break]] = field(default_factory=list)  # each commit, with its first finding
    is_settled: bool = False  # nothing breaks it today or lately, so what it stopped is older than the convention
    could_be_in_each: bool = False  # it asks for one of several files, and today each of them has what it asks for
    doubt: str = ""  # why it is only a warning, though drafted as an error

    @property
    def broken_share(self) -> float:
        return len(self.breaks) / ((self.kept + len(self.breaks)) or 1)

    @property
    def is_error(self) -> bool:
        return not self.faults and bool(self.rule["match"]) and self.rule["severity"] == "error" and not self.doubt


def prove(project: Project, entries: list[Any]) -> tuple[list[Proof], int]:
    """A proof for each entry, and the number of commits that were read."""
    tree = WorkingTree(project, touched=None)
    proofs: list[Proof] = []
    for number, entry in enumerate(entries, 1):
        proof = _tried(project, entry, number, tree)
        if any(proof.id.lower() == earlier.id.lower() for earlier in proofs):
            proof.faults.append(project.say(SAME_ID))
        proofs.append(proof)
    sound = {proof.id: proof for proof in proofs if not proof.faults}
    checker = Checker(project, [proof.rule for proof in sound.values()])
    _count_places(checker, sound, tree)
    past = commits(project.root, f"-{COMMITS_READ}") if checker.rules else []
    with Blobs(project.root) as blobs:
        for commit, findings in findings_by_commit(checker, past):
            for id, first in {finding.rule: finding for finding in reversed(_in_full_force(findings, sound))}.items():
                text = StoredTree(blobs, commit.id).text(first.path)
                sound[id].stopped.append((commit, _break_at(first, text)))
    for proof in sound.values():
        proof.could_be_in_each = _holds_in_each(project, proof, tree)
    for proof in sound.values():
        if proof.rule["match"] and proof.rule not in checker.rules:  # its pattern ran away on some file
            proof.faults += (fault for fault in checker.faults if f" {proof.id} " in fault)
    latest = {commit.id for commit in past[:SETTLED_AFTER_COMMITS]}
    for proof in sound.values():
        proof.is_settled = not proof.breaks and latest.isdisjoint(commit.id for commit, _ in proof.stopped)
    _grade(project, proofs, len(past))
    return proofs, len(past)


def stopped_by_errors(proofs: list[Proof]) -> int:
    return len({commit.id for proof in proofs if proof.is_error for commit, _ in proof.stopped})


def _tried(project: Project, entry: Any, number: int, tree: WorkingTree) -> Proof:
    proof = Proof(str(entry.get("id", f"#{number}")) if isinstance(entry, dict) else f"#{number}", entry)
    try:
        parse_rule(project.say, entry)
    except ValueError as error:
        proof.faults.append(str(error))
        return proof
    [proof.rule] = parse_rules(project.say, [entry], FILE_NAME, []).values()
    proof.id = proof.rule["id"]
    source = source_fault(project, proof.rule, tree) if "source" in proof.rule else project.say(NO_SOURCE)
    missing = project.say(NO_EXAMPLES) if lacks_examples(proof.rule) else None
    unnamable = None if re.fullmatch(r"[\w.-]+", proof.id) else project.say(BAD_ID)  # a waiver could not name it
    proof.faults += filter(None, [unnamable, source, missing, *example_faults(project, proof.rule, tree)])
    if proof.rule["kind"] in ("protected", "review") and "files" in proof.rule:
        proof.kept = len(tree.matching(proof.rule["files"]))
    return proof


def _count_places(checker: Checker, proofs: dict[str, Proof], tree: WorkingTree) -> None:
    for path in filter(checker.covers, tree.paths()):
        text = tree.text(path)
        places = checker.places(path, text, tree)
        for rule, _, place in places:
            proofs[rule["id"]].kept += not place.breaks
        findings = checker.findings(path, text, tree) if any(place.breaks for _, _, place in places) else []
        for rule, matcher in checker.rules_about(path, text):
            if "instead" in matcher:
                proofs[rule["id"]].kept += _uses(matcher, path, text)
            elif matcher["kind"] in KINDS_THAT_FIND_ONLY_BREAKS and "inside" not in matcher:
                proofs[rule["id"]].counts_files = True
                proofs[rule["id"]].kept += all(finding.rule != rule["id"] for finding in findings)
        for finding in _in_full_force(findings, proofs):
            proofs[finding.rule].breaks.append(_break_at(finding, text))


def _in_full_force(findings: list[Finding], proofs: dict[str, Proof]) -> list[Finding]:
    """Where an error only warns, as under `warn_in`, it stops nobody."""
    return [finding for finding in findings if finding.severity == proofs[finding.rule].rule["severity"]]


def _break_at(finding: Finding, text: str) -> Break:
    """Only source code is quoted: proving needs no permission, and settings may hold secrets."""
    is_shown = scope.suffix_of(finding.path) in SOURCE_SUFFIXES and not finding.source.startswith("<secret")
    line = text.split("\n")[finding.line - 1] if is_shown and finding.kind not in KINDS_ABOUT_PATHS else ""
    return Break(finding.path, finding.line, " ".join(line.split()))


def _holds_in_each(project: Project, proof: Proof, tree: WorkingTree) -> bool:
    if proof.rule["kind"] != "defined" or not proof.kept:
        return False
    form = proof.rule["match"][0]
    if "in_each" in form or len(tree.matching(form["defined_in"])) < 2:
        return False
    stricter = Proof(proof.id, proof.entry, {**proof.rule, "match": [{**form, "in_each": True}]})
    _count_places(Checker(project, [stricter.rule]), {proof.id: stricter}, tree)
    return stricter.kept == proof.kept


def _uses(matcher: Matcher, path: str, text: str) -> int:
    """How often a file does what the rule asks for in place of its pattern."""
    try:
        with time_limit(CPU_SECONDS):
            source = Source(scope.suffix_of(path), text)
            places = ("anywhere",) if matcher.get("in") == "anywhere" else ("code", "strings")
            return sum(1 for place in places for _ in pattern_matches(matcher["instead"], source, place))
    except TimeIsUp:
        return 0


def _grade(project: Project, proofs: list[Proof], commits_read: int) -> None:
    for proof in (proof for proof in proofs if proof.is_error):
        if proof.broken_share > BROKEN_SHARE_AT_MOST:
            proof.doubt = project.say(MUCH_BROKEN, share=proof.broken_share)
        elif proof.kept < KEPT_AT_LEAST and "quote" not in proof.rule and proof.rule["kind"] != "generated":
            proof.doubt = project.say(LITTLE_KEPT, least=KEPT_AT_LEAST)
    most = max(1, int(STOPPED_SHARE_AT_MOST * commits_read))
    proofs = [proof for proof in proofs if not proof.is_settled]
    demoted = []
    while stopped_by_errors(proofs) > most:
        errors = (proof for proof in proofs if proof.is_error)
        noisiest = max(errors, key=lambda proof: (len(proof.stopped), proof.broken_share))
        noisiest.doubt = project.say(STOPS_COMMITS, most=most, commits=commits_read, count=len(noisiest.stopped))
        demoted.append(noisiest)
    for proof in reversed(demoted):  # one may fit after all, where it stops the same commits as rules that stayed
        doubt, proof.doubt = proof.doubt, ""
        if stopped_by_errors(proofs) > most:
            proof.doubt = doubt
