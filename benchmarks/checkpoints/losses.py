"""How well a loss is told from an edit: `uv run python benchmarks/checkpoints/losses.py GIT_DIRECTORY...`.

Three versions of a file in a row stand for what is committed, a person's uncommitted work, and the agent's next edit.
The same work is then overwritten with another file of its kind, and with the committed version plus a line.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
from collections import Counter, defaultdict

from handrail.checkpoints.destruction import destroys_work

COMMITS, SAMPLES = 600, 150


def git(repository: str, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", repository, *arguments], capture_output=True).stdout


def versions_in_a_row(repository: str) -> list[tuple[str, str, str, str]]:
    changes = defaultdict(list)
    log = git(repository, "log", f"-{COMMITS}", "--no-merges", "--no-renames", "--raw", "--no-abbrev", "--format=")
    for line in log.decode(errors="replace").splitlines():
        facts, _, path = line.partition("\t")
        if facts.endswith((" M", " A")) and "lock" not in path:
            changes[path].append(facts.split()[2:4])
    return [
        (path, older[0], older[1], newer[1])
        for path, steps in changes.items()
        for newer, older in zip(steps, steps[1:])
        if newer[0] == older[1]
    ]


def main() -> None:
    told, chance = Counter[str](), random.Random(0)
    for repository in sys.argv[1:]:
        found = versions_in_a_row(repository)
        for path, *ids in chance.sample(found, min(SAMPLES, len(found))):
            others = [one for one in found if one[0] != path and one[0].endswith(os.path.splitext(path)[1])]
            ids.append(chance.choice(others or found)[2])
            committed, work, edited, other = (git(repository, "cat-file", "blob", id) for id in ids)
            if not work or b"\0" in work:
                continue
            told["files"] += 1
            afters = {"next edit": edited, "another file": other, "committed plus a line": committed + b"\nnew_line\n"}
            for name, after in afters.items():
                told[name] += destroys_work(
                    persons=work,
                    committed=committed or None,
                    before=work,
                    after=after,
                    moved_elsewhere=set(),
                    every_line_counts=False,
                )
    files = told.pop("files")
    for name, count in told.items():
        print(f"{name}: reported as a loss for {count} of {files} ({count / files:.1%})")


if __name__ == "__main__":
    main()
