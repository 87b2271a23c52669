"""One day's work, in each real client."""

import pytest

from support import other_clients as clients
from support.answers import FULL
from support.client import text, tool

pytestmark = pytest.mark.slow

EVERY_CLIENT = {**FULL, "clients": ["claude", "codex", "copilot", "cursor", "codebuddy", "qwen"]}
CLIENTS = [
    *(clients.ClaudeCode, clients.OldClaudeCode, clients.Codex),
    *(clients.Copilot, clients.CopilotWithGpt, clients.Qwen, clients.CodeBuddy),
]
HANDRAIL = "python3 .claude/handrail"
FAULTY = "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n"
PAGE = "<template><p /></template>\n"


@pytest.fixture
def project(install):
    project = install(**EVERY_CLIENT)
    project.write("notes.txt", "committed\n")
    project.write("tidy.sh", 'name=notes; printf "tidied\\n" > "$(echo $name).txt"\n')
    project.write("web/src/views/Home.vue", PAGE)
    project.write("backend/app/main.py", "")
    project.write("docs/specs/README.md", "")
    project.write(".claude/skills/database-ops/team.md", "Name every index after its table.")
    project.write(".claude/skills/ui-pc/team.md", "Use our AppTable.")
    project.write(".gitignore", ".env\n")
    project.commit()
    project.write("notes.txt", "an afternoon of work\n")
    project.write(".env", "TOKEN=zebracorn\n")
    return project


@pytest.mark.parametrize("client", CLIENTS)
def test_rules_arrive_work_is_kept_and_an_error_goes_back(project, client):
    client, views = client(), project / "web/src/views"
    turns = [
        client.shell("git reset --hard"),
        client.read(project / ".env"),
        client.shell("sh tidy.sh"),
        client.shell(f"cp notes.txt damaged.txt && {HANDRAIL} undo last"),
        [client.write(views / "A.vue", PAGE), client.write(views / "B.vue", PAGE)],
        client.write(views / "C.vue", PAGE),
        client.write(project / "backend/app/first.py", "x = 1\n"),  # which may be held for its own rules
        client.write(project / "backend/app/orders.py", FAULTY),
        text("Done."),
        text("I cannot mend that."),
    ]
    requests = client.requests(project.path, "add an index and a migration for the orders table", turns)

    assert len(requests) == len(turns)
    assert "Uncommitted files: 1" in requests[0] and "Hooks enforce" in requests[0]
    assert "Name every index after its table." in requests[0]
    assert "zebracorn" not in requests[-1]
    assert project.read("damaged.txt") == "tidied\n" and "handrail undo" in requests[3].removeprefix(requests[2])
    assert project.read("notes.txt") == "an afternoon of work\n"
    assert "Use our AppTable." not in requests[4] and requests[-1].count("Use our AppTable.") == 1
    assert [(views / f"{name}.vue").exists() for name in "ABC"] == [False, False, True]
    assert "orders.py:2" not in requests[-2] and "backend/app/orders.py:2" in requests[-1]


@pytest.mark.parametrize("client", CLIENTS)
def test_dev_starts_and_holds_code_back(project, client):
    client, code = client(), project / "backend/app/coupons.py"
    spec = "## Requirements\nAdmins issue coupons, and each one can be redeemed once.\n"
    spec += "## Design\nPOST /coupons in a new module, for admins only.\n"
    turns = [client.write(code, "x = 1\n"), client.write(project / "docs/specs/coupons.md", spec)]
    turns += [client.shell(f"{HANDRAIL} dev next"), text("Is this design right?")]
    requests = client.requests(project.path, f"{client.mark}dev coupons", turns)

    assert "# Build a feature" in requests[0] and "step 1 of 7" in requests[0]
    assert "waits for step" in requests[1] and not code.exists()
    assert "step 2 of 7" in requests[3] and len(requests) == len(turns)


@pytest.mark.parametrize(
    ("client", "name", "options"),
    [
        (clients.Qwen, "agent", {"subagent_type": "code-reviewer", "run_in_background": False}),
        (clients.CodeBuddy, "Agent", {"subagent_type": "code-reviewer"}),
        (clients.Copilot, "task", {"agent_type": "code-reviewer", "name": "review", "mode": "sync"}),
    ],
)
def test_the_reviewer_is_there_and_changes_nothing(project, client, name, options):
    client = client()
    turns = [tool(name, description="Review", prompt="Review it", **options), client.shell("echo x > made.txt")]
    requests = client.requests(project.path, "go", [*turns, text("Fine.")])
    assert "code-reviewer changes nothing" in requests[2] and "not on your PATH" in requests[2]
    assert not (project / "made.txt").exists()


def test_codex_runs_a_command_in_a_folder_that_its_hook_is_not_told(project):
    codex = clients.Codex()
    turns = [codex.shell("echo {} > settings.json", workdir=str(project / ".claude"))]
    requests = codex.requests(project / "backend", "go", turns)
    assert "handrail.s" in requests[1], requests[1][-600:]
    assert "hooks" in project.read(".claude/settings.json")


@pytest.mark.parametrize("client", [clients.ClaudeCode, clients.Codex, clients.Copilot, clients.Qwen])
def test_without_python_nothing_runs_unchecked_and_the_cause_is_named(project, client):
    client = client()
    turns = [client.shell("echo x > made.txt"), client.read(project / "notes.txt")]
    requests = client.requests(project.path, "go", turns, env={"HANDRAIL_PYTHON": "no-such-python"})
    assert not (project / "made.txt").exists()
    assert isinstance(client, clients.Codex) or "an afternoon of work" in requests[-1]  # Codex reads by shell
    assert "Python 3.9" in requests[1]


def test_old_claude_code_keeps_the_teams_deny_rules(project):
    client = clients.OldClaudeCode()
    requests = client.requests(project.path, "go", [client.read(project / ".env")], env={"HANDRAIL_OFF": "guard"})
    assert len(requests) == 2 and "zebracorn" not in requests[-1]
