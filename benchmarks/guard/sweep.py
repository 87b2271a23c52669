"""Judge the commands that real repositories hold: python benchmarks/guard/sweep.py REPOSITORY...

It takes each package.json script, Make, just and Task target and script file as one would type it, the shell blocks of
Markdown files and the steps of GitHub workflows. It judges each in its own repository, and prints those that the guard
stops. Nothing is run, and nothing is written to a repository.
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "src"))

from handrail.core.events import SHELL, ToolCall
from handrail.core.project import Project
from handrail.guard.judge import Reading
from handrail.guard.verdict import verdict_of

PATTERNS = ["*.md", "*.sh", "*package.json", "*Makefile", "*[jJ]ustfile", "*Taskfile.y*ml", ".github/workflows/*.yml"]
PATTERNS += [f"*{folder}/*.{ending}" for folder in ("scripts", "bin", "tools") for ending in ("py", "js", "mjs", "ts")]
INTERPRETERS = {".sh": "bash", ".py": "python3", ".js": "node", ".mjs": "node", ".ts": "npx tsx"}


def commands_in(path, root):
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    folder = f"cd {shlex.quote(str(path.parent))} &&"
    if path.name == "package.json":
        return [f"{folder} npm run {shlex.quote(name)}" for name in json.loads(text).get("scripts", {})]
    if path.suffix == ".md":
        return re.findall(r"^```(?:bash|sh|shell)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    if path.name.endswith(("Makefile", "ustfile")):
        runner = "make" if path.name.endswith("Makefile") else "just"
        return [f"{folder} {runner} {name}" for name in re.findall(r"(?m)^@?(\w[\w/-]*)[^:=\n]*:(?!=)", text)]
    if "Taskfile" in path.name:
        return [f"{folder} task {shlex.quote(str(name))}" for name in (yaml.safe_load(text) or {}).get("tasks") or ()]
    if path.suffix in INTERPRETERS:
        return [f"{INTERPRETERS[path.suffix]} {shlex.quote(str(path.relative_to(root)))}"]
    jobs = (yaml.safe_load(text) or {}).get("jobs", {}).values()
    steps = [step for job in jobs for step in job.get("steps", []) if step.get("shell", "bash") == "bash"]
    return [re.sub(r"\$\{\{.*?}}", "value", str(step["run"])) for step in steps if "run" in step]


def is_bash(command):
    return not subprocess.run(["bash", "-n"], input=command.encode(), capture_output=True).returncode


def main():
    verdicts = Counter()
    with tempfile.TemporaryDirectory() as state:
        for root in (Path(argument).resolve() for argument in sys.argv[1:]):
            names = subprocess.check_output(["git", "ls-files", "-z", *PATTERNS], cwd=root, text=True).split("\0")
            for path in (root / name for name in names if (root / name).is_file()):
                try:
                    commands = commands_in(path, root)
                except (ValueError, yaml.YAMLError):
                    continue
                project = Project(str(root), str(root / ".claude"))
                project.state = state
                for command in dict.fromkeys(commands):
                    verdict = verdict_of(Reading(project, ToolCall(SHELL, command=command)).examine())
                    if verdict and verdict.rule == "shell.unreadable" and not is_bash(command):
                        continue  # a placeholder such as <name>
                    verdicts[verdict.rule if verdict else "pass"] += 1
                    if verdict:
                        typed = command.rpartition(" && ")[2].partition("\n")[0][:50]
                        print(
                            verdict.rule,
                            path.relative_to(root.parent),
                            typed,
                            *verdict.message.split("\n")[1:-1],
                            sep=" | ",
                        )
    print(f"{sum(verdicts.values())} commands:", dict(verdicts.most_common()))


if __name__ == "__main__":
    main()
