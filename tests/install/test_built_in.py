"""The files in runtime.zip: reading them, copying one out, and updating a copy."""

import json
import os
import shutil

import pytest

from copier_handrail.install.merging import as_json
from support.installing import Site, skill
from support.tools import ROOT

TRIGGERS = skill("brainstorm", "triggers.json")
SOURCE = "template/skills/brainstorm/triggers.yml"


def test_source_unpacks_the_code_that_runs_and_overwrites_nothing(installed):
    assert installed.handrail("source", "../audit").stdout.startswith("READY")
    assert installed.read("../audit/handrail/core/files.py") == (ROOT / "src/handrail/core/files.py").read_text("utf-8")
    assert "not an empty folder" in installed.handrail("source", "../audit").stdout


def test_customize_lists_and_copies_out_a_crud_template(project):
    listing = project.handrail("customize").stdout.splitlines()
    name = next(line.strip() for line in listing if line.startswith("  fastapi/") and line.endswith(".jinja"))
    path = f".claude/handrail/crud/stacks/{name}"

    assert path in project.handrail("customize", name).stdout
    assert (project / path).read_bytes() == Site(project.path).built_in(path)
    project.write(path, "ours")
    assert "there already" in project.handrail("customize", name).stdout and project.read(path) == "ours"
    assert project.handrail("customize", "checks.json").stdout.startswith("NEED_INPUT")
    assert project.handrail("customize", "../../etc/passwd").stdout.startswith("ERROR")


def test_a_copy_is_used_gets_our_fixes_and_can_be_deleted_again(installed, upstream):
    installed.handrail("customize", "brainstorm/triggers.json")
    triggers = installed.json(TRIGGERS)
    installed.write(TRIGGERS, {**triggers, "keywords": ["moonshot", *triggers["keywords"]]})
    assert "brainstorm" in installed.handrail("route", "moonshot").stdout
    upstream.release({SOURCE: lambda text: f"{text}\npath_clue: 0.25\n"})

    assert TRIGGERS in installed.copy(upstream)
    assert (installed.json(TRIGGERS)["keywords"][0], installed.json(TRIGGERS)["path_clue"]) == ("moonshot", 0.25)

    (installed / TRIGGERS).unlink()
    assert "You deleted" not in installed.copy(upstream)
    assert installed.built_in(TRIGGERS) and not (installed / TRIGGERS).exists()


def rules(**severities):
    return {"rules": [{"id": id, "severity": severity} for id, severity in severities.items()]}


@pytest.mark.parametrize(
    ("theirs", "base", "ours", "merged"),
    [
        (["a", "mine"], ["a", "b"], ["a", "b", "new"], ["a", "mine", "new"]),
        (["a", "b", "mine"], ["a", "b"], ["b"], ["b", "mine"]),
        (rules(a="off", b="error"), rules(a="error", b="error"), rules(a="warning", c="x"), rules(a="off", c="x")),
        (rules(a="off"), rules(a="error"), rules(), rules(a="off")),
        (rules(), rules(a="error"), rules(a="warning"), rules()),
        (
            [{"files": ["*"], "find": "mine", "bad": 1}],
            [{"files": ["*"], "find": "old", "bad": 1}],
            [{"files": ["*"], "find": "old", "bad": 2}],
            [{"files": ["*"], "find": "mine", "bad": 2}],
        ),
    ],
)
def test_json_merges_by_value_and_the_team_wins(theirs, base, ours, merged):
    assert json.loads(as_json(*(json.dumps(each).encode() for each in (theirs, base, ours)))) == merged


def test_the_launcher_keeps_a_few_versions_and_runs_wherever_it_can_or_cannot_unpack(installed):
    for number in range(6):
        os.utime(installed.write(f".git/handrail/runtime/{number}/file", "").parent, (number, number))
    assert installed.handrail("route", "brainstorm some ideas").returncode == 0
    assert sorted(len(path.name) for path in (installed / ".git/handrail/runtime").iterdir()) == [1, 1, 1, 20]

    for blocked, unpacked in ((".git/handrail/runtime", 1), (".claude/handrail/state/runtime", 0)):
        shutil.rmtree(installed / blocked)
        installed.write(blocked, "a file, since no permission stops root")
        assert "brainstorm" in installed.handrail("route", "brainstorm some ideas").stdout
        assert len(list(installed.path.glob(".claude/handrail/state/runtime/*"))) == unpacked
    assert installed.handrail_with_libraries("doctor").stdout.startswith("READY")
    assert "read-only" in installed.handrail("crud", "coupon").stdout
