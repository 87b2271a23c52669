"""For `stats`: the team's checks that do no work."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ..checks.rules import in_force
from ..checks.waivers import MARK, waiver_in
from ..core import git
from ..core.project import Project

WAIVERS_AT_LEAST = 2

TITLES = {
    "never_fired": {"en": "Rules that never fired here: {ids}", "zh": "在这里从未触发的规则：{ids}"},
    "always_waived": {
        "en": "Rules that are waived each time they fire, so may be wrong: {ids}",
        "zh": "每次触发都被豁免、可能有误的规则：{ids}",
    },
}


def idle_rules(project: Project, entries: list[dict[str, Any]]) -> dict[str, list[str]]:
    """`entries` are the journal's. Waivers are counted in the code, so those of teammates count too."""
    fired = Counter(str(entry.get("rule")).lower() for entry in entries if entry["kind"] == "check")
    lines = git.run(project.root, "grep", "-hIiF", "--untracked", MARK, "--", ".", ":!.claude") or ""
    waivers = filter(None, map(waiver_in, lines.split("\n")))
    waived = Counter(id for ids, reason in waivers if reason for id in ids)
    checks = [rule for rule in in_force(project, project.problems) if rule["match"]]
    counts = {rule["id"]: (rule["team"], fired[rule["id"].lower()], waived[rule["id"].lower()]) for rule in checks}
    return {
        "never_fired": [id for id, (is_teams, fires, waivers) in counts.items() if is_teams and not fires + waivers],
        "always_waived": [id for id, (_, fires, waivers) in counts.items() if waivers >= max(fires, WAIVERS_AT_LEAST)],
    }


def lines(project: Project, idle: dict[str, list[str]]) -> list[str]:
    return [project.say(title, ids=", ".join(idle[key])) for key, title in TITLES.items() if idle[key]]
