"""From a repository's own module to verified templates, and from those to later tables, through the command."""

import json
import shlex
import shutil
import sys

import pytest

from support.answers import FULL
from support.crud.projects import unpack
from support.crud.samples import crud

DRAFT, INSTALLED = ".crud-draft", ".claude/crud/templates"
MANIFEST, TEMPLATE = f"{DRAFT}/module.yml", f"{DRAFT}/handlers.py.jinja"
HANDLER, REGISTRY = "backend/app/handlers/gift_card.py", "backend/app/registry.py"
BUILD = f"cd backend && {shlex.quote(sys.executable)} -B -c 'import app.registry'"
CARD = "create table shop_gift_card (id serial primary key, holder varchar(9), gone int default 0{});"


@pytest.fixture
def shop(install):
    """With the finished templates as its draft."""
    project = unpack(install(**FULL), "learning-shop")
    shutil.move(project / "finished", project / DRAFT)
    project.write(f"{DRAFT}/.gitignore", "*\n")
    return project.commit()


@pytest.fixture
def learned(shop):
    assert learn(shop, "--no-build")["status"] == "READY"
    shop.write("db/updates/1.sql", CARD.format(""))
    return shop.commit()


def learn(project, *arguments):
    return crud(project, "learn", *arguments, built_in=False)


def generate(project, *arguments):
    return crud(project, "shop_gift_card", *arguments, built_in=False)


def edit(project, path, old, new):
    assert old in project.read(path)
    project.write(path, project.read(path).replace(old, new))


def changed(project):
    return project.git("status", "--porcelain")


def test_a_copy_of_the_example_fails_and_finished_templates_pass(shop):
    finished = {path: shop.read(path) for path in (MANIFEST, TEMPLATE)}
    drafted = learn(shop, "--restart")
    assert (drafted["status"], drafted["example"]) == ("GUIDED", "shop_brand") and "`columns`" in drafted["message"]
    problems = "\n".join(learn(shop, "--build", BUILD)["problems"])
    assert all(words in problems for words in ("brand_code", "motto", "sample_alpha")) and not changed(shop)

    for path, text in finished.items():
        shop.write(path, "\ufeff" + text.replace("\n", "\r\n"))
    waiting = learn(shop, "--verify")
    assert (waiting["status"], waiting["problems"]) == ("GUIDED", []) and not changed(shop)
    assert '-raise ValueError("taken")' in waiting["message"] and "--build" in waiting["message"]
    assert learn(shop, "--build", BUILD)["status"] == "READY"
    assert changed(shop).split() == ["??", ".claude/crud/"] and not (shop / DRAFT).exists()

    shop.write("db/updates/1.sql", CARD.format(", worth numeric(6,2)"))
    answer = generate(shop)
    assert (answer["status"], answer["route"], answer["verify"]) == ("READY", "/admin/gift-card", [BUILD])
    assert answer["notes"] == ["Grant gift_card:edit."] and [each["part"] for each in answer["guided"]] == [
        "web",
        "mobile",
    ]
    assert shop.run(["sh", "-c", BUILD]).returncode == 0 and '"worth": Decimal,\n' in shop.read(HANDLER)
    assert "brand\nfrom app.handlers import gift_card\nfrom app.handlers import price_list" in shop.read(REGISTRY)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "old", "new", "arguments", "words"),
    [
        (TEMPLATE, "from decimal import Decimal", "", ["--build", BUILD], "NameError"),
        (TEMPLATE, "", "", ["--build", "echo compiled"], "proves nothing"),
        (TEMPLATE, "c.column %>", "c.colum %>", [], "handlers.py.jinja:10"),
        (TEMPLATE, "table.name", "table.name.__class__.__mro__", [], "selectattr"),
        (TEMPLATE, "gone=7))\n", "gone=7))\n" + "".join(f"other_{n} = {n}\n" for n in range(40)), [], "real modules"),
        (MANIFEST, "<%= name.snake %>.py", "new.py", [], "written for every table"),
        (MANIFEST, "backend/app/handlers/", ".git/hooks/", [], "no place for"),
        (MANIFEST, "'^}'", "'^nowhere'", [], "nothing in it matches"),
        (TEMPLATE, "c.type.python %>", 'c.type.python %><%= "!" if c.required and c.kind == "text" %>', [], "store 0"),
        (MANIFEST, "%>.py", "%>.json", [], "cannot be read"),
        (MANIFEST, "keys:", "key:", [], "key is unknown"),
        (MANIFEST, "[auto integer]", "auto integer", [], "must be a list"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faulty_templates_are_not_accepted(shop, path, old, new, arguments, words):
    edit(shop, path, old, new)
    answer = learn(shop, *(arguments or ["--no-build"]))
    assert answer["status"] != "READY" and words in answer["message"] and not changed(shop)


@pytest.mark.slow
def test_the_teams_checks_and_guard_apply_to_verification(shop):
    rule = {"id": "no-print", "files": ["*.py"], "pattern": r"print\(", "reason": "Use the log.", "fix": "Log it."}
    rule |= {"bad": ["print(1)"], "good": ["log(1)"]}
    shop.write(".claude/handrail.json", {"checks": {"rules": [rule]}})
    assert "guard would stop" in learn(shop, "--build", "git push --force origin main")["message"]
    edit(shop, TEMPLATE, "(db):\n", "(db):\n    print(db)\n")
    assert "no-print" in "".join(learn(shop, "--no-build")["problems"])


@pytest.mark.slow
def test_the_repositorys_ruff_applies_to_verification(shop):
    shop.write("backend/ruff.toml", 'lint.select = ["T20", "ANN001"]\n')
    edit(shop, TEMPLATE, "(db):\n", "(db):\n    print(db)\n")
    (problem,) = learn(shop, "--no-build")["problems"]
    assert "T201" in problem


@pytest.mark.slow
def test_a_columns_name_is_no_leftover_where_it_means_something_else(shop):
    shop.write("db/menu.sql", "create table menu (id int primary key, motto text);")
    shop.write("backend/app/site.py", "TITLE = settings.motto\n")
    shop.write(f"{DRAFT}/menu.jinja", "insert into menu (motto) values ('<%= label %>');\n")
    edit(shop, MANIFEST, "files:\n", 'files:\n  - {template: menu.jinja, path: "db/<%= name.snake %>.sql"}\n')
    edit(shop, MANIFEST, "notes:", "keep_words: [page.motto]\nnotes:")
    edit(shop, TEMPLATE, "gone=7", "gone=7, a=settings.motto, b=page.motto")
    assert learn(shop, "--verify")["problems"] == []
    edit(shop, TEMPLATE, "gone=7", "gone=7, c=row.motto")
    assert "row.motto" in "".join(learn(shop, "--verify")["problems"])


@pytest.mark.slow
def test_names_can_stay_plural(shop):
    edit(shop, MANIFEST, "keys:", "singular_names: false\nkeys:")
    assert learn(shop, "--no-build")["status"] == "READY"
    shop.write("db/updates/1.sql", CARD.format("").replace("gift_card", "gift_cards"))
    assert crud(shop, "shop_gift_cards", built_in=False)["route"] == "/admin/gift-cards"


def test_later_runs_preview_merge_and_keep_their_numbers(learned):
    assert '+    "gift_card": 104,' in generate(learned, "--dry-run")["diff"] and not changed(learned)
    assert "without a trial build" in "".join(generate(learned)["notes"]) and "Decimal" not in learned.read(HANDLER)
    edit(learned, HANDLER, "gone=7", "gone=7, by=db.user")
    learned.write(
        "db/updates/2.sql",
        "alter table shop_gift_card add pin int;\ncomment on column shop_gift_card.pin is 'PIN, \"x\"\n*/';",
    )
    assert {"path": HANDLER, "action": "merge"} in generate(learned)["files"]
    assert "by=db.user" in learned.read(HANDLER) and '"pin": int,  # PIN, ”x” * /\n' in learned.read(HANDLER)
    assert learned.read(REGISTRY).count("gift_card") == 2 and '"gift_card": 104,  # 4 columns' in learned.read(REGISTRY)
    edit(learned, REGISTRY, "104", "900")
    generate(learned.commit())
    assert not changed(learned)


@pytest.mark.slow
def test_a_table_that_the_templates_cannot_serve_is_not_ready(learned):
    plain = CARD.format("")
    for sql, words in {
        CARD.format(", tenant_id int"): "role tenant",
        CARD.format(", api_key text"): "role secret",
        CARD.format(", frozen int"): "frozen",
        CARD.format(", until date"): "no python type for until",
        plain.replace(", gone int default 0", ""): "columns gone",
        plain.replace("gone int default 0", "gone timestamp"): "expect gone",
        plain.replace("serial", "uuid"): "`uuid`",
    }.items():
        learned.write("db/updates/1.sql", sql)
        answer = generate(learned)
        assert answer["status"] == "GUIDED" and words in answer["guided"][0]["reason"], answer
    learned.write("db/updates/1.sql", plain)
    learned.write("backend/app/old.py", 'ROUTE = "/admin/gift-card"\n')
    assert "old.py already has" in generate(learned.commit())["message"] and not changed(learned)


@pytest.mark.slow
def test_edited_templates_wait_for_verification_and_no_draft_overwrites_them(learned):
    assert learn(learned)["status"] == "GUIDED" and (learned / TEMPLATE).exists()
    edit(learned, f"{INSTALLED}/handlers.py.jinja", "gone=7", "gone=8")
    assert "not been verified" in json.dumps(generate(learned)["guided"])
    assert learn(learned, "--no-build")["status"] == "NEED_INPUT"
    shutil.rmtree(learned / DRAFT)
    assert learn(learned, "--no-build")["status"] == generate(learned)["status"] == "READY"
    assert "gone=8" in learned.read(HANDLER)
