"""The failure policy, through the command lines that settings.json really holds."""

import json
import sys

import pytest

from support.repository import HookAnswer, Repository
from support.tools import python_of

EVENTS = {
    "SessionStart": {"source": "startup"},
    "UserPromptSubmit": {"prompt": "add a migration for the orders table"},
    "PreToolUse": {"tool_name": "Bash", "tool_input": {"command": "ls"}},
    "PostToolUse": {"tool_name": "Bash", "tool_input": {"command": "ls"}},
    "Stop": {"stop_hook_active": False},
}
SOFT = [event for event in EVENTS if event != "PreToolUse"]


def fire(project, event, stdin=None, cwd=".", **env):
    command = json.loads(project.read(".claude/settings.json"))["hooks"][event][0]["hooks"][0]["command"]
    payload = {"session_id": "s", "cwd": str(project / cwd), "hook_event_name": event, **EVENTS[event]}
    env = {"HANDRAIL_PYTHON": sys.executable, **env}
    stdin = json.dumps(payload, ensure_ascii=False) if stdin is None else stdin
    return HookAnswer(project.run(["/bin/sh", "-c", command], cwd=cwd, env=env, stdin=stdin))


def refuses(answer):
    return answer.code == 2 or answer.decision in ("deny", "block")


def assert_healthy(project, **options):
    answers = {event: fire(project, event, **options) for event in EVENTS}
    assert [(answer.code, answer.stderr, "failed" in answer.message) for answer in answers.values()] == [
        (0, "", False)
    ] * 5
    assert "database-ops" in answers["UserPromptSubmit"].context and answers["PreToolUse"].json == {}


@pytest.mark.parametrize("version", ["3.9", "3.10", "3.11", "3.12", "3.13"])
def test_each_python_after_cd_leaves_git_clean(project, version):
    python = python_of(version)
    assert_healthy(project, cwd=".claude/skills", HANDRAIL_PYTHON=python)
    for arguments in (["check"], ["stats"], ["route", "x"], ["explain", "ls"], ["dev", "status"], ["undo"]):
        assert project.run([python, "-I", "-S", ".claude/handrail", *arguments]).stderr == ""
    assert project.git("status", "--porcelain") == ""


def test_in_a_worktree(project, tmp_path):
    project.git("worktree", "add", "-q", "-b", "side", str(tmp_path / "side"))
    worktree = Repository(tmp_path / "side")
    assert_healthy(worktree)
    assert "Branch: side" in fire(worktree, "SessionStart").message


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (".claude/hooks/pre_tool_use.py", None, "missing"),
        (".claude/handrail/runtime.zip", None, "missing"),
        (".claude/handrail/runtime.zip", "version https://git-lfs.github.com/spec/v1\n", "damaged"),
        (".claude/handrail/launcher.py", "<<<<<<< HEAD\n", "damaged"),
        ("python", "#!/bin/sh\nexit 49\n", "Python 3.9"),
    ],
)
def test_a_guard_that_cannot_start_asks_names_the_cause_and_lets_reads_through(project, path, content, cause):
    if content is None:
        (project / path).unlink()
    else:
        project.write(path, content).chmod(0o755)
    env = {"HANDRAIL_PYTHON": str(project / path)} if path == "python" else {}
    assert not any(refuses(fire(project, event, **env)) for event in SOFT)
    guard = fire(project, "PreToolUse", **env)
    assert (guard.code, guard.decision) == (0, "ask") and cause in guard.reason and "\n" not in guard.reason
    read = fire(project, "PreToolUse", json.dumps({"tool_name": "Read"}), **env)
    switched_off = fire(project, "PreToolUse", HANDRAIL_OFF="guard", **env)
    assert (read.code, read.json) == (switched_off.code, switched_off.json) == (0, {})


def damage(project, module):
    assert_healthy(project)
    (path,) = (project / ".git/handrail/runtime").glob(f"*/handrail/{module}")
    path.write_text("def broken(:\n")


def test_a_guard_that_fails_asks_and_lets_reads_through(project):
    damage(project, "guard/judge.py")
    guard = fire(project, "PreToolUse")
    assert guard.decision == "ask" and "SyntaxError" in guard.reason and "\n" not in guard.reason
    reads = [project.tool("Read", file_path="README.md") for _ in range(2)]
    assert [(read.decision, "SyntaxError" in read.message) for read in reads] == [(None, True), (None, False)]
    assert fire(project, "PreToolUse", HANDRAIL_OFF="guard").decision is None


def test_damage_beside_the_guard_does_not_close_it(project):
    damage(project, "activation/gate.py")
    answer = project.tool("Write", file_path=str(project / "web/src/views/A.vue"), content="")
    assert answer.decision is None and "SyntaxError" in answer.message


@pytest.mark.parametrize("garbage", ["", "not json", "[1]", '{"hook_event_name": 3}', "\0\ufffd"])
def test_garbage_on_stdin(project, garbage):
    assert not any(refuses(fire(project, event, garbage)) for event in SOFT)
    assert fire(project, "PreToolUse", garbage).decision == "ask"


def test_corrupt_state_heals(project):
    assert_healthy(project)
    for path in (project / ".git/handrail/state").rglob("*"):
        if path.is_file():
            path.write_bytes(b"\xff\x00{[ garbage")
    assert_healthy(project)


def test_state_that_cannot_be_written_blocks_nothing(project):
    for folder in (".git", ".claude"):
        project.write(f"{folder}/handrail/state", "a file in the folder's place")
    assert not any(refuses(fire(project, event)) for event in EVENTS)
    assert "database-ops" in fire(project, "UserPromptSubmit").context
    assert not refuses(project.tool("Write", file_path=str(project / "web/src/views/A.vue"), content=""))


def test_a_mistake_in_handrail_json_is_shown_once(project):
    project.write(".claude/handrail.json", '{\n"activation": {},\n}')
    assert "handrail.json" in (message := fire(project, "UserPromptSubmit").message) and "line " in message
    assert "handrail.json" not in fire(project, "UserPromptSubmit").message
