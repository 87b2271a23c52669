"""`handrail doctor`: runs every examination, and prints the findings with their fixes."""

from __future__ import annotations

import argparse
from dataclasses import asdict

from ..checks.report import SEVERITY
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from . import contents, invocation, other_clients, permissions, pieces, runtime, settings, team_files, wiring
from .audit import Audit
from .probe import Firing, fire_hooks

# `wiring` leaves alone the files that `settings` found to be dropped.
EXAMINATIONS = (settings, wiring, other_clients, pieces, invocation, permissions, contents, runtime, team_files)

OPTIONS = {
    "--json": JSON_HELP,
    "--strict": {"en": "exit with 1 on a warning too", "zh": "有警告时也以 1 退出"},
    "--team-hooks": {
        "en": "also fire the team's own hooks, which really runs them",
        "zh": "同时触发团队自己的钩子（会真正运行它们）",
    },
}
DESCRIPTION = {
    "en": "Audit the Claude Code setup. Exits with 1 if there is an error.",
    "zh": "体检 Claude Code 配置；发现错误时以 1 退出。",
}
HEALTHY = {"en": "No findings.", "zh": "没有发现问题。"}
COUNTS = {"en": "Errors: {errors}. Warnings: {warnings}.", "zh": "错误 {errors} 个，警告 {warnings} 个。"}
FIX = {"en": "Fix: {fix}", "zh": "修复：{fix}"}
FIRED = {"en": "Hooks fired with made-up input:", "zh": "用模拟输入触发的钩子："}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail doctor", description=project.say(DESCRIPTION), allow_abbrev=False)
    for flag, text in OPTIONS.items():
        parser.add_argument(flag, action="store_true", help=project.say(text))
    options = parser.parse_args(arguments)

    audit = Audit(project)
    for examination in EXAMINATIONS:
        examination.examine(audit)
    fired = fire_hooks(audit, teams_too=options.team_hooks)
    audit.findings.sort(key=lambda finding: (finding.severity, finding.path, finding.line or 0))
    audit.remarks = list(dict.fromkeys(audit.remarks))

    failed = any(finding.severity == "error" or options.strict for finding in audit.findings)
    status = "ERROR" if failed else "READY"
    if options.json:
        found = {"findings": [*map(asdict, audit.findings)], "hooks": [*map(asdict, fired)], "remarks": audit.remarks}
        print(as_json({"status": status, **found}))
    else:
        print(status, _report(audit, fired))
    return int(failed)


def _report(audit: Audit, fired: list[Firing]) -> str:
    say = audit.project.say
    errors = sum(finding.severity == "error" for finding in audit.findings)
    blocks = [say(COUNTS, errors=errors, warnings=len(audit.findings) - errors) if audit.findings else say(HEALTHY)]
    for finding in audit.findings:
        place = f"{finding.path}:{finding.line}" if finding.line else finding.path
        heading = f"{place}: {say(SEVERITY[finding.severity])} [{finding.rule}]"
        blocks.append(f"{heading}\n  {finding.message}\n  {say(FIX, fix=finding.fix)}")
    if fired:
        rows = [f"  {each.milliseconds:>5} ms  {each.event:<20} {each.script}" for each in fired]
        blocks.append("\n".join([say(FIRED), *rows]))
    return "\n\n".join([*blocks, *audit.remarks])
