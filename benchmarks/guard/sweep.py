"""Judge the commands that real repositories hold: python benchmarks/guard/sweep.py REPOSITORY...

It takes package.json scripts, Makefile recipes, GitHub Actions steps, shell blocks of Markdown files and shell scripts,
judges each in its own repository, and prints those that the guard stops.
Nothing is run, and nothing is written to a repository.
"""

import json
import re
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


def commands_in(path):
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if path.name == "package.json":
        return list(json.loads(text).get("scripts", {}).values())
    if path.suffix == ".md":
        return re.findall(r"^```(?:bash|sh|shell)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    if path.name == "Makefile":
        recipes = [line.lstrip("\t@-") for line in text.replace("\\\n", " ").splitlines() if line.startswith("\t")]
        return [re.sub(r"(?<!\$)\$[({][^(){}]*[)}]", "value", recipe).replace("$$", "$") for recipe in recipes]
    if path.suffix == ".sh":
        return [text]
    jobs = (yaml.safe_load(text) or {}).get("jobs", {}).values()
    steps = [step for job in jobs for step in job.get("steps", []) if step.get("shell", "bash") == "bash"]
    return [re.sub(r"\$\{\{.*?}}", "value", str(step["run"])) for step in steps if "run" in step]


def is_bash(command):
    return not subprocess.run(["bash", "-n"], input=command.encode(), capture_output=True).returncode


def main():
    verdicts = Counter()
    patterns = ["*.md", "*.sh", "*package.json", "Makefile", "*/Makefile", ".github/workflows/*.yml"]
    with tempfile.TemporaryDirectory() as state:
        for root in (Path(argument).resolve() for argument in sys.argv[1:]):
            names = subprocess.check_output(["git", "ls-files", "-z", *patterns], cwd=root, text=True).split("\0")
            for path in (root / name for name in names if (root / name).is_file()):
                try:
                    commands = commands_in(path)
                except (ValueError, yaml.YAMLError):
                    continue
                project = Project(str(path.parent if path.name == "package.json" else root), str(root / ".claude"))
                project.state = state
                for command in dict.fromkeys(commands):
                    verdict = verdict_of(Reading(project, ToolCall(SHELL, command=command)).examine())
                    if verdict and verdict.rule == "shell.unreadable" and not is_bash(command):
                        continue  # a placeholder such as <name>
                    verdicts[verdict.rule if verdict else "pass"] += 1
                    if verdict:
                        print(verdict.rule, path.relative_to(root.parent), *verdict.message.split("\n")[1:2])
    print(f"{sum(verdicts.values())} commands:", dict(verdicts.most_common()))


if __name__ == "__main__":
    main()
