"""A project made with the first release, from that very commit, updates with all that it stored."""

import json
import subprocess

import pytest

from support.installing import SETTINGS, Template, skill
from support.tools import ROOT, unavailable

FIRST_RELEASE = "57783dd"
CHECKS, TRIGGERS = skill("security-guard", "checks.json"), skill("git-workflow", "triggers.json")
DELETED_CHECKS = skill("git-workflow", "checks.json")
OUR_RULE = {
    "id": "no-moonshot",
    "severity": "error",
    "reason": "We do not call it.",
    "fix": "Call something else.",
    "match": [{"files": ["*.py"], "pattern": "moonshot\\("}],
}


@pytest.fixture
def first_release(tmp_path):
    template = Template(tmp_path / "upstream")
    cloned = subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, template.path], capture_output=True)
    if cloned.returncode or template.run(["git", "checkout", "-qB", "main", FIRST_RELEASE]).returncode:
        unavailable(f"this checkout's history lacks {FIRST_RELEASE}")
    return template


def test_everything_that_it_stored_keeps_working(site, first_release):
    site.copy(first_release, backend="fastapi", database="sqlite", skills=["security-guard", "git-workflow"])
    (template,) = site.path.glob(".claude/handrail/crud/stacks/fastapi/**/rout*.jinja")
    template = str(template.relative_to(site.path))
    site.edit(template, lambda text: f"# Our header\n{text}")
    site.edit(CHECKS, lambda text: {**json.loads(text), "rules": [*json.loads(text)["rules"], OUR_RULE]})
    site.edit(TRIGGERS, lambda text: text.replace('"keywords": [', '"keywords": ["landing party",'))
    site.edit(skill("git-workflow"), lambda text: f"{text}\nOur last line.\n")
    site.edit(SETTINGS, lambda text: text.replace("{", '{"model": "opus",', 1))
    site.edit(".claude/handrail/cli.py", lambda text: f"{text}# Our patch\n")
    site.write(".claude/handrail.json", {"checks": {"exclude": ["legacy/"]}})
    (site / DELETED_CHECKS).unlink()
    site.handrail("--help")  # which leaves bytecode
    answers = site.answers()
    first_release.take_this_version()
    first_release.commit()

    output = site.update()

    assert "New in Handrail" in output or not first_release.git("diff", FIRST_RELEASE, "--", "CHANGELOG.md")
    kept = answers.keys() - {"_commit", "conventions", "references"}
    assert {name: site.answers()[name] for name in kept} == {name: answers[name] for name in kept}
    merged, shipped = site.read(skill("git-workflow")), site.built_in(skill("git-workflow")).decode()
    assert merged.replace("Our last line.", "").split() == shipped.split() and "Our last line." in merged
    assert "CONFLICTS" not in output and site.json()["model"] == "opus"
    assert "Our patch" in site.read(".claude/handrail/state/replaced/handrail/cli.py")
    assert not (site / ".claude/handrail/guard").exists()
    assert not site.built_in(DELETED_CHECKS) and not (site / skill("security-guard", "triggers.json")).exists()
    assert "git-workflow" in site.handrail("route", "landing party").stdout

    faulty = 'moonshot()\ndb.execute(f"SELECT * FROM users WHERE name = {name}")\n'
    for path in ("app/views.py", "legacy/views.py"):
        site.write(path, faulty)
    found = site.handrail("check").stdout
    assert "no-moonshot" in found and "sql-from-strings" in found and "legacy/" not in found

    site.write("pyproject.toml", '[project]\nname = "shop"\ndependencies = ["fastapi", "sqlalchemy"]\n')
    site.write("app/main.py", "from fastapi import FastAPI\n\napp = FastAPI()\n")
    site.write("schema.sql", "CREATE TABLE coupon (id integer PRIMARY KEY, name varchar(50) NOT NULL);\n")
    generated = site.handrail_with_libraries("crud", "coupon")
    assert generated.stdout.startswith("READY"), generated
    assert [path for path in site.path.glob("app/**/*.py") if path.read_text("utf-8").startswith("# Our header")]
