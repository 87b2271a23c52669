"""Score the router on model-labelled prompts that are not among its examples, with all skills installed.

    python benchmarks/routing/score.py [--clones CLONES] [--misses]

prompts.jsonl and tuning.jsonl are model-written. commits.jsonl names public commits whose subjects serve as prompts:
CLONES holds a clone `owner+name` of each repository. Commits that are not found there are left out.

Words were taken from the misses of the tuning cases, so those only show regressions. Take none from the others.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import copier
import yaml

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path[:0] = [str(ROOT / "extensions"), str(ROOT / "src")]

from copier_handrail.skill_triggers import skill_triggers  # noqa: E402
from copier_handrail.sources import domains  # noqa: E402
from handrail.core.project import Project  # noqa: E402
from handrail.core.skills import Catalog  # noqa: E402
from handrail.routing.cases import Outcome, measures  # noqa: E402

ANSWERS = {"backend": "spring", "web": "vue", "mobile": "uniapp", "skills": list(domains())}


def cases_in(name):
    return [json.loads(line) for line in (HERE / name).read_text(encoding="utf-8").splitlines()]


def commit_cases(name, clones):
    for case in cases_in(name):
        clone = clones / case["repo"].replace("/", "+")
        shown = subprocess.run(["git", "-C", clone, "log", "-1", "--format=%s", case["commit"]], capture_output=True)
        if shown.returncode == 0:
            yield {**case, "prompt": shown.stdout.decode().strip()}


def report(title, cases, project, show_misses):
    catalog = Catalog(project)
    groups = defaultdict(list)
    for case in cases:
        outcome = Outcome(project, catalog, case["prompt"], case["need"], case["ok"])
        language = "Chinese" if any("\u4e00" <= character <= "\u9fff" for character in case["prompt"]) else "English"
        for group in ("all", language, f"kind {case['kind']}", f"kind {case['kind']}, {language}"):
            groups[group].append(outcome)
        if show_misses and not outcome.passed:
            print(f"{case['prompt']!r} needs {outcome.need}: {outcome.delivered} {outcome.suggested}")
    for group in sorted(groups, key=str.lower):
        figures = (
            f"{name} {count}/{of} ({count / of:.0%})" for name, (count, of) in measures(groups[group]).items() if of
        )
        print(f"{title}, {group}: {', '.join(figures)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--clones", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each case that fails")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copier.run_copy(str(ROOT), folder, ANSWERS, defaults=True, unsafe=True, quiet=True, vcs_ref="HEAD")
        # This process cannot see the archive, so the project gets its own copies of the triggers.
        for skill in Path(folder, ".claude/skills").iterdir():
            if skill.name in domains():
                answers = yaml.safe_load(Path(folder, ".copier-answers.yml").read_bytes())
                (skill / "triggers.json").write_text(skill_triggers(skill.name, answers), encoding="utf-8")
        project = Project(folder, f"{folder}/.claude")
        for name in sorted(path.name for path in HERE.glob("*.jsonl")):
            if "commits" not in name:
                report(name, cases_in(name), project, options.misses)
            elif options.clones:
                report(name, commit_cases(name, options.clones), project, options.misses)


if __name__ == "__main__":
    main()
