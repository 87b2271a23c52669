"""Score the rules that were learned in a checkout.

    python benchmarks/checks/strays.py CASES.jsonl OWNER/NAME=CHECKOUT=LATER_COMMIT...

A case has `repo`, `path`, and the text of a new file that keeps a convention (`good`) and of one that breaks it
(`bad`, at `bad_path` if it has one). It is caught if `bad` gets a finding that `good` does not. Cases are added to
LATER_COMMIT, and the team's errors are also run on each commit from the checkout's HEAD to that one.
"""

import json
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "src"))

from handrail.checks.checker import Checker
from handrail.checks.rules import in_force
from handrail.checks.trees import Blobs, ExampleTree, StoredTree
from handrail.core.project import Project
from handrail.rules.history import commits, findings_by_commit


def score_cases(checker, cases, tree):
    counts = Counter()

    def found(path, text):
        return Counter(
            (one.rule, one.severity) for one in checker.findings(path, text, ExampleTree(tree, {path: text}))
        )

    for case in cases:
        good, bad = found(case["path"], case["good"]), found(case.get("bad_path", case["path"]), case["bad"])
        counts["cases"] += 1
        counts["caught"] += bool(bad - good)
        counts["caught by an error"] += any(severity == "error" for _, severity in bad - good)
        counts["good with an error"] += any(severity == "error" for _, severity in good)
        print(" ", "caught" if bad - good else "MISSED", case["convention"], list(bad - good), "good:", list(good))
    return counts


def score_commits(checker, later):
    counts = Counter()
    for commit, findings in findings_by_commit(checker, commits(checker.project.root, f"HEAD..{later}")):
        errors = {finding.rule: finding for finding in findings if finding.severity == "error"}
        counts["commits"] += 1
        counts["commits with an error"] += bool(errors)
        for rule, finding in errors.items():
            print(" ", commit.id[:8], rule, f"{finding.path}:{finding.line}")
    return counts


def main(cases_file, *checkouts):
    cases = [json.loads(line) for line in Path(cases_file).read_text(encoding="utf-8").splitlines()]
    total = Counter()
    for name, folder, later in (checkout.split("=") for checkout in checkouts):
        project = Project(folder, str(Path(folder, ".claude").resolve()))
        checker = Checker(project, [rule for rule in in_force(project, project.problems) if rule["team"]])
        print(name, f"({len(checker.rules)} checks)")
        with Blobs(project.root) as blobs:
            counts = score_cases(checker, [case for case in cases if case["repo"] == name], StoredTree(blobs, later))
        counts.update(score_commits(checker, later))
        print(" ", dict(counts), *project.problems)
        total.update(counts)
    print(dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
