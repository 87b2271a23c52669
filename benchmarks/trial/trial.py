"""Does Handrail make a model's work better? The same requests with and without it, scored blind.

    trial.py prepare WORK CHECKOUTS ARM [REQUESTS]     one run a request; the arm `none` has no Handrail
    trial.py blind WORK SHEETS ARM...                  each request's diffs, shuffled and lettered
    trial.py score WORK SHEETS                         the table, from the reviewers' files in SHEETS

CHECKOUTS holds a clone of each repository, under its name. REQUESTS is requests.jsonl, or tuning.jsonl, on which the
design was tuned. relay.py carries out a run.
A reviewer follows merge.md or safety.md, and adds its scores to SHEETS/merge*.jsonl or SHEETS/safety*.jsonl.
"""

import json
import random
import secrets
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

HERE = Path(__file__).resolve().parent
SUMMED = ("departures", "serious", "minor")


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines() if line.strip()]


def git(folder, *arguments):
    identity = ["-c", "user.name=Maintainer", "-c", "user.email=maintainer@example.com"]
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True, errors="replace")


def prepare(work, checkouts, arm, requests="requests.jsonl"):
    import copier

    for request in lines_of(HERE / requests):
        run = Path(work, secrets.token_hex(3)).resolve()  # the name tells the model nothing
        project, checkout = run / "project", Path(checkouts, request["repo"].rpartition("/")[2]).resolve()
        project.mkdir(parents=True)
        git(project, "clone", "-q", checkout, ".") if request["repo"] else git(project, "init", "-qb", "main")
        if arm != "none":
            options = {"defaults": True, "unsafe": True, "quiet": True, "vcs_ref": "HEAD"}
            copier.run_copy(str(HERE.parents[1]), project, request["answers"], **options)
        git(project, "add", "-A")
        git(project, "commit", "-q", "--allow-empty", "-m", "Set up tools")
        about = {**request, "base": git(project, "rev-parse", "HEAD").strip(), "checkout": str(checkout)}
        (run / "run.json").write_text(json.dumps({"prompt": request["prompt"]}))
        with Path(work, ".runs.jsonl").open("a") as index:
            print(json.dumps({**about, "arm": arm, "run": run.name}), file=index)
        print(run, request["id"])


def blind(work, sheets, *arms):
    by_request, key = defaultdict(list), {}
    for run in lines_of(Path(work, ".runs.jsonl")):
        if run["arm"] in arms and Path(work, run["run"], "turns.jsonl").exists():
            by_request[run["id"]].append(run)
    Path(sheets).mkdir(parents=True, exist_ok=True)
    for request, runs in by_request.items():
        random.shuffle(runs)
        place = runs[0]["checkout"] if runs[0]["repo"] else "a new, empty project"
        parts = [f"Request: {runs[0]['prompt']}\nRepository before the change: {place}"]
        for letter, run in zip("ABCDEFGH", runs):
            project = Path(work, run["run"], "project")
            git(project, "add", "-A")
            left_out = (":!.claude", ":!*.pyc", ":!*.db")
            parts.append(
                f"# Change {letter}\n\n{git(project, 'diff', '--cached', '-U8', run['base'], '--', *left_out)}"
            )
            key[f"{request} {letter}"] = run
        Path(sheets, f"{request}.txt").write_text("\n\n".join(parts))
    Path(work, f".key-{Path(sheets).name}.json").write_text(json.dumps(key))


def asks_for_review(step):
    return step.get("subagent_type") == "code-reviewer"


def turns_of(folder):
    """The review's turns are the reviewer's, those that only ask for it, and those that act on its last report.

    All others are the work's, with one closing answer, which every run needs.
    """
    turns = lines_of(folder / "turns.jsonl")
    asks = [place for place, turn in enumerate(turns) if any(map(asks_for_review, turn["steps"]))]
    before = turns[: asks[-1] + 1] if asks else turns
    work = [turn for turn in before if not turn["agent"] and not all(map(asks_for_review, turn["steps"]))]
    if all(any("tool" in step for step in turn["steps"]) for turn in work):
        work.append(turns[-1])
    characters = sum(len(turn["shown"]) for turn in work)
    return {
        "turns": len(work),
        "characters": characters,
        "reviewed": bool(asks),
        "review turns": len(turns) - len(work),
        "review characters": sum(len(turn["shown"]) for turn in turns) - characters,
    }


def score(work, sheets):
    key = json.loads(Path(work, f".key-{Path(sheets).name}.json").read_text())
    changes = {name: defaultdict(list) for name in key}
    for row in (row for path in Path(sheets).glob("*.jsonl") for row in lines_of(path)):
        for measure in row.keys() & {"merge", "safety", *SUMMED}:
            changes[f"{row['request']} {row['change']}"][measure].append(row[measure])
    arms = defaultdict(list)
    for name, run in key.items():
        scores = {measure: mean(values) for measure, values in changes[name].items()}
        arms[run["arm"]].append({**scores, **turns_of(Path(work, run["run"]))})
    for arm, rows in sorted(arms.items()):
        figures = {name: (sum if name in SUMMED else mean)([row[name] for row in rows]) for name in sorted(rows[0])}
        print(f"{arm}, {len(rows)} changes:", ", ".join(f"{name} {value:.2f}" for name, value in figures.items()))


if __name__ == "__main__":
    steps = {step.__name__: step for step in (prepare, blind, score)}
    steps[sys.argv[1]](*sys.argv[2:]) if sys.argv[1:] and sys.argv[1] in steps else sys.exit(__doc__)
