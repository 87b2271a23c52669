"""Run every rule over whole repositories, to read what it finds.

    python benchmarks/checks/sweep.py REPOSITORY...

Stacks are detected as an install would. Nothing is written to a repository.
Each finding is one tab-separated line; a line for each repository goes to stderr.
"""

import sys
import tempfile
import time
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(TOP / "extensions"), str(TOP / "src")]

from copier_handrail.detection import details, detect  # noqa: E402
from copier_handrail.skill_checks import checked_skills, skill_checks  # noqa: E402
from copier_handrail.sources import domains  # noqa: E402
from handrail.checks.changes import everything, excuse_history, findings_in  # noqa: E402
from handrail.checks.checker import Checker  # noqa: E402
from handrail.core.project import Project  # noqa: E402


def sweep(root, home):
    answers = {"language": "en", **detect(root).answers}
    answers |= details(root, answers)
    for skill in checked_skills(answers, list(domains())):
        (home / "skills" / skill).mkdir(parents=True)
        (home / "skills" / skill / "checks.json").write_text(skill_checks(skill, answers), encoding="utf-8")
    project = Project(str(root), str(home))
    project.root, project.facts = str(root), answers
    started = time.process_time()
    checker = Checker(project)
    findings = findings_in(checker, everything(project))
    excuse_history(checker, findings)
    seconds = time.process_time() - started
    for finding in findings:
        print(finding.severity, finding.rule, f"{root.name}/{finding.path}:{finding.line}", finding.source, sep="\t")
    errors = sum(finding.severity == "error" for finding in findings)
    stack = [answers[part] for part in ("backend", "web", "mobile") if answers[part] != "none"]
    counts = f"{errors} errors, {len(findings) - errors} warnings, {seconds:.2f} s"
    print(root.name, stack, counts, *project.problems, file=sys.stderr)


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as temporary:
            sweep(Path(folder).resolve(), Path(temporary, ".claude"))
