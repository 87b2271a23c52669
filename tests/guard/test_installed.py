"""The guard as users meet it: the hook, `explain` and `undo` as processes, and the real client."""

import json
import os
import shutil
import sys

from support.answers import FULL_ZH
from support.client import converse, tool

SETTINGS = ".claude/settings.json"


def test_undo_brings_back_what_an_approved_command_discarded(project):
    project.write(".gitattributes", "* text=auto eol=lf\n")
    project.write("说明 1.md", "committed\n")
    project.commit().write("说明 1.md", b"edited\r\n")
    project.write("new/[id].bin", b"\x00\xff").chmod(0o755)
    (project / "new/link").symlink_to("nowhere")
    answer = project.tool("Bash", command="git checkout . && git clean -fd")
    assert answer.decision == "ask" and "说明 1.md" in answer.reason and "new/[id].bin" in answer.reason
    project.write("说明 1.md", "later work\n")
    shutil.rmtree(project / "new")

    [saved] = json.loads(project.handrail("undo", "--json").stdout)["saves"]
    assert f"handrail undo {saved['id']}" in answer.reason and saved["id"] in project.handrail("undo").stdout
    assert project.handrail("undo", saved["id"], "new").returncode == 0
    assert (project / "new/[id].bin").read_bytes() == b"\x00\xff" and project.read("说明 1.md") == "later work\n"
    assert os.access(project / "new/[id].bin", os.X_OK) and os.readlink(project / "new/link") == "nowhere"
    replaced = json.loads(project.handrail("undo", "last", "--json").stdout)["replaced"]
    project.handrail("undo", "last")
    assert (project / "说明 1.md").read_bytes() == b"edited\r\n" and not project.git("diff", "--cached")
    project.handrail("undo", replaced)
    assert project.read("说明 1.md") == "later work\n"
    for arguments in (["nothing"], [saved["id"], "other.md"]):
        done = project.handrail("undo", *arguments)
        assert done.returncode == 2 and done.stdout.startswith("ERROR") and arguments[-1] in done.stdout


def test_undo_puts_work_back_in_the_worktree_that_it_came_from(project):
    project.write("a.md", "committed\n")
    project.commit().git("worktree", "add", "-q", ".claude/worktrees/x")
    edited = project.write(".claude/worktrees/x/a.md", "edited\n")
    assert "is saved" in project.tool("Bash", {"cwd": str(edited.parent)}, command="git checkout .").reason
    edited.write_text("committed\n")
    assert "worktrees/x" in project.handrail("undo").stdout
    project.handrail("undo", "last")
    assert (edited.read_text(), project.read("a.md")) == ("edited\n", "committed\n")

    project.git("worktree", "remove", "--force", ".claude/worktrees/x")
    project.handrail("undo", "last")
    assert project.read("a.md") == "edited\n"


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
    assert not project.git("for-each-ref", "refs/handrail")
    assert not (project / ".git/handrail/state/journal.jsonl").exists()


def test_settings_may_change_but_not_lose_the_hooks(project):
    def decision(name, old, new):
        assert old in project.read(name)
        return project.tool("Edit", file_path=str(project / name), old_string=old, new_string=new).decision

    assert decision(SETTINGS, '"allow": [', '"allow": ["Bash(npm test)",') is None
    assert decision(SETTINGS, '"Stop": [', '"Stop": [{"hooks": [{"type": "command", "command": "true"}]},') is None
    assert decision(SETTINGS, '"allow": [', '"allow": [,') == "deny"
    assert decision(SETTINGS, "Bash|Monitor", "Monitor") == "deny"
    assert decision(SETTINGS, '"hooks": {', '"env": {"HANDRAIL_OFF": "guard"}, "hooks": {') == "deny"
    assert decision(f"web/{SETTINGS}", "Bash|Monitor", "Monitor") == "deny"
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
        "cd backend && pytest -q 2>&1 | tail -n 20": set(),
        "git add -A && git commit -m \"$(cat <<'EOF'\nAdd a page\nEOF\n)\"": {"version_control"},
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
