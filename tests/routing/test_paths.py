"""The files that skills govern, for each stack."""

from functools import cache
from pathlib import Path

import pytest

from copier_handrail.skill_triggers import skill_triggers
from copier_handrail.sources import domains, stacks
from handrail.core.project import Project
from handrail.core.skills import Catalog

ROWS = [line.split() for line in Path(__file__).with_name("governed.txt").read_text(encoding="utf-8").splitlines()]
UNGOVERNED = [
    "README.md",
    "docs/payment/auth.py",
    "docs/schema.sql",
    "package-lock.json",
    ".claude/skills/payment-integration/triggers.json",
    "{root}node_modules/stripe/lib/utils/index.js",
    "{root}dist/assets/payment.css",
    "{root}build/static/upload.js",
    "{root}shop/target/classes/mapper/OrderMapper.xml",
    "{root}src/client/auth.gen.ts",
    "{root}tests/README.md",
]


@pytest.fixture(scope="module")
def governing(tmp_path_factory):
    @cache
    def catalog(**answers):
        home = tmp_path_factory.mktemp("governed") / ".claude"
        for id in domains():
            (home / "skills" / id).mkdir(parents=True)
            (home / "skills" / id / "SKILL.md").touch()
            triggers = skill_triggers(id, {"backend": "none", "web": "none", "mobile": "none", **answers})
            (home / "skills" / id / "triggers.json").write_text(triggers, encoding="utf-8")
        return Catalog(Project(str(home.parent), str(home)))

    return lambda path, **answers: sorted(skill.id for skill in catalog(**answers).governing(path))


def answers_for(stack, folder):
    part = stacks()[stack]["part"] if stack in stacks() else "backend"
    return {part: stack, f"{part}_dir": folder}


@pytest.mark.parametrize("folder", [".", "apps/my 应用"])
@pytest.mark.parametrize("stack", [*stacks(), "other"])
def test_each_stacks_files(governing, stack, folder):
    root, answers = "" if folder == "." else f"{folder}/", answers_for(stack, folder)
    expected = {root + row[1]: sorted(row[2:]) for row in ROWS if row[:1] == [stack]}
    assert expected, f"add rows for {stack} to governed.txt"
    expected.update({path.format(root=root): [] for path in UNGOVERNED})
    assert {path: governing(path, **answers) for path in expected} == expected


def test_a_part_does_not_govern_the_parts_inside_its_folder(governing):
    answers = {"backend": "express", "web": "vue", "web_dir": "web", "mobile": "uniapp", "mobile_dir": "web/app"}
    assert governing("src/services/order.js", **answers) == ["crud-development"]
    assert governing("web/src/services/order.js", **answers) == []
    assert governing("web/src/store/cart.js", **answers) == ["store-pc"]
    assert governing("web/app/store/cart.js", **answers) == ["store-mobile"]
    assert governing("web/app/pages/cart/index.vue", **answers) == ["ui-mobile"]
