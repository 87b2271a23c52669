"""Time the guard where it opens scripts or looks for secrets: `uv run python benchmarks/guard/timing.py`."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import workloads
from speed import Row, hook, measure

FILES = {
    "package.json": '{"scripts": {"check": "npm run lint && npm run types", "lint": "eslint .", "types": "tsc"}}',
    "Makefile": "GO ?= go\n" + "".join(f"t{n}: t{n + 1}\n\t$(GO) vet ./p{n}\n" for n in range(20)),
    "dev.sh": 'case "$1" in\n' + "".join(f"c{n}) tool {n};;\n" for n in range(100)) + "esac\n",
    "tool.py": "".join(f"def f{n}():\n    return open('a{n}').read()\n\n" for n in range(100)) + "f1()\n",
    ".gitignore": ".env\n",
    ".env": "DATABASE_URL=postgresql://localhost/shop\n",
}
COMMANDS = ("ls", "git status", "grep -rn TODO .", "tool", "npm run check", "make t0", "sh dev.sh c9", "python tool.py")

with tempfile.TemporaryDirectory() as folder:
    project = workloads.write(workloads.repository(Path(folder) / "project", 20_000), FILES)
    workloads.install(workloads.templates(Path(folder))["handrail"], project)
    print("| Command | Files | ms | × floor | MB | |\n|---|---|--:|--:|--:|---|")
    for command in (*COMMANDS, "pytest", "git add -A"):
        run = hook(project, "pre_tool_use", "PreToolUse", tool_name="Bash", tool_input={"command": command})
        print(measure(Row(f"`{command}`", run), "20,000"), flush=True)
