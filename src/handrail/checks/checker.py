"""Runs the rules on one file's text. `re` is imported only once a file holds a literal that some rule needs."""

from __future__ import annotations

from ..conventions.departures import Habits
from ..core.files import digest
from ..core.globs import best_match
from ..rulebook.files import CHOICES, LEFT_OUT
from . import scope
from .prefilter import Prefilter
from .rules import in_force
from .trees import Tree, WorkingTree
from .waivers import reason_for_waiving

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.project import Project
    from ..rulebook.schema import Matcher, Rule
    from .kinds import Place

CPU_SECONDS = 2  # for one rule on one file

TOO_SLOW = {
    "en": "its pattern took over {seconds} s; remove nested repeats such as (a+)+, or switch it off in checks.off",
    "zh": "匹配超过了 {seconds} 秒，请去掉 (a+)+ 这类嵌套重复，或在 checks.off 中关闭它",
}
NEEDS_REASON = {
    "en": "To silence it instead, give a reason: `handrail-ignore {id}: why this is safe`.",
    "zh": "如果要忽略，必须写明理由：`handrail-ignore {id}: 为什么没问题`。",
}


class Finding:
    __slots__ = ("fix", "kind", "line", "origin", "path", "reason", "rule", "severity", "skill", "source")

    def __init__(self, rule: Rule, path: str, line: int, source: str, doubtful: bool = False) -> None:
        self.rule: str = rule["id"]
        self.kind: str = rule.get("kind", "pattern")
        self.severity: str = "warning" if doubtful and not rule.get("regraded") else rule["severity"]
        self.skill: str = rule["skill"]  # empty for a rule of the team's
        self.origin: str = rule.get("origin", "")  # the file that holds the rule, from `.claude`
        self.reason: str = rule["reason"]
        self.fix: str = rule["fix"]
        self.path = path
        self.line = line
        self.source = source  # what tells it from others in the file, usually its line; reports never show it


class Checker:
    """Runs the rules in force and the habits that the install counted, or else only the `rules` that it is given."""

    def __init__(self, project: Project, rules: list[Rule] | None = None) -> None:
        self.project = project
        self.faults: list[str] = []  # why some rule did not run; `project.problems` gets these too
        self.rules = [rule for rule in (in_force(project, self.faults) if rules is None else rules) if rule["match"]]
        project.problems += self.faults
        self._habits = Habits(project) if rules is None else None
        choices = project.choices("checks", CHOICES)
        self._off = {str(id).lower() for id in choices["off"]}
        self._excluded = [str(glob).rstrip("/") + below for glob in choices["exclude"] for below in ("", "/")]
        self._by_kind: dict[tuple[str, bool], Prefilter] = {}
        self._working_tree = WorkingTree(project)

    def covers(self, path: str) -> bool:
        """Whether some rule is about this repository-relative path."""
        return any(self._about(path, self._prefilter(path).pairs)) or self._has_habits(path)

    def findings(self, path: str, text: str, tree: Tree | None = None) -> list[Finding]:
        """What the rules find in `text` as the content of `path`: one finding a rule and line, in line order.

        Rules that look at other files see `tree`, or else what is on disk.
        """
        text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        broken = [hit for hit in self.places(path, text, tree or self._working_tree) if hit[2].breaks]
        broken += self._departures(path, text)
        if not broken:
            return []
        from .copied import looks_copied

        copied = looks_copied(self.project, path, text)
        by_line: dict[tuple[int, str], tuple[Rule, Place]] = {}
        certain = set()
        number, counted = 1, 0
        for rule, matcher, place in sorted(broken, key=lambda hit: hit[2].offset):
            number, counted = number + text.count("\n", counted, place.offset), place.offset
            by_line[number, rule["id"]] = rule, place
            if not (place.doubtful or copied or best_match(matcher.get("warn_in", []), path)):
                certain.add((number, rule["id"]))
        lines = text.split("\n")
        secret_lines = {number for (number, _), (rule, _) in by_line.items() if rule.get("secret")}
        teams_lines = {number for (number, _), (rule, _) in by_line.items() if rule.get("team")}
        found = []
        for (number, id), (rule, place) in by_line.items():
            reason = reason_for_waiving(id, lines, number)
            if not reason and not (rule["kind"] == "habit" and number in teams_lines):
                source = place.subject or lines[number - 1].strip()
                source = f"<secret {digest(source):08x}>" if number in secret_lines else source
                found.append(Finding(rule, path, number, source, doubtful=(number, id) not in certain))
                if reason is not None:
                    found[-1].fix += f" {self.project.say(NEEDS_REASON, id=id)}"
        return found

    def places(self, path: str, text: str, tree: Tree) -> list[tuple[Rule, Matcher, Place]]:
        """Each place in the file that a rule is about, whether it keeps the rule or breaks it."""
        due = [] if "\0" in text else list(self._about(path, self._prefilter(path).due(text), text))
        if not due:
            return []
        import re

        from ..core.time_limit import TimeIsUp, time_limit
        from ..rulebook.schema import BAD_PATTERN
        from ..source.outline import Outline
        from .kinds import places

        outline = Outline(path, text)
        found = []
        for rule, matcher in due:
            try:
                with time_limit(CPU_SECONDS):
                    found += [(rule, matcher, place) for place in places(matcher, path, outline, tree)]
            except TimeIsUp:
                self._drop(rule, path, self.project.say(TOO_SLOW, seconds=CPU_SECONDS))
            except (re.error, OverflowError) as error:
                self._drop(rule, path, self.project.say(BAD_PATTERN, error=error))
        return found

    def rules_about(self, path: str, text: str = "") -> list[tuple[Rule, Matcher]]:
        """The forms that would read this file, whatever they would find."""
        return list(self._about(path, self._prefilter(path).pairs, text))

    def _has_habits(self, path: str) -> bool:
        if not (self._habits and self._habits.covers(path)):
            return False
        return not (scope.is_test(path) or scope.is_foreign(path) or best_match(self._excluded, path))

    def _departures(self, path: str, text: str) -> Iterator[tuple[Rule, Matcher, Place]]:
        if self._habits and self._has_habits(path) and "\0" not in text and not scope.is_generated(text):
            from .kinds import Place

            for rule, offset, subject in self._habits.departures(path, text):
                if rule["id"].lower() not in self._off:
                    yield {**rule, "kind": "habit"}, {}, Place(offset, True, f"{rule['id']} {subject}")

    def _about(self, path: str, pairs: list[tuple[Rule, Matcher]], text: str = "") -> Iterator[tuple[Rule, Matcher]]:
        """Only a rule for generated files reads what the team did not write."""
        if pairs and not best_match(self._excluded, path):
            is_ours = not scope.is_foreign(path) and not scope.is_generated(text)
            for rule, matcher in pairs:
                if (is_ours or matcher["kind"] == "generated") and scope.takes(matcher, path):
                    yield rule, matcher

    def _prefilter(self, path: str) -> Prefilter:
        kind = scope.kind_of(path)
        if kind not in self._by_kind:
            pairs = ((rule, matcher) for rule in self.rules for matcher in rule["match"])
            self._by_kind[kind] = Prefilter([pair for pair in pairs if scope.takes_kind(pair[1], kind)])
        return self._by_kind[kind]

    def _drop(self, rule: Rule, path: str, cause: str) -> None:
        fault = self.project.say(LEFT_OUT, file=path, id=rule["id"], cause=cause)
        self.faults.append(fault)
        self.project.problems.append(fault)
        self.rules = [other for other in self.rules if other is not rule]
        self._by_kind.clear()
