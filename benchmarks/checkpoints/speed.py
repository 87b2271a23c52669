"""Time the checkpoints: `uv run python benchmarks/checkpoints/speed.py [--cpu]`.

Each round runs the floor, `git status` and the hooks in turn. With --cpu, processor time replaces the clock.
"""

from __future__ import annotations

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
import workloads

PYTHON = [os.path.realpath(sys.executable), "-I", "-S"]
SCRIPTS = {"PreToolUse": "pre_tool_use", "PostToolUse": "skill_forced_eval"}
ROUNDS = 15


def now() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime if "--cpu" in sys.argv else time.perf_counter()


def seconds(project: Path, command: list[str], stdin: str = "") -> float:
    started = now()
    done = subprocess.run(command, cwd=project, input=stdin.encode(), capture_output=True, check=True)
    if b"failed" in done.stdout or b'"deny"' in done.stdout:
        raise SystemExit(done.stdout.decode())
    return now() - started


def hook(project: Path, event: str, tool: str, **tool_input: str) -> float:
    payload = {"session_id": "s", "cwd": str(project), "hook_event_name": event, "tool_name": tool}
    script = str(project / f".claude/hooks/{SCRIPTS[event]}.py")
    return seconds(project, [*PYTHON, script], json.dumps({**payload, "tool_input": tool_input}))


def ordinary_calls(project: Path) -> None:
    dirty = sorted(project.glob("backend/app/*/*.py"))[:200]
    for path in dirty:
        path.write_text(path.read_text() + "EDITED = True\n")
    edit = {"file_path": str(dirty[0]), "old_string": "EDITED", "new_string": "EDITED"}
    times = defaultdict(list)
    for number in range(ROUNDS):
        times["floor"].append(seconds(project, [*PYTHON, "-c", "pass"]))
        times["git status"].append(seconds(project, ["git", "status", "--porcelain"]))
        calls = {
            "read-only command": ("Bash", {"command": "git diff | head"}, False),
            "command that leaves the dirty files alone": ("Bash", {"command": "pytest -q"}, False),
            "script that edits a dirty file": ("Bash", {"command": "python3 fix.py"}, True),
            "file edit that follows a command": ("Edit", edit, True),
            "later file edit": ("Edit", edit, True),
        }
        for name, (tool, tool_input, writes) in calls.items():
            times[f"before a {name}"].append(hook(project, "PreToolUse", tool, **tool_input))
            if writes:
                dirty[0].write_text(f"{dirty[0].read_text()}{tool} = {number}\n")
            times[f"after a {name}"].append(hook(project, "PostToolUse", tool, **tool_input))
    floor, status = (statistics.median(times.pop(name)) for name in ("floor", "git status"))
    print(f"floor {floor * 1000:.1f} ms, git status {status * 1000:.0f} ms")
    for name, values in times.items():
        own = statistics.median(values)
        print(
            f"{name}: {own * 1000:.0f} ms, {own / floor:.1f} × floor, git status + {(own - status) / floor:.1f} × floor"
        )


def unpacked_tree(project: Path) -> None:
    for folder in range(2000):
        workloads.write(
            project / f"unpacked/{folder // 50}/{folder}", {f"{n}.txt": f"{folder} {n}" for n in range(100)}
        )
    for attempt in ("first", "second"):
        before, after = (hook(project, event, "Bash", command="python3 fix.py") for event in SCRIPTS)
        print(f"200,000 untracked files, {attempt} call: {before:.2f} s before, {after:.2f} s after")


def main() -> None:
    os.environ["HANDRAIL_OFF"] = "gate"
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "handrail")
        for name in ("extensions", "template", "src"):
            shutil.copytree(workloads.ROOT / name, template / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(workloads.ROOT / "copier.yml", template)
        project = workloads.repository(Path(folder, "project"), 20_000)
        workloads.install(workloads.commit(template), project)
        ordinary_calls(project)
        unpacked_tree(project)


if __name__ == "__main__":
    main()
