import json

import pytest

TASK = "add an index and a migration for the orders table"


def prompt(project, text, **options):
    return project.hook("UserPromptSubmit", prompt=text, **options)


def test_a_skill_is_delivered_once_a_context(project):
    first = prompt(project, TASK)
    assert '<skill name="database-ops">' in first.context and "database-ops" in first.message
    assert '<skill name="database-ops">' not in prompt(project, TASK).context
    assert '<skill name="database-ops">' in prompt(project, TASK, session_id="another").context


@pytest.mark.parametrize(("source", "again"), [("compact", True), ("clear", True), ("resume", False)])
def test_what_leaves_the_context_is_forgotten(project, source, again):
    prompt(project, TASK)
    project.hook("SessionStart", source=source)
    assert ('<skill name="database-ops">' in prompt(project, TASK).context) is again


def test_a_project_without_code_is_pointed_to_the_skills_of_its_first_files(project):
    assert "code-patterns, test-development)" in prompt(project, TASK).context
    assert "code-patterns" not in prompt(project, "nice weather today").context


def test_our_commands_get_paths_and_no_protocol(project):
    context = prompt(project, "/crud b_coupon").context
    assert str(project / ".claude/handrail") in context and "Evaluate" not in context


@pytest.mark.parametrize("text", ["/ship the orders table", "/init", "/tools:lint the orders table", "/brainstorm x"])
def test_other_real_commands_get_nothing(project, text):
    project.write(".claude/commands/ship.md", "Ship it.")
    assert prompt(project, text).json == {}


@pytest.mark.parametrize(
    "text", ["/tmp is full", "/usr/bin/psql crashes on the orders table", " /dev has a slow query"]
)
def test_a_leading_slash_proves_nothing(project, text):
    assert "Evaluate" in prompt(project, text).context


def test_a_task_notification_is_no_prompt(project):
    assert prompt(project, f"<task-notification>\n<result>{TASK}</result>\n</task-notification>").json == {}


def test_it_runs_no_git_and_stores_no_prompt(project, tmp_path):
    (tmp_path / "git").write_text(f"#!/bin/sh\n: > {tmp_path}/ran\n")
    (tmp_path / "git").chmod(0o755)
    prompt(project, f"{TASK} zebracorn", env={"PATH": str(tmp_path)})
    state = [path.read_bytes() for path in (project / ".git/handrail/state").rglob("*") if path.is_file()]
    assert not (tmp_path / "ran").exists()
    assert state and not any(b"zebracorn" in content for content in state)


def test_the_teams_rules_come_with_a_skill_that_the_client_loads(project):
    project.write(".claude/skills/ui-pc/team.md", "Use our AppTable.")
    called = project.hook("PostToolUse", tool_name="Skill", tool_input={"skill": "ui-pc"})
    typed = prompt(project, "/ui-pc")
    assert "Use our AppTable." in called.context and "Use our AppTable." in typed.context


def test_stats_counts_each_way_once(project):
    prompt(project, TASK)
    for _ in range(2):
        project.hook("PostToolUse", tool_name="Skill", tool_input={"skill": "git-workflow"})
    project.tool("Write", file_path=str(project / "web/src/views/Order.vue"), content="<template />")
    project.hook("UserPromptSubmit", prompt=TASK, session_id="doctor", env={"HANDRAIL_PROBE": "1"})
    for command in ("/check", "/crud orders", "/progress"):
        prompt(project, command)
    report = json.loads(project.handrail("stats", "--json").stdout)
    assert not {"check", "crud", "progress"} & set(report["skills"])
    assert report["skills"]["database-ops"]["delivered"] == 1
    assert report["skills"]["git-workflow"]["model"] == 1
    assert report["skills"]["ui-pc"]["gate"] == 1
    assert "brainstorm" in report["never_used"] and "dev" not in report["never_used"]
    assert "Never used: " in project.handrail("stats").stdout
