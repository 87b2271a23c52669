"""A repository with Handrail in it, driven as its users and the client drive it: through processes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPTS = {
    "SessionStart": "session_start.py",
    "SubagentStart": "session_start.py",
    "UserPromptSubmit": "skill_forced_eval.py",
    "PostToolUse": "skill_forced_eval.py",
    "PostToolUseFailure": "skill_forced_eval.py",
    "PreToolUse": "pre_tool_use.py",
    "Stop": "stop.py",
}


class HookAnswer:
    def __init__(self, done):
        self.code, self.stdout, self.stderr = done.returncode, done.stdout, done.stderr
        self.json = json.loads(done.stdout) if done.stdout.strip() else {}
        specific = self.json.get("hookSpecificOutput", {})
        self.context = specific.get("additionalContext", "")
        self.decision = specific.get("permissionDecision") or self.json.get("decision")
        self.reason = specific.get("permissionDecisionReason") or self.json.get("reason", "")
        self.message = self.json.get("systemMessage", "")


class Repository:
    def __init__(self, path):
        self.path = Path(path)

    def __truediv__(self, relative):
        return self.path / relative

    def init(self):
        self.git("init", "-qb", "main")
        return self.commit()

    def copied_to(self, path):
        """Bytecode and git's objects are never changed in place, so they are linked, which is much quicker."""

        def link_or_copy(source, target):
            is_fixed = "/.git/objects/" in source or source.endswith(".pyc")
            (os.link if is_fixed else shutil.copy2)(source, target)

        return type(self)(shutil.copytree(self.path, path, symlinks=True, copy_function=link_or_copy))

    def git(self, *arguments):
        done = subprocess.run(["git", *arguments], cwd=self.path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def commit(self, message="work"):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", message)
        return self

    def read(self, relative):
        return (self / relative).read_text(encoding="utf-8")

    def write(self, relative, content):
        """Write text, bytes, or anything else as JSON."""
        if not isinstance(content, (str, bytes)):
            content = json.dumps(content, ensure_ascii=False, indent=2) + "\n"
        (self / relative).parent.mkdir(parents=True, exist_ok=True)
        (self / relative).write_bytes(content.encode() if isinstance(content, str) else content)
        return self / relative

    def run(self, command, *, cwd=".", env=None, stdin=""):
        # A HOME of its own keeps the developer's ~/.claude out; uv and git keep their settings.
        own = {"HOME": str(self.path.parent), "UV_CACHE_DIR": os.environ.get("UV_CACHE_DIR", _UV_CACHE)}
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("CLAUDE", "HANDRAIL"))}
        env = {**inherited, **own, "CLAUDE_PROJECT_DIR": str(self.path), **(env or {})}
        return subprocess.run(command, cwd=self / cwd, env=env, input=stdin, capture_output=True, encoding="utf-8")

    def handrail(self, *arguments, **options):
        """`python3 .claude/handrail ...` with no site packages."""
        return self.run([sys.executable, "-S", self / ".claude/handrail", *map(str, arguments)], **options)

    def handrail_with_libraries(self, *arguments, **options):
        """What uv would run for `crud` and `doctor`, in the tests' own environment."""
        return self.run([sys.executable, self / ".claude/handrail", "--has-libraries", *map(str, arguments)], **options)

    def hook(self, event, *, env=None, python=sys.executable, **fields):
        payload = {"session_id": "session-1", "cwd": str(self.path), "hook_event_name": event, **fields}
        command = [python, "-I", "-S", self / ".claude/hooks" / SCRIPTS[event]]
        return HookAnswer(self.run(command, env=env, stdin=json.dumps(payload, ensure_ascii=False)))

    def tool(self, name, fields=None, **tool_input):
        """The PreToolUse hook's answer to a tool call."""
        return self.hook("PreToolUse", tool_name=name, tool_input=tool_input, **(fields or {}))


_UV_CACHE = str(Path.home() / ".cache/uv")
