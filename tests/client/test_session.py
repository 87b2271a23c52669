"""A freshly rendered project in the real client."""

import json
import re

import pytest

from support.answers import ALL_SKILLS, FULL, FULL_ZH
from support.client import converse, strings, text, tool

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("answers", "branch", "protocol"), [(FULL, "Branch", "Evaluate"), (FULL_ZH, "分支", "评估")])
def test_the_brief_the_protocol_and_every_description_reach_a_200k_model(install, answers, branch, protocol):
    project = install(**answers)
    turns = [tool("Write", file_path=str(project / "notes.txt"), content="x"), text("Done.")]
    session = converse(
        project.path, "tidy up whatever looks odd here", turns, arguments=["--model", "claude-sonnet-4-5"]
    )
    first = session.context(0)
    assert branch in first and branch in session.shown and protocol in first
    for skill in ALL_SKILLS:
        description = re.search(r"^description: (.*)", project.read(f".claude/skills/{skill}/SKILL.md"), re.M)[1]
        assert f"- {skill}: {json.loads(description) if description[0] == chr(34) else description}" in first
    assert "notes.txt" in session.shown and len(session.requests) == 2
    assert project.git("status", "--porcelain") == "?? notes.txt\n"


def test_each_command_expands_without_the_protocol(project):
    headings = {"crud": "Generate a module", "check": "Check the changes", "progress": "Report progress"}
    headings |= {"handrail": "Maintain the setup", "dev": "Build a feature"}
    session = converse(project.path, [f"/{name} it's $HOME" for name in headings], [text("Which one?")] * 5)
    assert all(f"# {heading}" in session.context() for heading in headings.values())
    assert session.context().count("it's $HOME") >= 5 and "1. Evaluate" not in session.context()
    assert str(project / ".claude/handrail") in session.context()


def test_harmless_commands_need_no_permission_and_others_do(project):
    commands = ["cd .claude && handrail check", "handrail stats", "handrail dev verify", "handrail remove --yes"]
    session = converse(project.path, "go", [tool("Bash", command=command) for command in commands], mode="default")
    assert [refused for refused, _ in session.results] == [False, False, True, True]


def test_secrets_are_denied_and_the_example_is_not(project):
    for name in (".env", "backend/.env.local", ".env.example"):
        project.write(name, "TOKEN=example-only" if "example" in name else "TOKEN=zebracorn")
    reads = [tool("Read", file_path=str(project / name)) for name in (".env", "backend/.env.local", ".env.example")]
    session = converse(project.path, "go", reads, env={"HANDRAIL_OFF": "guard"})
    assert "zebracorn" not in session.context() and "example-only" in session.context()


def test_a_broken_install_still_takes_prompts(project):
    for script in (project / ".claude/hooks").glob("*.py"):
        script.unlink()
    session = converse(project.path, "hello there", [tool("Bash", command="echo hi")])
    assert "hello there" in session.context(0)
    assert session.results[0][0] and "its files are missing" in session.results[0][1]


def test_a_violation_is_sent_back_and_mended(project):
    path = str(project / "backend/app/orders.py")
    faulty = tool(
        "Write",
        file_path=path,
        content="def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n",
    )
    mended = tool(
        "Write", file_path=path, content='def find(db, name):\n    db.execute("SELECT * FROM a WHERE b = %s", [name])\n'
    )
    session = converse(
        project.path, "go", [faulty, text("Done."), mended, text("Mended.")], env={"HANDRAIL_OFF": "gate"}
    )
    sent_back = strings(session.requests[2]["messages"][-2:])
    assert "backend/app/orders.py:2" in sent_back and "HANDRAIL_PYTHON" not in sent_back
    assert len(session.requests) == 4 and "%s" in project.read("backend/app/orders.py")
    assert "orders.py" in session.shown and "Errors" not in session.shown


def test_the_reviewer_can_check_but_not_write(project):
    review = tool(
        "Agent", description="Review", prompt="REVIEWING it", subagent_type="code-reviewer", run_in_background=False
    )
    turns = [tool("Bash", command="handrail check"), tool("Bash", command="echo x > notes.txt"), text("Fine.")]
    session = converse(project.path, "go", [review], subagents={"REVIEWING": turns})
    last = [request for request in session.requests if "REVIEWING" in strings(request["messages"][0])][-1]
    assert {"Write", "Edit"}.isdisjoint(offered["name"] for offered in last["tools"])
    assert "READY" in strings(last["messages"]) and "changes nothing" in strings(last["messages"])
    assert not (project / "notes.txt").exists()
