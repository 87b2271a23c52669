"""Time every interface as a whole process: `uv run python benchmarks/speed.py [WORD...]`.

Each command runs in turn with its yardstick, so a ratio holds when the machine's speed drifts.
Words keep only the rows whose names contain one of them.
"""

from __future__ import annotations

import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import workloads

PYTHON = [os.path.realpath(sys.executable), "-I", "-S"]
FLOOR = [*PYTHON, "-c", "pass"]
# A child inherits its parent's peak memory, so it is measured from a parent that has next to none.
PEAK = (
    "import os,sys;pid=os.posix_spawnp(sys.argv[1],sys.argv[1:],os.environ);"
    "print(os.wait4(pid,0)[2].ru_maxrss,file=sys.stderr)"
)
_sessions = itertools.count()


@dataclass
class Run:
    command: list[str]
    folder: Path
    stdin: Callable[[], str] = str

    def seconds(self) -> float:
        data = self.stdin().encode()
        started = time.perf_counter()
        done = subprocess.run(self.command, cwd=self.folder, input=data, capture_output=True)
        elapsed = time.perf_counter() - started
        if done.returncode or b"hook failed" in done.stdout or b"guard failed" in done.stdout:
            raise SystemExit(f"{self.command} failed: {done.stdout[-500:]!r} {done.stderr[-500:]!r}")
        return elapsed

    def megabytes(self) -> float:
        command = [*PYTHON, "-c", PEAK, *self.command]
        done = subprocess.run(command, cwd=self.folder, input=self.stdin().encode(), capture_output=True)
        return int(done.stderr.split()[-1]) / (1024**2 if sys.platform == "darwin" else 1024)


@dataclass
class Row:
    name: str
    run: Run
    beside: tuple[str, Run] | None = None  # a second yardstick, after the floor
    repeats: int = 21


def hook(project: Path, script: str, event: str, before: Callable[[str], None] | None = None, **fields: object) -> Run:
    """Each run is a new session's, the dearest case, after `before` has set that session up."""

    def payload() -> str:
        session = str(fields.get("session_id", f"s{next(_sessions)}"))
        if before:
            before(session)
        return json.dumps({"session_id": session, "cwd": str(project), "hook_event_name": event, **fields})

    return Run([*PYTHON, str(project / f".claude/hooks/{script}.py")], project, payload)


def hook_rows(project: Path, scale: int, peer: list[str] | None) -> Iterator[Row]:
    def tool(name: str, session: str | None = None, **tool_input: str) -> Run:
        fields = {"tool_name": name, "tool_input": tool_input, **({"session_id": session} if session else {})}
        return hook(project, "pre_tool_use", "PreToolUse", None, **fields)

    def prompt(text: str, **fields: str) -> Run:
        return hook(project, "skill_forced_eval", "UserPromptSubmit", None, prompt=text, **fields)

    def a_turn(session: str) -> None:
        prompt("ok", session_id=session).seconds()
        for number in range(scale):
            path, content = project / f"backend/app/turn_{number}.py", workloads.python_source(number, session)
            for _ in ("held", "let through") if number == 0 else ("let through",):
                tool("Write", session, file_path=str(path), content=content).seconds()
            path.write_text(content)

    status = ("git status", Run(["git", "status", "--porcelain"], project))
    for kind, command in workloads.COMMANDS.items():
        run = tool("Bash", command=" && ".join([command] * scale))
        yield Row(f"tool hook, {kind}", run, peer and ("cc-safety-net", Run(peer, project, run.stdin)))  # type: ignore[arg-type]
    page = {"file_path": str(project / "web/src/views/Order.vue"), "content": workloads.PAGE * scale}
    source = str(project / "backend/app/area_0/orders_1.py")
    yield Row("tool hook, first read", tool("Read", None, file_path=source))
    yield Row("tool hook, later read", tool("Read", f"loaded{scale}", file_path=source))
    yield Row("tool hook, held edit", tool("Write", None, **page))
    yield Row("tool hook, later edit", tool("Write", f"loaded{scale}", **page))
    call = {"tool_name": "Bash", "tool_input": {"command": "ls"}, "tool_response": "line\n" * 500 * scale}
    yield Row("after a call", hook(project, "skill_forced_eval", "PostToolUse", None, **call))
    yield Row("prompt hook", prompt(" ".join(workloads.PROMPT_SENTENCES[: 2 * scale])))
    if scale > 1:
        yield Row("prompt hook, 1 MB", prompt(workloads.pasted_log(1_000_000)))
    yield Row("SessionStart", hook(project, "session_start", "SessionStart", None, source="startup"), status)
    yield Row("Stop", hook(project, "stop", "Stop", a_turn, stop_hook_active=False), status, repeats=7)


def command_rows(project: Path, scale: int) -> Iterator[Row]:
    def handrail(*arguments: str) -> Run:
        return Run([*PYTHON, str(project / ".claude/handrail"), *arguments], project)

    for number in range(10 * scale):
        (project / f"backend/app/changed_{number}.py").write_text(workloads.python_source(number, "changed"))
    (project / "schema.sql").write_text(workloads.schema(20 * scale))
    yield Row(f"check, {10 * scale} changed files", handrail("check"), repeats=7)
    yield Row("crud --dry-run", handrail("crud", "table_1", "--dry-run"), repeats=5)
    if scale == 1:
        yield Row("check --all", handrail("check", "--all"), repeats=5)
        yield Row("route", handrail("route", workloads.PROMPT_SENTENCES[0]))
        yield Row("explain", handrail("explain", workloads.COMMANDS["pipeline"]))
        yield Row("dev status", handrail("dev", "status"))
        yield Row("facts", handrail("facts"), repeats=7)
        yield Row("review", handrail("review"), repeats=7)
        yield Row("rules survey", handrail("rules", "survey"), repeats=3)
        yield Row("undo", handrail("undo"), repeats=7)
        yield Row("stats", handrail("stats"), repeats=7)
        yield Row("doctor", handrail("doctor"), repeats=5)


def copier_rows(scratch: Path, files: int, templates: dict[str, Path]) -> Iterator[Row]:
    copies, updates = {}, {}
    for name, template in templates.items():
        project = workloads.repository(scratch / f"copier-{name}-{files}", files)
        first = workloads.git(project, "rev-parse", "HEAD")
        workloads.install(template, project, "--vcs-ref=HEAD~1")
        installed = workloads.git(project, "rev-parse", "HEAD")
        copies[name] = Run(workloads.copy_command(template), project, workloads.rewinding(project, first))
        update = [*workloads.COPIER, "update", "--trust", "--defaults"]
        updates[name] = Run(update, project, workloads.rewinding(project, installed))
    counting = [sys.executable, "-c", workloads.COUNT_FACTS, json.dumps(workloads.ANSWERS)]
    yield Row("copier's count of the facts", Run(counting, project), repeats=3)
    for action, runs in (("copy", copies), ("update", updates)):
        yield Row(f"copier {action}", runs["handrail"], ("one-file template", runs["one-file"]), repeats=5)


def measure(row: Row, setting: str) -> str:
    runs = [row.run, Run(FLOOR, row.run.folder), *([row.beside[1]] if row.beside else [])]
    rounds = [[run.seconds() for run in runs] for _ in range(row.repeats + 1)][1:]  # the first round warms caches
    own, floor, *other = map(statistics.median, zip(*rounds))
    comparison = ""
    if row.beside and row.beside[0] == "git status":
        comparison = f"git status + {(own - other[0]) / floor:.1f} × floor"
    elif row.beside:
        comparison = f"{own / other[0]:.2f} × {row.beside[0]}"
    return (
        f"| {row.name} | {setting} | {own * 1000:.0f} | {own / floor:.1f} | {row.run.megabytes():.0f} | {comparison} |"
    )


def main(words: list[str]) -> None:
    def report(rows: Iterator[Row], setting: str) -> None:
        for row in rows:
            if not words or any(word in row.name for word in words):
                print(measure(row, setting), flush=True)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        templates = workloads.templates(scratch)
        peer = workloads.peer(scratch) if shutil.which("npm") else None
        print("| Interface | Files, input | ms | × floor | MB | Beside |\n|---|---|--:|--:|--:|---|")
        for files in (50, 20_000):
            project = workloads.repository(scratch / f"project-{files}", files)
            workloads.install(templates["handrail"], project)
            for scale in (1, 10):
                setting = f"{files:,}, {scale}×"
                report(hook_rows(project, scale, peer), setting)
                report(command_rows(project, scale), setting)
                workloads.git(project, "clean", "-fdq")
            if not words or any("copier" in word for word in words):
                report(copier_rows(scratch, files, templates), f"{files:,}")


if __name__ == "__main__":
    main(sys.argv[1:])
