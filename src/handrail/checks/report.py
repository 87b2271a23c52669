"""Findings for people, for programs and for GitHub. No format shows a source line, which might hold a secret."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .checker import Finding

FIELDS = ("rule", "path", "line", "severity", "skill", "reason", "fix")

SEVERITY = {"error": {"en": "error", "zh": "错误"}, "warning": {"en": "warning", "zh": "警告"}}
FIX = {"en": "Fix: {fix}", "zh": "改法：{fix}"}


def for_people(project: Project, findings: list[Finding]) -> str:
    """One paragraph a rule, errors first: its reason and fix once, then each `path:line`."""
    groups: dict[tuple[str, str, str], list[Finding]] = {}
    for finding in sorted(findings, key=lambda one: (one.severity != "error", one.rule)):
        groups.setdefault((finding.severity, finding.rule, finding.fix), []).append(finding)
    paragraphs = []
    for group in groups.values():
        first = group[0]
        lines = [heading(project, first.severity, first.rule, first.skill, first.reason)]
        lines += [f"  {project.say(FIX, fix=first.fix)}"] if first.fix else []
        paragraphs.append("\n".join([*lines, *(f"  {finding.path}:{finding.line}" for finding in group)]))
    return "\n\n".join(paragraphs)


def heading(project: Project, severity: str, rule: str, skill: str, reason: str) -> str:
    return f"{project.say(SEVERITY[severity])} {rule} ({skill or 'handrail.json'}): {reason}"


def for_programs(findings: list[Finding]) -> list[dict[str, object]]:
    return [{field: getattr(finding, field) for field in FIELDS} for finding in findings]


def for_github(findings: list[Finding], prefix: str) -> str:
    """Workflow commands, which GitHub shows on a pull request's lines. `prefix` leads from git's top to the project."""
    return "\n".join(
        f"::{finding.severity} file={_property(prefix + finding.path)},line={finding.line},"
        f"title={_property(finding.rule)}::{_message(f'{finding.reason} {finding.fix}'.strip())}"
        for finding in findings
    )


def _message(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")
