"""The other clients' wiring comes and goes without touching what the team has there."""

import json

from support.installing import FEW_SKILLS

QWEN = '{\r\n\t"model": {"name": "qwen3"},\r\n\t"hooks": {"Stop": [{"hooks": [{"command": "make fmt"}]}]}\r\n}'
OWN_HOOK = {"command": "./scripts/audit.sh"}


def test_signs_choose_the_clients_and_removing_restores_every_byte(site, template):
    site.write(".qwen/settings.json", QWEN)
    site.write(".qwen/commands/check.md", "Our own check.")
    site.write(".cursor/hooks.json", {"version": 1, "hooks": {"preToolUse": [OWN_HOOK]}})
    site.write(".codex/config.toml", "")
    site.write(".codebuddy/settings.json", "{} // a comment, which only its client reads")
    before = site.commit().snapshot()

    site.copy(template, skills=FEW_SKILLS)

    assert site.answers()["clients"] == ["claude", "codex", "cursor", "qwen"]
    assert site.hook_commands("Stop", ".qwen/settings.json")[0] == "make fmt"
    assert [entry == OWN_HOOK for entry in site.json(".cursor/hooks.json")["hooks"]["preToolUse"]] == [True, False]
    assert site.read(".qwen/commands/check.md") == "Our own check."
    assert ".claude/skills/dev/SKILL.md" in site.read(".codex/skills/dev/SKILL.md")
    site.handrail("remove", "--yes")
    assert site.snapshot() == before


def test_a_client_that_is_dropped_leaves_only_the_teams_entries(site, template):
    site.copy(template, skills=FEW_SKILLS, clients=["cursor", "codebuddy"])
    hooks = site.json(".cursor/hooks.json")
    hooks["hooks"]["stop"].append(OWN_HOOK)
    site.write(".cursor/hooks.json", hooks)

    site.copy(template, clients=["claude"])

    assert json.loads(site.read(".cursor/hooks.json")) == {"version": 1, "hooks": {"stop": [OWN_HOOK]}}
    assert not (site / ".codebuddy").exists() and site.hook_commands("PreToolUse")
