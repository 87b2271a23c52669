"""Windows, as near as Linux gets: the hook lines in PowerShell, and the program on Windows Python under Wine."""

import json
import os
import sys

import pytest

from support import wine
from support.answers import FULL, FULL_ZH
from support.client import converse, text, tool
from support.installing import Template
from support.other_clients import TOOLS
from support.repository import HookAnswer, Repository
from support.tools import need, python_of

pytestmark = pytest.mark.slow

DISCARD = {"tool_name": "Bash", "tool_input": {"command": "git reset --hard"}}
TASK = "add an index and a migration for the orders table"
FAULTY = "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n"


def powershell():
    program = TOOLS.parent / "powershell/pwsh"  # the one in `bin` is a script that needs a PATH
    return str(program) if program.exists() else need("pwsh")


def guard_line(project, path=".claude/settings.json"):
    return json.loads(project.read(path))["hooks"]["PreToolUse"][0]["hooks"][0]["command"]


def with_uncommitted_work(project):
    project.write("notes.txt", "committed\n")
    project.commit().write("notes.txt", "an afternoon of work\n")
    return project


@pytest.fixture
def programs(tmp_path):
    """A PATH like python.org's: `py` works, `python3` is a stub that fails, and there is no sh."""
    folder = tmp_path / "programs"
    folder.mkdir()
    for name, target in (("py", python_of("3.9")), ("python3", need("false")), ("git", need("git"))):
        (folder / name).symlink_to(target)
    return folder


def test_the_hook_line_finds_python_in_both_shells(install, programs):
    project = with_uncommitted_work(install(**FULL, clients=["codex"]))
    event = json.dumps({"hook_event_name": "PreToolUse", "cwd": str(project / "backend"), **DISCARD})
    env = {"PATH": str(programs), "OS": "Windows_NT"}
    for shell in ([need("bash"), "-c"], [powershell(), "-NoProfile", "-Command"]):
        for path, decision in ((".claude/settings.json", "ask"), (".codex/hooks.json", "deny")):
            answer = HookAnswer(project.run([*shell, guard_line(project, path)], cwd="backend", env=env, stdin=event))
            assert (answer.code, answer.decision) == (0, decision) and "notes.txt" in answer.reason


def test_cursor_pipes_its_event_into_the_line(project, programs):
    event = {"hook_event_name": "preToolUse", "cursor_version": "3.9.16", **DISCARD, "tool_name": "Shell"}
    with_uncommitted_work(project).write("../event.json", event)
    wrapped = f"Get-Content -LiteralPath ../event.json -Raw | & {{ $input | {guard_line(project)} }}"
    done = project.run([powershell(), "-NoProfile", "-Command", wrapped], env={"PATH": str(programs)})
    assert not done.stderr and "notes.txt" in json.loads(done.stdout)["user_message"]


def test_in_powershell_a_guard_that_cannot_run_asks_and_names_the_cause(install, programs):
    project = install(**FULL_ZH)

    def fire(call):
        command = [powershell(), "-NoProfile", "-Command", guard_line(project)]
        answer = HookAnswer(project.run(command, env={"PATH": str(programs)}, stdin=json.dumps(call)))
        assert answer.code == 0 and answer.stdout.isascii() and answer.decision in (None, "ask")
        return answer.reason

    project.write(".claude/handrail/launcher.py", "<<<<<<< HEAD\n")
    assert "已损坏" in fire(DISCARD) and not fire({"tool_name": "Read"})
    (project / ".claude/hooks/pre_tool_use.py").unlink()
    assert "缺少" in fire(DISCARD)
    (programs / "py").unlink()
    assert "Python 3.9" in fire(DISCARD)


def test_doctor_fires_the_hooks_in_powershell_where_there_is_no_sh(project, programs):
    (programs / "pwsh").symlink_to(powershell())
    command = [sys.executable, ".claude/handrail", "--has-libraries", "doctor", "--json"]
    report = json.loads(project.run(command, env={"PATH": str(programs)}).stdout)
    assert report["findings"] == [] and len(report["hooks"]) == 7


def test_the_real_client_with_powershell_for_its_hooks_and_its_tool(project):
    settings = json.loads(with_uncommitted_work(project).read(".claude/settings.json"))
    for (group,) in settings["hooks"].values():
        group["hooks"][0]["shell"] = "powershell"
    project.write(".claude/settings.json", settings)
    commands = ["handrail dev status", "handrail remove --yes", "git reset --hard"]
    path = os.pathsep.join([os.path.dirname(powershell()), os.path.dirname(sys.executable), os.defpath])
    turns = [*(tool("PowerShell", command=command) for command in commands), text("Is that right?")]
    env = {"PATH": path, "CLAUDE_CODE_USE_POWERSHELL_TOOL": "1"}
    session = converse(project.path, "/dev coupons", turns, mode="default", env=env)
    assert "Branch: main" in session.context(0)
    assert [refused for refused, _ in session.results] == [False, True, True]
    assert session.results[0][1].startswith("READY") and "step 1 of 7" in session.results[0][1]


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    return wine.started(tmp_path_factory.mktemp("windows"))


def test_on_windows_python(windows, tmp_path):
    """One test, so that one worker starts Wine and installs once."""
    project = Repository(tmp_path / "my 项目")
    project.write("requirements.txt", "fastapi\nsqlalchemy\n")
    project.write("app/main.py", "from fastapi import FastAPI\n\napp = FastAPI()\n")
    project.write("run_tests.py", "import sys\n\nprint('expected 1, got 2')\nsys.exit(3)\n")
    project.init()
    root = wine.windows_path(project.path)

    def python(*arguments, **options):
        return windows.run("python", *arguments, cwd=project.path, **options)

    def hook(script, event, env=None, **fields):
        payload = {"session_id": "s", "cwd": root, "hook_event_name": event, **fields}
        stdin = json.dumps(payload, ensure_ascii=False)
        answer = HookAnswer(python("-I", "-S", f"{root}/.claude/hooks/{script}.py", stdin=stdin, env=env))
        assert (answer.code, answer.stderr) == (0, "") and "failed" not in answer.message + answer.reason, answer.stdout
        return answer

    def before(tool, **given):
        return hook("pre_tool_use", "PreToolUse", tool_name=tool, tool_input=given, tool_use_id="1")

    answers = ["-d", "test_command=python run_tests.py", "-d", "clients=[qwen]", "-d", "database=mysql"]
    source = wine.windows_path(Template.at(tmp_path / "template").path)
    installed = python("-m", "copier", "copy", "--trust", "--defaults", *answers, source, ".")
    assert installed.returncode == 0, installed.stderr
    with_uncommitted_work(project)

    env_file = tmp_path / "env.sh"
    started = hook("session_start", "SessionStart", {"CLAUDE_ENV_FILE": wine.windows_path(env_file)})
    assert "Uncommitted files: 1" in started.message and f"PATH='/z{tmp_path}/handrail-bin':" in env_file.read_text()
    assert "database-ops" in hook("skill_forced_eval", "UserPromptSubmit", prompt=TASK).context
    assert before("PowerShell", command="git reset --hard").decision == "ask"
    assert before("PowerShell", command="Remove-Item -Recurse -Force $env:TEMP\\build").decision is None
    assert before("Write", file_path=f"{root}\\.claude\\hooks\\stop.py", content="").decision == "deny"
    rewritten = before("PowerShell", command="handrail check").json["hookSpecificOutput"]["updatedInput"]
    assert rewritten == {"command": "python .claude/handrail check"}

    script = {"tool_name": "PowerShell", "tool_input": {"command": "python tidy.py"}, "tool_use_id": "2"}
    hook("pre_tool_use", "PreToolUse", **script)
    project.write("notes.txt", "tidied\n")
    project.write("app/orders.py", FAULTY.replace("\n", "\r\n"))
    assert "handrail undo" in hook("skill_forced_eval", "PostToolUse", **script).context
    assert python(".claude/handrail", "undo", "last").returncode == 0
    assert project.read("notes.txt") == "an afternoon of work\n"
    assert "app/orders.py:2" in hook("stop", "Stop").reason

    console = f"import sys; sys.path[:0] = [r'{source}/extensions', r'{source}/src']; "
    checked = python("-c", f"{console}from copier_handrail.console import main; main()", "check")
    assert checked.returncode == 1 and "app/orders.py:2" in checked.stdout

    event = json.dumps(
        {"hook_event_name": "PreToolUse", "tool_name": "run_shell_command", "tool_input": DISCARD["tool_input"]}
    )
    in_cmd = f"import os, sys; os.system({guard_line(project, '.qwen/settings.json')!r})"
    assert HookAnswer(python("-c", in_cmd, stdin=event)).decision == "ask"

    hook("skill_forced_eval", "UserPromptSubmit", prompt="/dev coupons --unattended")
    verified = python(".claude/handrail", "dev", "verify")
    assert verified.returncode == 1 and "exit code 3" in verified.stdout and "expected 1, got 2" in verified.stdout

    runaway = f"{console}import re\nfrom handrail.core.time_limit import *\n"
    runaway += "try:\n with time_limit(0.2): re.match('(a+)+b', 'a' * 99)\nexcept TimeIsUp: print('ended')"
    assert python("-c", runaway).stdout == "ended\n"

    # Back on Linux, where what Windows committed has no run bit.
    project.hook("SessionStart", env={"CLAUDE_ENV_FILE": str(env_file)})
    assert project.run(["sh", "-c", f". {env_file}; handrail --help"]).stdout.startswith("Usage: handrail")
