"""What each client's wiring adds to a hook: processor time of its whole command line, against the bare script's.

Usage: uv run python benchmarks/clients/speed.py PROJECT, for a project installed with every client.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

RUNS = 40
CALLS = {
    "claude": (".claude/settings.json", "PreToolUse", "Bash"),
    "codex": (".codex/hooks.json", "PreToolUse", "Bash"),
    "cursor": (".cursor/hooks.json", "preToolUse", "Shell"),
    "codebuddy": (".codebuddy/settings.json", "PreToolUse", "Bash"),
    "qwen": (".qwen/settings.json", "PreToolUse", "run_shell_command"),
}


def milliseconds(command, event, tool, project):
    payload = {"session_id": "speed", "hook_event_name": event, "tool_name": tool, "tool_input": {"command": "ls"}}
    env = {"PATH": os.environ["PATH"], "HANDRAIL_PYTHON": sys.executable, "CLAUDE_PROJECT_DIR": str(project)}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, cwd=project, env=env, input=json.dumps(payload).encode(), capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b""), done
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def main(project):
    cases = {"bare script": ([sys.executable, "-I", "-S", ".claude/hooks/pre_tool_use.py"], "PreToolUse", "Bash")}
    for client, (path, event, tool) in CALLS.items():
        entry = json.loads((project / path).read_bytes())["hooks"][event][-1]
        cases[client] = (["sh", "-c", entry.get("command") or entry["hooks"][0]["command"]], event, tool)
    rounds = [[milliseconds(*case, project) for case in cases.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds)]
    for name, median in zip(cases, medians):
        print(f"{name:<12} {median:5.1f} ms  {median / medians[0]:.2f} x")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
