"""Each client's payloads through the hook lines that its settings hold. Cursor's are from its documentation."""

import json
import re
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.clients import ADAPTERS, adapter_for
from handrail.clients.limits import LIMITS
from handrail.clients.patches import changes_in
from handrail.clients.wiring import WIRINGS
from support.answers import FULL
from support.tools import ROOT

DISCARD = "git reset --hard"
PAGE = "web/src/views/Order.vue"


@pytest.fixture
def project(install):
    project = install(**FULL, clients=list(WIRINGS))
    project.write("notes.txt", "committed\n")
    project.commit().write("notes.txt", "an afternoon of work\n")
    return project


def fire(project, client, event, payload, *, cwd=".", **env):
    (entry,) = json.loads(project.read(WIRINGS[client].file))["hooks"][event]
    command = entry.get("command") or entry["hooks"][0]["command"]
    env = {"HANDRAIL_PYTHON": sys.executable, "CURSOR_PROJECT_DIR": str(project.path), **env}
    stdin = json.dumps(payload)
    if "cursor_version" in payload:  # which, users report, adds the event to the command line
        command, stdin = f"{command} <<'CURSOR_HOOK_EOF'\n{stdin}\nCURSOR_HOOK_EOF", ""
    done = project.run(["/bin/sh", "-c", command], cwd=cwd, env=env, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout or "{}")


def cursor(project, event, *, through=None, **fields):
    common = {"conversation_id": "c", "cursor_version": "3.9.16", "workspace_roots": [str(project.path)], "cwd": ""}
    return fire(
        project, "claude" if through else "cursor", through or event, {"hook_event_name": event, **common, **fields}
    )


def codex(project, event, **fields):
    payload = {"hook_event_name": event, "session_id": "s", "cwd": str(project / "backend"), **fields}
    return fire(project, "codex", event, payload, cwd="backend").get("hookSpecificOutput", {})


def test_in_codex_a_question_is_a_refusal_that_the_person_can_lift_once(project):
    def attempt(command=DISCARD):
        return codex(project, "PreToolUse", tool_name="Bash", tool_input={"command": command})

    refusal = attempt()
    assert refusal["permissionDecision"] == "deny" and "notes.txt" in refusal["permissionDecisionReason"]
    approval = re.search(r"approve \w+", refusal["permissionDecisionReason"])[0]
    codex(project, "UserPromptSubmit", prompt=approval, agent_id="a subagent's task is the model's own text")
    assert attempt()["permissionDecision"] == "deny"
    assert "approved" in codex(project, "UserPromptSubmit", prompt=f" {approval.title()}.")["additionalContext"]
    assert attempt(f"{DISCARD} HEAD")["permissionDecision"] == "deny"
    assert [attempt().get("permissionDecision") for _ in range(2)] == [None, "deny"]


def test_cursor_gets_the_same_day_of_work(project):
    def write(path, content):
        return cursor(
            project, "preToolUse", tool_name="Write", tool_input={"file_path": str(project / path), "content": content}
        )

    project.write(".claude/skills/database-ops/team.md", "Name every index idx_<table>.")
    assert "Hooks enforce" in cursor(project, "sessionStart")["additional_context"]
    assert cursor(project, "beforeSubmitPrompt", prompt="add an index and a migration for the orders table") == {}
    held = write("backend/app/orders.py", "x = 1\n")
    assert held["permission"] == "deny" and "Name every index" in held["user_message"] == held["agent_message"]
    stopped = cursor(project, "preToolUse", tool_name="Shell", tool_input={"command": DISCARD, "cwd": ""})
    assert stopped["permission"] == "deny" and "approve" in stopped["user_message"]

    script = {"tool_name": "Shell", "tool_input": {"command": "sh tidy.sh"}, "tool_use_id": "1"}
    assert cursor(project, "preToolUse", **script) == {}
    project.write("notes.txt", "tidied\n")
    assert "handrail undo" in cursor(project, "postToolUse", **script)["additional_context"]
    project.handrail("undo", "last")
    assert project.read("notes.txt") == "an afternoon of work\n"

    faulty = "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n"
    assert write("backend/app/orders.py", faulty) == {}
    project.write("backend/app/orders.py", faulty)
    followup = cursor(project, "stop", status="completed", loop_count=0)["followup_message"]
    assert "backend/app/orders.py:2" in followup
    assert cursor(project, "beforeSubmitPrompt", prompt=followup) == cursor(project, "stop", loop_count=1) == {}

    cursor(project, "beforeSubmitPrompt", prompt="/dev coupons")
    read = cursor(project, "postToolUse", tool_name="Read", tool_input={"file_path": "notes.txt"})
    assert "step 1 of 7" in read["additional_context"]


def test_cursor_is_answered_once_whichever_wiring_it_runs(project):
    call = {"tool_name": "Shell", "tool_input": {"command": DISCARD}}
    assert cursor(project, "preToolUse", through="PreToolUse", **call) == {}
    (project / ".cursor/hooks.json").unlink()
    assert cursor(project, "preToolUse", through="PreToolUse", **call)["permission"] == "deny"


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("Read", {"path": ".env"}),
        ("Grep", {"pattern": ".", "paths": ["src", ".env"], "output_mode": "content"}),
        ("Write", {"path": ".claude/hooks/stop.py", "file_text": ""}),
        ("Edit", "*** Begin Patch\n*** Add File: a.txt\n+a\n*** Delete File: .claude/settings.json\n*** End Patch\n"),
        ("db-query", {"sql": "DROP TABLE orders"}),
    ],
)
def test_copilots_own_tools_are_guarded(project, tool, given):
    project.write(".env", "TOKEN=zebracorn")
    (group,) = json.loads(project.read(".claude/settings.json"))["hooks"]["PreToolUse"]
    payload = {"hook_event_name": "PreToolUse", "timestamp": "now", "tool_name": tool, "tool_input": given}
    reply = fire(project, "claude", "PreToolUse", payload)["hookSpecificOutput"]
    assert re.fullmatch(group["matcher"], tool) and reply["permissionDecisionReason"].startswith("Handrail ")
    assert "failed" not in reply["permissionDecisionReason"]


def test_dev_starts_from_copilots_terminal_which_reports_a_command_expanded(project):
    body = project.read(".claude/skills/dev/SKILL.md").split("---\n", 2)[2].strip().replace("$ARGUMENTS", "优惠券 v2")
    prompt = 'The user explicitly invoked the "/dev" skill. Follow its instructions now.\n\n<skill-context name="dev">'
    prompt += f"\nBase directory for this skill: {project / '.claude/skills/dev'}\n\n{body}\n</skill-context>"
    payload = {"hook_event_name": "UserPromptSubmit", "timestamp": "now", "prompt": prompt}
    context = fire(project, "claude", "UserPromptSubmit", payload)["additionalContext"]
    assert "step 1 of 7" in context and "# Build a feature" not in context
    assert json.loads(project.handrail("dev", "status", "--json").stdout)["title"] == "优惠券 v2"


def test_context_that_qwen_would_drop_travels_in_the_refusal(project):
    def call(event, **fields):
        payload = {"hook_event_name": event, "session_id": "s", "tool_name": "write_file", **fields}
        return fire(project, "qwen", event, payload).get("hookSpecificOutput", {})

    held = call("PreToolUse", tool_input={"file_path": str(project / PAGE), "content": ""})
    assert '<skill name="ui-pc">' in held["permissionDecisionReason"] and "additionalContext" not in held


@pytest.mark.parametrize(
    ("prompt", "command"), [("$dev a b", "dev"), ("[$dev](/x/SKILL.md) a b", "dev"), ("$HOME a b", ""), ("$5 a b", "")]
)
def test_a_command_in_codex(prompt, command):
    event = adapter_for({"hook_event_name": "UserPromptSubmit", "prompt": prompt}, "codex").event()
    assert (event.command, event.prompt) == (command, "/dev a b" if command else prompt)


def test_a_patch_gives_each_file_and_its_text():
    patch = "*** Begin Patch\n*** Update File: a b.py\n@@ def f\n keep\n-old\n+new\n@@\n-x\n+y\n*** End of File\n"
    patch += "*** Add File: 新.txt\n+one\n+\n  *** Update File: c\n*** Move to: d\n*** Delete File: e\n*** End Patch\n"
    for text in (patch, patch.replace("\n", "\r\n")):
        changes = changes_in(text)
        expected = [("edit", "a b.py"), ("write", "新.txt"), ("delete", "c"), ("write", "d"), ("delete", "e")]
        assert [(change.kind, change.path) for change in changes] == expected
        assert changes[0].applied_to("keep\nold\nx\n") == "keep\nnew\ny\n" and changes[1].content == "one\n\n"


KEYS = st.sampled_from(
    ["command", "file_path", "path", "paths", "content", "edits", "old_string", "new_string", "input", "skill", "cwd"]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "a", "\0", "*** Add File: x\n"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=6,
)
TOOLS = "Bash Shell Read Grep Write Edit MultiEdit Delete Skill apply_patch edit run_shell_command MCP:x mcp__a__b new"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(ANY_JSON, ANY_JSON)
def test_no_shape_of_input_crashes_an_adapter(tool_input, odd):
    for client in ADAPTERS:
        for tool in [*TOOLS.split(), odd]:
            fields = {"tool_name": tool, "tool_input": tool_input, "cwd": odd, "session_id": odd, "agent_id": odd}
            call = adapter_for({"hook_event_name": "PreToolUse", **fields}, client).event().call
            assert all(isinstance(text, str) for text in (call.command, call.path, call.cwd, call.id))
        for event in ("UserPromptSubmit", "Stop", "SessionStart", "NextYearsEvent", odd):
            fields = dict.fromkeys(("prompt", "source", "session_crons", "last_assistant_message", "status"), odd)
            adapter_for({"hook_event_name": event, **fields}, client).event()


def test_the_docs_table_is_the_one_that_doctor_shows(project):
    page = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    for limit in {limit["en"]: limit for limits in LIMITS.values() for limit in limits}.values():
        marks = " | ".join("✓" if limit in limits else "" for limits in LIMITS.values())
        assert f"| {limit['en']} | {marks} |".replace("  ", " ") in page

    project.write(".qwen/settings.json", {"hooks": {}})
    done = project.run([sys.executable, ".claude/handrail", "--has-libraries", "doctor", "--json"])
    report = json.loads(done.stdout)
    assert [(finding["rule"], finding["path"]) for finding in report["findings"]] == [
        ("hook-missing", ".qwen/settings.json")
    ]
    assert all(limit["en"] in "".join(report["remarks"]) for limits in LIMITS.values() for limit in limits)
