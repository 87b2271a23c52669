"""The repositories and inputs that speed.py times."""

from __future__ import annotations

import json
import random
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COPIER = [str(Path(sys.executable).with_name("copier"))]
ANSWERS = {
    "backend": "fastapi",
    "web": "vue",
    "database": "postgresql",
    "skills": sorted(path.parent.name for path in ROOT.glob("template/skills/*/skill.yml")),
}
COUNT_FACTS = (
    "import json, pathlib, sys; from copier_handrail.counted import count; "
    "more = {'mobile': 'none', 'language': 'en', 'backend_dir': 'backend', 'web_dir': 'web'}; "
    "assert count(pathlib.Path(), {**json.loads(sys.argv[1]), **more}).facts"
)

COMMANDS = {
    "read-only": "git log --oneline | head -5",
    "pipeline": "cd backend && pytest -q tests/test_orders.py 2>&1 | tail -n 20",
    "git": 'git add -A && git commit -m "Add the coupon list"',
    "delete": "rm -rf web/node_modules",
}
PROMPT_SENTENCES = [
    "The order list takes eight seconds once a customer has a few thousand rows.",
    "I think each row loads its items one by one, so have a look at the query.",
    *(f"On day {day} support saw {day * 37} timeouts from region {day % 4}, mostly after lunch." for day in range(18)),
]
PAGE = '<template>\n  <el-table :data="rows"><el-table-column prop="name" /></el-table>\n</template>\n' * 20


def python_source(number: int, salt: str = "") -> str:
    function = '''
@router.get("/orders_{0}/{{order_id}}")
def read_{0}(order_id: int, db: Session) -> Order:
    """One order ({1})."""
    order = db.execute(select(Order).where(Order.id == order_id)).scalar_one_or_none()
    if order is None:
        raise HTTPException(404, "No such order")
    return order
'''
    return "from fastapi import HTTPException\n" + "".join(function.format(f"{number}_{n}", salt) for n in range(6))


def pasted_log(size: int) -> str:
    chance = random.Random(0)
    lines = (f"{chance.getrandbits(64):x} ERROR worker-{n} timed out in orders.py:{n % 900}" for n in range(size // 40))
    return ("Why does this keep failing?\n" + "\n".join(lines))[:size]


def schema(tables: int) -> str:
    columns = ", ".join(f"field_{number} varchar(80)" for number in range(15))
    return "".join(f"CREATE TABLE table_{number} (id bigint PRIMARY KEY, {columns});\n" for number in range(tables))


def git(folder: Path, *arguments: str) -> str:
    settings = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "gc.auto=0"]
    return subprocess.check_output(["git", *settings, *arguments], cwd=folder, text=True).strip()


def commit(folder: Path) -> Path:
    for step in ("init -qb main" if not (folder / ".git").exists() else "status", "add -A", "commit -qm step"):
        git(folder, *step.split())
    return folder


def write(folder: Path, files: dict[str, str]) -> Path:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content, encoding="utf-8")
    return folder


def repository(folder: Path, files: int) -> Path:
    """FastAPI and Vue, half each, at about 55 lines a file."""
    contents = {
        ".gitignore": "node_modules/\n",
        "backend/requirements.txt": "fastapi\nsqlalchemy\npsycopg\n",
        "backend/app/main.py": "from fastapi import FastAPI\n\napp = FastAPI()\n",
        "web/package.json": json.dumps({"dependencies": {"vue": "3", "element-plus": "2"}}),
        "web/node_modules/vue/index.js": "",
    }
    for number in range(files // 2):
        contents[f"backend/app/area_{number // 25}/orders_{number}.py"] = python_source(number)
        contents[f"web/src/views/area_{number // 25}/Page{number}.vue"] = f"<!-- {number} -->\n{PAGE}"
    return commit(write(folder, contents))


def templates(scratch: Path) -> dict[str, Path]:
    """This checkout and a template of one file, each with two versions."""
    ours = scratch / "handrail"
    for name in ("extensions", "src", "template"):
        shutil.copytree(ROOT / name, ours / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "copier.yml", ours)
    answers = {"{{ _copier_conf.answers_file }}.jinja": "{{ _copier_answers | to_nice_yaml }}", "copier.yml": "{}"}
    plain = write(scratch / "one-file", answers)
    commit(write(commit(ours), {"template/project/.claude/handrail/changed.txt": "2"}))
    commit(write(commit(plain), {"changed.txt": "2"}))
    return {"handrail": ours, "one-file": plain}


def copy_command(template: Path, *options: str) -> list[str]:
    data = [f"--data={name}={json.dumps(value) if name == 'skills' else value}" for name, value in ANSWERS.items()]
    return [*COPIER, "copy", "--trust", "--defaults", *data, *options, str(template), "."]


def install(template: Path, project: Path, *options: str) -> None:
    subprocess.run(copy_command(template, *options), cwd=project, check=True, capture_output=True)
    commit(project)


def rewinding(project: Path, revision: str) -> Callable[[], str]:
    """Run before each timing, in the place of its standard input."""

    def rewind() -> str:
        git(project, "reset", "-q", "--hard", revision)
        git(project, "clean", "-fdxq", "--exclude=node_modules")
        return ""

    return rewind


def peer(scratch: Path) -> list[str]:
    """cc-safety-net, the quickest of the guards that users would pick instead."""
    subprocess.run(
        ["npm", "install", "--prefix", scratch / "peer", "cc-safety-net@^2.4"], check=True, capture_output=True
    )
    return ["env", f"HOME={scratch}", str(scratch / "peer/node_modules/.bin/cc-safety-net"), "hook", "--coding-cli"]
