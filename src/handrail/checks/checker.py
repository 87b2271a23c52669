"""Runs the rules on one file's text. `re` is imported only once a file holds a literal that some rule needs."""

from __future__ import annotations

from ..core.files import digest
from ..core.globs import best_match
from . import scope
from .prefilter import Prefilter
from .rules import CHOICES, LEFT_OUT, in_force

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.project import Project
    from .rules import Rule

SILENCER = "handrail-ignore"
COMMENT_MARKS = " \t/#*-<>!{}%:,;"

TOO_SLOW = {
    "en": "its pattern took over {seconds} s; remove nested repeats such as (a+)+, or switch it off in checks.off",
    "zh": "匹配超过了 {seconds} 秒，请去掉 (a+)+ 这类嵌套重复，或在 checks.off 中关闭它",
}
BAD_PATTERN = {"en": "its pattern is no regular expression ({error})", "zh": "它的正则表达式有误（{error}）"}
NEEDS_REASON = {
    "en": "To silence it instead, give a reason: `handrail-ignore {id}: why this is safe`.",
    "zh": "如果要忽略，必须写明理由：`handrail-ignore {id}: 为什么没问题`。",
}


class Finding:
    __slots__ = ("fix", "line", "path", "reason", "rule", "severity", "skill", "source")

    def __init__(self, rule: Rule, path: str, line: int, source: str, doubtful: bool = False) -> None:
        self.rule: str = rule["id"]
        self.severity: str = "warning" if doubtful and not rule.get("regraded") else rule["severity"]
        self.skill: str = rule["skill"]  # empty for a rule in handrail.json
        self.reason: str = rule["reason"]
        self.fix: str = rule["fix"]
        self.path = path
        self.line = line
        self.source = source  # the stripped line, or its checksum if it holds a secret; reports never show it


class Checker:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.faults: list[str] = []  # why some rule did not run; `project.problems` gets these too
        choices = project.choices("checks", CHOICES)
        self.rules = in_force(project, choices, self.faults)
        project.problems += self.faults
        self._excluded = [str(glob).rstrip("/") + below for glob in choices["exclude"] for below in ("", "/")]
        self._by_kind: dict[tuple[str, bool], Prefilter] = {}

    def covers(self, path: str) -> bool:
        """Whether some rule is about this repository-relative path."""
        return self._is_ours(path) and any(scope.takes(matcher, path) for _, matcher in self._prefilter(path).pairs)

    def findings(self, path: str, text: str) -> list[Finding]:
        """What the rules find in `text` as the content of `path`: one finding a rule and line, in line order."""
        if not self._is_ours(path) or "\0" in text or scope.is_generated(text):
            return []
        text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        hits = sorted(self._hits(path, text), key=lambda hit: hit[0])
        if not hits:
            return []
        from .copied import looks_copied

        copied = looks_copied(self.project, path, text)
        places: dict[tuple[int, str], Rule] = {}
        certain = set()
        number, counted = 1, 0
        for offset, doubtful, rule in hits:
            number, counted = number + text.count("\n", counted, offset), offset
            places[number, rule["id"]] = rule
            if not doubtful and not copied:
                certain.add((number, rule["id"]))
        lines = text.split("\n")
        secret_lines = {number for (number, _), rule in places.items() if rule.get("secret")}
        found = []
        for (number, id), rule in places.items():
            excuse = _excuse(id, lines, number)
            if not excuse:
                source = lines[number - 1].strip()
                source = f"<secret {digest(source):08x}>" if number in secret_lines else source
                found.append(Finding(rule, path, number, source, doubtful=(number, id) not in certain))
                if excuse is not None:
                    found[-1].fix += f" {self.project.say(NEEDS_REASON, id=id)}"
        return found

    def _is_ours(self, path: str) -> bool:
        return not scope.is_foreign(path) and not best_match(self._excluded, path)

    def _prefilter(self, path: str) -> Prefilter:
        kind = scope.kind_of(path)
        if kind not in self._by_kind:
            pairs = ((rule, matcher) for rule in self.rules for matcher in rule["match"])
            self._by_kind[kind] = Prefilter([pair for pair in pairs if scope.takes_kind(pair[1], kind)])
        return self._by_kind[kind]

    def _hits(self, path: str, text: str) -> Iterator[tuple[int, bool, Rule]]:
        """Where each finding starts, whether it is in doubt, and its rule."""
        due = [pair for pair in self._prefilter(path).due(text) if scope.takes(pair[1], path)]
        if not due:
            return
        import re

        from ..source.masking import Source
        from .matching import CPU_SECONDS, hits

        source = Source(scope.suffix_of(path), text)
        for rule, matcher in due:
            try:
                for offset, doubtful in hits(matcher, source):
                    yield offset, doubtful or best_match(matcher.get("warn_in", []), path) > 0, rule
            except TimeoutError:
                self._drop(rule, path, self.project.say(TOO_SLOW, seconds=CPU_SECONDS))
            except (re.error, OverflowError) as error:
                self._drop(rule, path, self.project.say(BAD_PATTERN, error=error))

    def _drop(self, rule: Rule, path: str, cause: str) -> None:
        fault = self.project.say(LEFT_OUT, file=path, id=rule["id"], cause=cause)
        self.faults.append(fault)
        self.project.problems.append(fault)
        self.rules = [other for other in self.rules if other is not rule]
        self._by_kind.clear()


def _excuse(id: str, lines: list[str], number: int) -> str | None:
    """The reason given for silencing a rule, on its line or in a comment of its own above. None if nobody tried."""
    above = lines[number - 2] if number > 1 else ""
    for line in (lines[number - 1], above if above.lstrip(COMMENT_MARKS).lower().startswith(SILENCER) else ""):
        _, silencer, rest = line.lower().replace("：", ":").partition(SILENCER)
        listed, _, reason = rest.lstrip(COMMENT_MARKS).partition(":")
        ids = listed.rstrip(COMMENT_MARKS).replace(",", " ").split()
        if silencer and (id.lower() in ids or not ids):
            return reason.strip(COMMENT_MARKS)
    return None
