"""Findings for people, for programs and for CI. No format shows a source line, which might hold a secret."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .checker import Finding

FIELDS = ("rule", "path", "line", "severity", "skill", "reason", "fix")

SEVERITY = {"error": {"en": "error", "zh": "错误"}, "warning": {"en": "warning", "zh": "警告"}}
GITLAB_SEVERITY = {"error": "major", "warning": "minor", "notice": "info"}
SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
FIX = {"en": "Fix: {fix}", "zh": "改法：{fix}"}


def for_people(project: Project, findings: list[Finding]) -> str:
    """One paragraph a rule, errors first: its reason and fix once, then each `path:line`."""
    groups: dict[tuple[str, str, str], list[Finding]] = {}
    for finding in sorted(findings, key=lambda one: (one.severity != "error", one.rule)):
        groups.setdefault((finding.severity, finding.rule, finding.fix), []).append(finding)
    paragraphs = []
    for group in groups.values():
        first = group[0]
        lines = [heading(project, first.severity, first.rule, first.skill or first.origin, first.reason)]
        lines += [f"  {project.say(FIX, fix=first.fix)}"] if first.fix else []
        paragraphs.append("\n".join([*lines, *(f"  {finding.path}:{finding.line}" for finding in group)]))
    return "\n\n".join(paragraphs)


def heading(project: Project, severity: str, rule: str, home: str, reason: str) -> str:
    return f"{project.say(SEVERITY[severity])} {rule} ({home}): {reason}"


def for_programs(findings: list[Finding]) -> list[dict[str, object]]:
    return [{field: getattr(finding, field) for field in FIELDS} for finding in findings]


def for_github(findings: list[Finding], prefix: str) -> str:
    """Workflow commands, which GitHub shows on a pull request's lines. `prefix` leads from git's top to the project."""
    return "\n".join(
        f"::{finding.severity} file={_property(prefix + finding.path)},line={finding.line},"
        f"title={_property(finding.rule)}::{_message(_text(finding))}"
        for finding in findings
    )


def for_sarif(findings: list[Finding], prefix: str) -> dict[str, object]:
    """SARIF 2.1.0, which GitHub's code scanning and many editors read."""
    from urllib.parse import quote

    rules = {one.rule: {"id": one.rule, "shortDescription": {"text": one.reason}} for one in findings}
    results = []
    for finding, fingerprint in zip(findings, _fingerprints(findings)):
        file = {"uri": quote(prefix + finding.path, errors="surrogateescape")}
        results.append(
            {
                "ruleId": finding.rule,
                "level": "note" if finding.severity == "notice" else finding.severity,
                "message": {"text": _text(finding)},
                "locations": [{"physicalLocation": {"artifactLocation": file, "region": {"startLine": finding.line}}}],
                "partialFingerprints": {"handrail/v1": fingerprint},
            }
        )
    run = {"tool": {"driver": {"name": "Handrail", "rules": list(rules.values())}}, "results": results}
    return {"$schema": SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def for_gitlab(findings: list[Finding], prefix: str) -> list[dict[str, object]]:
    """GitLab's code quality report."""
    return [
        {
            "check_name": finding.rule,
            "description": _text(finding),
            "severity": GITLAB_SEVERITY[finding.severity],
            "fingerprint": fingerprint,
            "location": {"path": prefix + finding.path, "lines": {"begin": finding.line}},
        }
        for finding, fingerprint in zip(findings, _fingerprints(findings))
    ]


def _fingerprints(findings: list[Finding]) -> list[str]:
    """One for each finding, all different, and each unchanged when its line moves."""
    from hashlib import sha256

    seen: dict[tuple[str, str, str], int] = {}
    fingerprints = []
    for finding in findings:
        key = finding.rule, finding.path, finding.source
        seen[key] = seen.get(key, 0) + 1
        fingerprints.append(sha256(ascii((*key, seen[key])).encode()).hexdigest())
    return fingerprints


def _text(finding: Finding) -> str:
    return " → ".join(filter(None, (finding.reason, finding.fix)))


def _message(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")
