"""`handrail new`."""

import json

import pytest
import yaml

from support.answers import FULL, FULL_ZH

SETTINGS = ".claude/settings.json"


@pytest.mark.parametrize("answers", [FULL, FULL_ZH], ids=["en", "zh"])
def test_doctor_accepts_every_kind(install, doctor_of, answers):
    project = install(**answers)
    for arguments in (
        ["skill", "order-refunds"],
        ["rule", "always"],
        ["rule", "sql", "--paths", "**/*.sql"],
        ["agent", "404"],
        ["hook", "json"],
        ["hook", "before_stop", "--event", "Stop"],
    ):
        done = project.handrail("new", *arguments)
        assert (done.returncode, done.stdout.split()[0]) == (0, "READY"), done.stdout + done.stderr
    assert doctor_of(project).findings("--team-hooks") == []


def test_a_new_skill_is_routed_at_once_and_keeps_its_text(project):
    description = 'Use when: "refunds" # 退款\n---\n{x}'
    project.handrail("new", "skill", "chargebacks", "--description", description, "--paths", "**/refund*")
    fields = project.read(".claude/skills/chargebacks/SKILL.md").split("---\n")[1]
    assert yaml.safe_load(fields) == {"name": "chargebacks", "description": description}
    routed = json.loads(project.handrail("route", "--json", "handle chargebacks").stdout)
    assert "chargebacks" in routed["delivered"] + routed["suggested"]


def test_a_new_hook_is_wired_from_every_folder_and_can_refuse(project):
    before = json.loads(project.read(SETTINGS))
    project.handrail("new", "hook", "no-friday", "--matcher", "Edit|Write")
    after = json.loads(project.read(SETTINGS))
    assert after["hooks"]["PreToolUse"].pop()["matcher"] == "Edit|Write"
    assert after == before

    script = ".claude/hooks/no-friday.py"
    project.write(script, project.read(script).replace("return None", 'return "周五" + event["tool_name"]'))
    for folder in (".", "backend"):
        command = json.loads(project.read(f"{folder}/{SETTINGS}"))["hooks"]["PreToolUse"][-1]["hooks"][0]["command"]
        env = {"CLAUDE_PROJECT_DIR": str(project / folder)}
        answer = json.loads(project.run(["sh", "-c", command], env=env, stdin='{"tool_name": "Edit"}').stdout)
        assert answer["hookSpecificOutput"]["permissionDecisionReason"] == "周五Edit"
    (project / script).unlink()
    assert project.run(["sh", "-c", command], env=env, stdin="{}").returncode == 1  # 2 would refuse every call


@pytest.mark.parametrize(
    "arguments",
    [
        ["skill", "api-development"],
        ["skill", "deploy"],
        ["skill", "compact"],
        ["rule", "style"],
        ["agent", "code-reviewer"],
        ["hook", "stop"],
        ["skill", "../outside"],
        ["skill", "退款"],
        ["rule", "x", "--event", "Stop"],
        ["hook", "x", "--matcher", "("],
    ],
    ids=" ".join,
)
def test_a_refusal_changes_nothing(project, arguments):
    project.write(".claude/commands/deploy.md", "Ours.")
    project.write(".claude/rules/Style.md", "Ours.")
    done = project.commit().handrail("new", *arguments)
    assert (done.returncode, done.stdout.split()[0]) == (2, "ERROR")
    assert project.git("status", "--porcelain") == ""


def test_no_script_is_written_when_the_settings_do_not_parse(project):
    project.write(SETTINGS, '{\n  "env": {},\n}\n')
    done = project.commit().handrail("new", "hook", "mine")
    assert done.returncode == 2 and "line 2" in done.stdout
    assert project.git("status", "--porcelain") == ""
