"""The guard as users meet it: the hook, `explain` and `env` as processes, and the real client."""

import json
import sys

from support.answers import FULL_ZH
from support.client import converse, tool

SETTINGS = ".claude/settings.json"


def test_explain_speaks_the_projects_language_and_leaves_no_trace(install):
    project = install(**FULL_ZH)
    project.write("draft.md", "x")
    shown = project.handrail("explain", "git clean -f").stdout
    assert shown.startswith("ask git.clean") and "1 个未提交的文件：draft.md" in shown
    assert json.loads(project.handrail("explain", "git status", "--json").stdout)["decision"] == "pass"
    assert project.handrail("explain", "git", "push", "-f", "origin", "main").stdout.startswith("deny")
    assert project.handrail("explain", "--tool", "Read", ".env").stdout.startswith("ask secrets.read")
    assert "git.clean" in project.handrail("explain", "--rules").stdout
    assert project.handrail("explain").returncode == 2
    assert not (project / ".git/handrail/state/journal.jsonl").exists()


def test_the_agent_may_delete_a_file_that_it_made_but_not_the_users(project):
    project.write("draft.py", "the user's")
    call = {"tool_name": "Bash", "tool_input": {"command": "make it"}, "tool_use_id": "1"}
    project.hook("PreToolUse", **call)
    project.write("try_it.py", "print(1)")
    project.hook("PostToolUse", **call)
    assert [project.tool("Bash", command=f"rm {name}").decision for name in ("try_it.py", "draft.py")] == [None, "ask"]


def test_settings_may_change_but_not_lose_the_hooks(project):
    def decision(name, old, new):
        assert old in project.read(name)
        return project.tool("Edit", file_path=str(project / name), old_string=old, new_string=new).decision

    assert decision(SETTINGS, '"allow": [', '"allow": ["Bash(npm test)",') is None
    assert decision(SETTINGS, '"Stop": [', '"Stop": [{"hooks": [{"type": "command", "command": "true"}]},') is None
    assert decision(SETTINGS, '"allow": [', '"allow": [,') == "deny"
    narrowed = ('"matcher": "', '"matcher": "Other')
    assert decision(SETTINGS, *narrowed) == "deny"
    assert decision(SETTINGS, '"hooks": {', '"env": {"HANDRAIL_OFF": "guard"}, "hooks": {') == "deny"
    assert decision(f"web/{SETTINGS}", *narrowed) == "deny"
    assert decision(SETTINGS, '"Read(.env)",', "") == "ask"
    assert decision(".claude/handrail.json", '"deliver": true', '"deliver": false') is None
    assert decision(".claude/handrail.json", '"guard": {', '"guard": {"relax": {"git.clean": "pass"}') == "ask"


def test_the_permission_mode_changes_no_verdict(project):
    for mode in ("default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"):
        commands = ("git push -f origin main", "git stash clear", "git status")
        answers = [project.tool("Bash", {"permission_mode": mode}, command=command) for command in commands]
        assert [answer.decision for answer in answers] == ["deny", "ask", None]


def test_ordinary_commands_load_no_slow_module_and_only_their_own_rules(project):
    def imported(command):
        event = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}}
        hook = [sys.executable, "-I", "-S", "-v", project / ".claude/hooks/pre_tool_use.py"]
        lines = project.run(hook, stdin=json.dumps(event)).stderr.splitlines()
        return {line.split("'")[1] for line in lines if line.startswith("import '")}

    imported("true")  # builds the index of rules
    project.write("node_modules/a", "")
    for command, families in {
        "cd backend && pytest -q 2>&1 | tail -n 20": {"running_tests"},
        "git add -A && git commit -m \"$(cat <<'EOF'\nAdd a page\nEOF\n)\"": {"version_control", "git_secrets"},
        "grep -rn TODO . | head": {"searches"},
        "rm -rf node_modules": {"deletion"},
        "python3 -c 'print(1)'": set(),
    }.items():
        modules = imported(command)
        assert not modules & {"re", "json", "subprocess", "typing"}, command
        assert {name.rpartition(".")[2] for name in modules if ".rules." in name} == families, command


def test_the_real_client_denies_asks_and_passes(project):
    # Harmless stand-ins: each would only create a file.
    rules = [{"command": "touch denied", "decision": "deny"}, {"command": "touch asked", "reason": "Just checking."}]
    project.write(".claude/handrail.json", {"guard": {"rules": rules}})
    turns = [tool("Bash", command=f"touch {name}") for name in ("denied", "asked", "passed")]
    denied, asked, passed = converse(project.path, "go", turns, arguments=["--allowedTools", "Bash"]).results
    assert denied[0] and "Handrail refuses" in denied[1]
    assert asked[0] and "Just checking." in asked[1]  # with nobody to ask, the client refuses
    assert not passed[0]
    assert [(project / name).exists() for name in ("denied", "asked", "passed")] == [False, False, True]
