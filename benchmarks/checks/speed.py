"""Time `handrail check` as a process, against starting Python in the same run.

    python benchmarks/checks/speed.py REPOSITORY

The repository is copied, Handrail is installed in the copy, and ten of its source files get one more line.
"""

import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import copier

TOP = Path(__file__).resolve().parents[2]
SOURCE_SUFFIXES = {".py", ".java", ".go", ".dart", ".js", ".ts", ".tsx", ".vue", ".xml", ".sql"}
PYTHON = [sys.executable, "-I", "-S"]


def timed(command, folder, runs):
    """Median wall and CPU milliseconds, after one run that fills the caches."""
    walls, cpus = [], []
    for _ in range(runs + 1):
        before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        subprocess.run(command, cwd=folder, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        walls.append(time.perf_counter() - started)
        cpus.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return 1000 * statistics.median(walls[1:]), 1000 * statistics.median(cpus[1:])


def main(repository, scratch):
    template, copy = scratch / "template", scratch / "copy"
    for name in ("extensions", "src", "template"):
        shutil.copytree(TOP / name, template / name)
    shutil.copy(TOP / "copier.yml", template)
    shutil.copytree(repository, copy, symlinks=True, ignore=shutil.ignore_patterns(".git", ".claude"))
    sources = sorted(path for path in copy.rglob("*") if path.suffix in SOURCE_SUFFIXES and path.is_file())
    copier.run_copy(str(template), copy, defaults=True, unsafe=True, quiet=True)
    git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
    for arguments in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "start"]):
        subprocess.run([*git, *arguments], cwd=copy, check=True, capture_output=True)
    for path in random.Random(0).sample(sources, 10):
        path.write_bytes(path.read_bytes() + b"\n")
    lines = sum(path.read_bytes().count(b"\n") for path in sources)
    _, floor = timed([*PYTHON, "-c", "pass"], copy, 20)
    for label, arguments, runs in (("ten changed files", [], 15), (f"--all, {lines:,} lines", ["--all"], 3)):
        wall, cpu = timed([*PYTHON, ".claude/handrail", "check", *arguments], copy, runs)
        print(f"{label}: {wall:.0f} ms wall, {cpu:.0f} ms CPU, {cpu / floor:.1f} x Python's start")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
