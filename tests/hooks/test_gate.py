import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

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


def test_reads_and_ungoverned_files_are_never_held(project):
    assert project.tool("Read", file_path=str(project / PAGE)).json == {}
    assert project.tool("Bash", command=f"cat {PAGE} > /dev/null").json == {}
    assert write(project, "README.md").json == {}


def test_it_cannot_loop_without_a_transcript(project):
    assert write(project).decision == "deny"
    assert write(project).json == {}
    assert write(project, content="other").json == {}


def test_a_skill_too_long_to_attach_is_asked_for_once_and_not_counted(project):
    project.write(".claude/skills/ui-pc/team.md", "规则。" * 4000)
    answer = write(project)
    assert answer.decision == "deny" and "too long" in answer.context and len(answer.context) <= 10_000
    assert write(project, content="other").json == {}
    assert '"ui-pc": {' not in project.handrail("stats", "--json").stdout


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
    skills = sorted(path.name for path in (project / ".claude/skills").iterdir())[:12]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda id: project.hook("PostToolUse", tool_name="Skill", tool_input={"skill": id}), skills))
    lines = project.read(".git/handrail/state/sessions/session-1/context-main").split("\n")
    assert sorted(line for line in lines if line.startswith("sent")) == [f"sent {id}" for id in skills]


def test_compacting_a_subagent_leaves_the_main_context_alone(project):
    for fields in ({}, {"agent_id": "a1"}):
        write(project, **fields)
    project.hook("SessionStart", source="compact", agent_id="a1")
    assert write(project, content="b").json == {}
    assert write(project, content="b", agent_id="a1").decision == "deny"
