"""The edit gate in the real client, with a model that never volunteers a Skill call."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support.client import converse, strings, text, tool

pytestmark = pytest.mark.slow

RULES = '<skill name="ui-pc">'


def page(project, name):
    return tool("Write", file_path=str(project / f"web/src/views/{name}.vue"), content="<template><p /></template>\n")


def held(session):
    return [refused for refused, _ in session.results]


def test_the_first_edit_is_held_with_the_rules_and_later_ones_never(project):
    session = converse(
        project.path, ["ok", "ok"], [page(project, "A"), page(project, "A"), text("."), page(project, "B")]
    )
    assert held(session) == [True, False, False]
    assert "\n" not in session.results[0][1].strip() and RULES not in session.results[0][1]
    assert RULES not in session.context(0) and RULES in session.context(1) and session.context().count(RULES) == 1


def test_two_edits_in_one_message_are_both_held(project):
    session = converse(project.path, "ok", [[page(project, "A"), page(project, "B")], page(project, "C")])
    assert held(session) == [True, True, False] and session.context().count(RULES) == 1


def test_a_skill_call_counts_only_from_the_next_message(project):
    session = converse(project.path, "ok", [[tool("Skill", skill="ui-pc"), page(project, "A")], page(project, "B")])
    assert held(session) == [False, True, False] and RULES not in session.context()


@pytest.mark.parametrize("prompt", ["/ui-pc", "add a form dialog and table columns to web/src/views/A.vue"])
def test_a_typed_or_delivered_skill_counts(project, prompt):
    project.write(".claude/skills/ui-pc/team.md", "Use our AppTable.")
    session = converse(project.path, prompt, [page(project, "A")])
    assert held(session) == [False] and "Use our AppTable." in session.context(0)


@pytest.mark.parametrize(
    ("fields", "is_held"), [("tools: Write", True), ("tools: Write, Skill", True), ("skills:\n  - ui-pc", False)]
)
def test_a_subagent_has_its_own_record(project, fields, is_held):
    project.write(".claude/agents/builder.md", f"---\nname: builder\ndescription: Builds\n{fields}\n---\nBuild.")
    build = tool("Agent", description="Build", prompt="BUILDING", subagent_type="builder", run_in_background=False)
    session = converse(
        project.path, "/ui-pc", [build], subagents={"BUILDING": [page(project, "A"), page(project, "B")]}
    )
    last = [request for request in session.requests if "BUILDING" in strings(request["messages"][0])][-1]
    assert (RULES in strings(last["messages"])) is is_held
    assert (project / "web/src/views/A.vue").exists() is not is_held and (project / "web/src/views/B.vue").exists()


@pytest.mark.parametrize("command", ["/compact", "/clear"])
def test_what_left_the_context_is_handed_over_again(project, command):
    turns = [page(project, "A"), page(project, "A"), text("."), page(project, "B"), page(project, "B")]
    session = converse(project.path, ["ok", command, "ok"], turns)
    assert held(session) == [True, False, True, False] and session.context().count(RULES) == 1


def test_resuming_forgets_nothing(project, tmp_path):
    converse(project.path, "ok", [page(project, "A"), page(project, "A")], home=tmp_path)
    session = converse(project.path, "ok", [page(project, "B")], home=tmp_path, arguments=["--continue"])
    assert held(session) == [False] and RULES in session.context(0)


def test_two_clients_share_nothing(project):
    with ThreadPoolExecutor(2) as pool:
        sessions = pool.map(lambda name: converse(project.path, "ok", [page(project, name), page(project, name)]), "AB")
    assert [held(session) for session in sessions] == [[True, False]] * 2
