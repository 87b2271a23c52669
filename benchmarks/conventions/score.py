"""What an install finds with no model: planted departures, and objections to the maintainers' own commits.

    python benchmarks/conventions/score.py CASES.jsonl CLONES [--commits N] [--misses]

CLONES holds a clone of each case's repository, under its name; nothing in them is changed. A case has `repo`,
`commit`, `path`, and a new file that keeps a convention (`good`) and one that breaks it (`bad`, at `bad_path` if it has
one). It is caught if `bad` gets a finding that `good` does not. With --commits, Handrail is installed N commits back,
and `check` judges each later commit.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import copier

ROOT = Path(__file__).resolve().parents[2]


def git(folder, *arguments):
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True).stdout


def move_to(folder, commit):
    """A clone may lack large files, which would stop a checkout."""
    git(folder, "read-tree", "--reset", "-u", commit)
    git(folder, "reset", "-q", commit)
    if git(folder, "ls-files", "--modified"):
        git(folder, "checkout-index", "--all", "--force")
    git(
        folder, "update-index", "--assume-unchanged", "--", *git(folder, "ls-files", "-z", "--deleted").split("\0")[:-1]
    )


def install(clone, folder, commit):
    git(clone, "clone", "-q", "--shared", "--no-checkout", ".", folder)
    move_to(folder, commit)
    copier.run_copy(str(ROOT), folder, defaults=True, unsafe=True, quiet=True, vcs_ref="HEAD")


def findings(folder, *arguments):
    command = [sys.executable, "-I", "-S", ".claude/handrail", "check", "--json", *arguments]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout).get("findings")


def rules_broken_by(folder, path, text):
    file = Path(folder, path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    found = Counter(finding["rule"] for finding in findings(folder, path))
    file.unlink()
    return found


def score_cases(folder, cases, show):
    counts = Counter(cases=len(cases))
    for case in cases:
        good = rules_broken_by(folder, case["path"], case["good"])
        bad = rules_broken_by(folder, case.get("bad_path", case["path"]), case["bad"])
        counts.update({"caught": bool(bad - good), "good flagged": bool(good)})
        if show:
            print(f"  {case['convention']} caught by {list(bad - good)}; good breaks {list(good)}")
    return counts


def score_commits(folder, commits, show):
    counts = Counter(commits=len(commits))
    for commit in commits:
        move_to(folder, commit)
        found = findings(folder, "--since", f"{commit}^")
        if found is None:  # git could not read one of its files
            counts.update({"commits": -1, "unreadable": 1})
            continue
        counts["with an error"] += any(finding["severity"] == "error" for finding in found)
        counts["with a warning"] += any(finding["severity"] == "warning" for finding in found)
        if show and found:
            print(f"  {commit[:9]}", sorted({f"{finding['rule']} ({finding['severity']})" for finding in found}))
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--commits", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each case and each flagged commit")
    options = parser.parse_args()
    by_repository, total = defaultdict(list), Counter()
    for case in map(json.loads, options.cases.read_text(encoding="utf-8").splitlines()):
        by_repository[case["repo"].partition("/")[2], case["commit"]].append(case)
    for (name, commit), cases in by_repository.items():
        with tempfile.TemporaryDirectory() as scratch:
            clone = options.clones / name
            install(clone, f"{scratch}/now", commit)
            counts = score_cases(f"{scratch}/now", cases, options.misses)
            if options.commits:
                *later, start = git(clone, "rev-list", "--first-parent", f"-{options.commits + 1}", commit).split()
                install(clone, f"{scratch}/then", start)
                counts.update(score_commits(f"{scratch}/then", later[::-1], options.misses))
        print(name, dict(counts), flush=True)
        total.update(counts)
    print("all", dict(total))


if __name__ == "__main__":
    main()
