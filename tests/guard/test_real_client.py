"""The guard in the real client, with a scripted model."""

import json
import os
import re
import sys
from pathlib import Path

import pytest

from handrail.guard import families
from support.client import converse, tool

pytestmark = pytest.mark.slow

# An MCP server with one tool, which only repeats its input.
SERVER = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    given = request.get("params", {})
    results = {
        "initialize": {"protocolVersion": given.get("protocolVersion"), "capabilities": {"tools": {}},
                       "serverInfo": {"name": "db", "version": "1"}},
        "tools/list": {"tools": [{"name": "execute_sql", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": "received " + str(given.get("arguments"))}]},
    }
    if "id" in request:
        answer = {"jsonrpc": "2.0", "id": request["id"], "result": results.get(request["method"], {})}
        print(json.dumps(answer), flush=True)
"""


def test_every_command_that_the_guard_recommends_runs(project, tmp_path):
    named = {text for rule in families.all_rules() for text in re.findall(r"`([a-z]+ [^`]*)`", rule.instead["en"])}
    commands = [*sorted(named), "handrail env .env"]
    for name in {command.split()[0] for command in commands} - {"git", "handrail"}:  # stand-ins that do nothing
        project.write(tmp_path / "stubs" / name, "#!/bin/sh\n").chmod(0o755)
    project.write(".gitignore", ".env\n")
    project.commit().write(".env", "PAY_KEY=hunter2\nEMPTY=\n")
    path = os.pathsep.join([str(tmp_path / "stubs"), str(Path(sys.executable).parent), os.defpath])
    turns = [tool("Bash", command=command) for command in commands]
    session = converse(project.path, "go", turns, arguments=["--allowedTools", "Bash"], env={"PATH": path})
    assert len(session.results) == len(commands) > 10
    assert session.events[-1]["permission_denials"] == []
    assert session.results[-1] == (False, ".env: EMPTY (empty), PAY_KEY") and "hunter2" not in session.context()


def test_mcp_input_and_leaving_a_worktree_are_judged(project):
    project.commit()
    servers = json.dumps({"mcpServers": {"db": {"command": sys.executable, "args": ["-c", SERVER]}}})
    turns = [tool("mcp__db__execute_sql", query=query) for query in ("SELECT 1", "DELETE FROM orders")]
    turns += [tool("EnterWorktree", name="side"), tool("Bash", command="touch draft.md")]
    turns += [tool("ExitWorktree", action="remove", discard_changes=True)]
    arguments = ["--mcp-config", servers, "--allowedTools", "Bash,mcp__db,EnterWorktree,ExitWorktree"]
    selected, deleted, _, _, left = converse(project.path, "go", turns, arguments=arguments).results
    assert "received" in selected[1] and deleted[0] and "sql.all-rows" in deleted[1]
    assert left[0] and "draft.md" in left[1] and (project / ".claude/worktrees/side/draft.md").exists()
