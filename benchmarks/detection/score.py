"""Score detection on the model-labelled public repositories of repositories.jsonl.

    python benchmarks/detection/score.py CHECKOUTS

CHECKOUTS holds a folder `owner+name` for each repository, at the listed commit. Missing ones are counted and left out.
A label that is a list means that either value is right.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "extensions"))

from copier_handrail.detection import details, detect  # noqa: E402


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkouts", type=Path)
    checkouts = parser.parse_args().checkouts
    right, asked, times, missing = Counter(), Counter(), [], 0
    for line in (HERE / "repositories.jsonl").read_text().splitlines():
        case = json.loads(line)
        root = checkouts / case["repo"].replace("/", "+")
        if not root.is_dir():
            missing += 1
            continue
        started = time.process_time()
        found = detect(root)
        details(root, found.answers)
        times.append((time.process_time() - started, case["repo"]))
        for name, answer in found.answers.items():
            accepted = case[name] if isinstance(case[name], list) else [case[name]]
            asked[case["batch"]] += 1
            right[case["batch"]] += answer in accepted
            if answer not in accepted:
                print(
                    f"{case['repo']}: {name} is {case[name]}, not {answer} ({found.evidence.get(name, 'no evidence')})"
                )
    for batch, count in asked.items():
        print(f"{batch}: {right[batch]} of {count} answers right ({right[batch] / count:.1%})")
    for seconds, repository in sorted(times)[-3:]:
        print(f"{seconds:.2f} s of CPU: {repository}")
    print(f"{missing} repositories are not checked out")


if __name__ == "__main__":
    main()
