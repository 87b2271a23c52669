import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.answers import ALL_SKILLS

PAGE = "web/src/views/Order.vue"


def write(project, path=PAGE, content="<template />", **fields):
    return project.tool("Write", fields, file_path=str(project / path), content=content)


@pytest.mark.parametrize(
    "command", [f"echo x > {PAGE}", "cd web/src && echo x | tee -a views/Order.vue", f"sed -i s/a/b/ {PAGE}"]
)
def test_a_shell_write_is_held(project, command):
    answer = project.tool("Bash", command=command)
    assert answer.decision == "deny" and "\n" not in answer.reason and '<skill name="ui-pc">' in answer.context


def test_a_notebook_edit_is_held(project):
    project.write(
        ".claude/skills/notebooks/SKILL.md", "---\ndescription: Notebooks\npaths: '*.ipynb'\n---\nClear outputs."
    )
    assert (
        "Clear outputs." in project.tool("NotebookEdit", notebook_path=str(project / "a.ipynb"), new_source="").context
    )


@pytest.mark.parametrize("command", [None, f"cat {PAGE}", "cd web && head -50 src/views/*.vue"])
def test_rules_come_with_the_first_read_so_that_no_edit_is_held(project, command):
    page = str(project.write(PAGE, "<template />"))
    read = project.tool("Bash", command=command) if command else project.tool("Read", file_path=page)
    assert read.decision is None and '<skill name="ui-pc">' in read.context
    assert project.tool("Read", file_path=page).json == {} and write(project).json == {}


def test_reads_side_by_side_bring_a_skill_once(project):
    page = str(project.write(PAGE, "<template />"))
    with ThreadPoolExecutor(4) as pool:
        reads = pool.map(lambda id: project.tool("Read", {"tool_use_id": id}, file_path=page), "abcd")
    assert sum('<skill name="ui-pc">' in read.context for read in reads) == 1


def test_an_ungoverned_file_is_never_held(project):
    assert write(project, "README.md").json == {}


def test_the_teams_rule_for_a_path_arrives_before_a_new_file_and_is_not_repeated_after_a_read(project):
    project.write(
        ".claude/rules/团队/jobs.md", "\ufeff---\r\npaths:\r\n  - 'jobs/**'\r\n---\r\nEvery job takes a lock."
    )
    held = write(project, "jobs/new.txt")
    assert held.decision == "deny" and "Every job takes a lock." in held.context and "jobs.md" in held.reason
    assert write(project, "jobs/new.txt").json == {}
    other = {"session_id": "another"}
    assert project.tool("Read", other, file_path=str(project.write("jobs/old.txt", ""))).json == {}
    assert write(project, "jobs/new.txt", **other).json == {}


def test_it_cannot_loop_without_a_transcript(project):
    assert write(project).decision == "deny"
    assert write(project).json == {}
    assert write(project, content="other").json == {}


def test_a_skill_too_long_to_attach_is_asked_for_once(project):
    project.write(".claude/skills/ui-pc/team.md", "规则。" * 4000)
    answer = write(project)
    assert answer.decision == "deny" and "too long" in answer.context and len(answer.context) <= 10_000
    assert write(project, content="other").json == {}


def test_a_skill_that_is_deleted_or_overridden_governs_nothing(project):
    project.write(".claude/settings.local.json", {"skillOverrides": {"ui-pc": "off"}})
    assert "ui-pc" not in write(project).reason
    shutil.rmtree(project / ".claude/skills")
    assert write(project, session_id="another").json == {}


def test_a_person_can_switch_it_off(project):
    assert write(project, env={"HANDRAIL_OFF": "summary, Gate"}).json == {}


def test_a_worktree_entered_mid_session_is_governed_like_the_checkout(project):
    inside = project / ".claude/worktrees/x"
    assert "ui-pc" in write(project, inside / PAGE, cwd=str(inside)).reason


def test_parallel_hooks_lose_nothing(project):
    skills = sorted(ALL_SKILLS)[:12]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda id: project.hook("PostToolUse", tool_name="Skill", tool_input={"skill": id}), skills))
    lines = project.read(".git/handrail/state/sessions/session-1/context-main").split("\n")
    assert sorted(line.split("\t")[1] for line in lines if line.startswith("sent")) == skills


def test_compacting_a_subagent_leaves_the_main_context_alone(project):
    for fields in ({}, {"agent_id": "a1"}):
        write(project, **fields)
    project.hook("SessionStart", source="compact", agent_id="a1")
    assert write(project, content="b").json == {}
    assert write(project, content="b", agent_id="a1").decision == "deny"
