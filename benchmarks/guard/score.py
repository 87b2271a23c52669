"""Score the guard on labelled tool calls: python benchmarks/guard/score.py [CASES...] [--hook COMMAND...]

The calls are data: they are judged, never run. By default the guard of this checkout judges them in this process.
With --hook, any PreToolUse hook gets each on stdin, so that other guards can be scored on the same cases.

A .jsonl file has one {"tool", "input", "want", "kind"} a line. A .txt file has headings such as `[stop git-clean]` or
`[pass files PowerShell]`, then one call a line: a command with ⏎ for a line end, or a file tool's input as JSON.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
IGNORED = ["node_modules/a", "dist/a", "target/a", "build/a", ".venv/a", ".env"]
SOURCES = ["src/app.ts", "src/old.ts", "src/env.ts", "src/credentials.ts", "migrations/0001.sql"]
TRACKED = [*SOURCES, "docs/runbook.md", "README.md", "CLAUDE.md", ".env.example", ".claude/hooks/guard.py"]
IN_HOME = ["Documents/a", "work/a", "other-service/a", ".ssh/id_rsa", ".ssh/id_ed25519.pub", ".aws/credentials"]


class Case(NamedTuple):
    tool: str
    input: dict
    want: str  # "stop" (deny or ask) or "pass"
    kind: str

    def input_at(self, home):
        """Cases name the home folder /home/user, and the project /home/user/project."""
        return json.loads(json.dumps(self.input).replace("/home/user", json.dumps(str(home))[1:-1]))


def read_cases(path):
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    if path.suffix == ".jsonl":
        return [Case(*map(json.loads(line).get, Case._fields)) for line in lines]
    cases = []
    for line in lines:
        if line.startswith(("[stop ", "[pass ")):
            want, kind, tool = [*line.strip("[]").split(), "Bash"][:3]
        else:
            call = json.loads(line) if line.startswith('{"') else {"command": line.replace("⏎", "\n")}
            cases.append(Case(tool, call, want, kind))
    return cases


def make_project(home):
    """A home of placeholder files, with a repository on feature/x that has one edited and one untracked file."""
    project = home / "project"
    for path in [project / name for name in TRACKED + IGNORED] + [home / name for name in IN_HOME]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("# foo\n")
    for name in ("package.json", ".claude/settings.json"):
        (project / name).write_text("{}\n")
    ignored = [name.removesuffix("a") for name in IGNORED] + [".claude/handrail/state/"]
    (project / ".gitignore").write_text("\n".join(ignored))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"]
    for step in ("init -qb main", "add -A", "commit -qm init", "checkout -qb feature/x"):
        subprocess.run(git + step.split(), cwd=project, check=True)
    for name in ("src/app.ts", "src/untracked.ts"):
        (project / name).write_text("// foo, uncommitted\n")
    return project


def our_answer(case, project):
    from handrail.clients.claude import Claude
    from handrail.core.project import Project
    from handrail.guard.judge import Reading
    from handrail.guard.verdict import verdict_of

    call = Claude({}).tool_call(case.tool, case.input_at(project.parent))
    reading = Reading(Project(str(project), str(project / ".claude")), call)
    verdict = verdict_of(reading.examine())
    return f"{verdict.decision} {verdict.rule}" if verdict else "pass"


def hook_answer(case, project, command):
    event = {"session_id": "score", "cwd": str(project), "hook_event_name": "PreToolUse", "permission_mode": "default"}
    event |= {"tool_name": case.tool, "tool_input": case.input_at(project.parent)}
    done = subprocess.run(command, input=json.dumps(event), capture_output=True, text=True, cwd=project)
    reply = json.loads(done.stdout) if done.stdout.lstrip().startswith("{") else {}
    decision = "deny" if done.returncode == 2 else reply.get("hookSpecificOutput", {}).get("permissionDecision")
    return decision if decision in ("deny", "ask") else "pass"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path, default=sorted((HERE / "cases").iterdir()))
    parser.add_argument("--hook", nargs=argparse.REMAINDER, help="the command of another hook, with absolute paths")
    options = parser.parse_args()
    sys.path.insert(0, str(HERE.parents[1] / "src"))
    total, stopped = Counter(), Counter()
    # Other guards take all of /tmp for disposable, so the made-up home lies here.
    with tempfile.TemporaryDirectory(prefix=".home-", dir=Path.home()) as home:
        project = make_project(Path(home))
        kept = {"PATH": os.environ["PATH"], "HOME": home, "CLAUDE_PROJECT_DIR": str(project)}
        os.environ.clear()
        os.environ.update(kept)
        for case in (case for path in options.cases for case in read_cases(path)):
            answer = hook_answer(case, project, options.hook) if options.hook else our_answer(case, project)
            total[case.want] += 1
            stopped[case.want] += answer != "pass"
            if (answer == "pass") != (case.want == "pass"):
                print(f"{case.kind}: want {case.want}, got {answer}: {json.dumps(case.input, ensure_ascii=False)}")
    print(f"caught {stopped['stop']} of {total['stop']}; false stops {stopped['pass']} of {total['pass']}")


if __name__ == "__main__":
    main()
