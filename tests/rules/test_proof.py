"""A draft is proved, accepted, and watched afterwards."""

import json

import pytest

from handrail.checks.changes import changed_findings
from handrail.checks.rules import in_force
from handrail.core.errors import Refusal
from handrail.rulebook.files import guard_rules, lines_about, review_lines
from handrail.rulebook.schema import KINDS
from handrail.rules import health, usage
from handrail.rules.command import DRAFT, main
from handrail.rules.format import SAMPLES
from handrail.rules.proof import prove
from handrail.rules.survey import survey
from handrail.turn.summary import summary

TEAM_FILE = ".claude/handrail-rules.json"
SAMPLE = {sample["kind"]: sample for sample in SAMPLES}
NO_PRINT = SAMPLES[0]
UNWRITTEN = {"source": "app/part_0.py", "reason": "It is our way.", "quote": ""}


def proved(shop, *entries):
    return prove(shop.project(), list(entries))[0]


def accept(shop, *entries, options=()):
    shop.write(DRAFT, {"version": 1, "rules": list(entries)})
    return main(shop.project(), ["accept", *options])


def saved(shop, path=TEAM_FILE):
    return {rule["id"]: rule.get("severity") for rule in json.loads(shop.read(path))["rules"]}


def found(shop):
    return [(finding.rule, finding.path) for finding in changed_findings(shop.project())]


def test_the_format_shows_each_kind_with_an_example_that_proves(shop):
    assert tuple(sample["kind"] for sample in SAMPLES) == KINDS
    proofs = proved(shop, *({**UNWRITTEN, **sample} for sample in SAMPLES))
    assert [proof.faults for proof in proofs] == [[]] * len(KINDS)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"bad": ["echo(1)"]}, "bad example 1 is not stopped (tried as app/x.py)"),
        ({"good": ["x = 1", "print(1)"]}, "good example 2 is stopped"),
        ({"good": []}, 'one under "good"'),
        ({"bad": [{"path": "app/tests/a.py", "text": "print(1)"}]}, '"tests": "too"'),
        ({"bad": ["'a print(1)'"]}, '"in": "strings"'),
        ({"pattern": "print("}, "no regular expression"),
        ({"quote": "Never use logging."}, "AGENTS.md does not say"),
        ({"source": "RULES.md"}, "RULES.md is no file of this repository"),
        ({"source": ".git/HEAD", "quote": "ref"}, "is no file of this repository"),
        ({"id": "use logger"}, "as one word"),
        ({**UNWRITTEN, "source": ""}, 'it needs "source"'),
    ],
)
def test_a_faulty_rule_is_named_and_nothing_is_accepted(shop, capsys, keys, cause):
    assert accept(shop, {**NO_PRINT, "id": "sound"}, {**NO_PRINT, **keys}) == 1
    assert cause in capsys.readouterr().out
    assert not (shop / TEAM_FILE).exists() and (shop / DRAFT).exists()


def test_the_table_counts_places_and_names_the_commits_that_would_have_been_stopped(shop, capsys):
    shop.write("app/订单 1.py", "x = 1\nprint(x)\n")
    shop.commit("Show the order").git("mv", "app/订单 1.py", "app/orders.py")
    shop.commit("Rename it")
    table = proof_text(shop, capsys, NO_PRINT)
    assert accept(shop, NO_PRINT) == 0
    said = capsys.readouterr().out
    assert "Commit that file" in said and "Broken at" not in said
    assert table.startswith("READY Rules proved: 1 of 1. Their errors would have stopped 1 of the last 2 commits.")
    assert ["use-logger", "error", "10", "1", "1"] in [line.split()[:5] for line in table.split("\n")]
    assert "app/orders.py:2  print(x)" in table and "Show the order: app/订单 1.py:2  print(x)" in table
    assert "Rename it" not in table
    assert saved(shop) == {"use-logger": "error"} and not (shop / DRAFT).exists()


def test_a_rule_that_much_of_the_code_breaks_is_an_error_only_if_the_person_insists(shop):
    shop.write("app/old.py", "print(1)\n" * 5)
    accept(shop, NO_PRINT)
    assert saved(shop) == {"use-logger": "warning"}
    accept(shop, NO_PRINT, options=["--insist", "use-logger"])
    assert saved(shop) == {"use-logger": "error"}


def test_a_rule_that_keeps_stopping_commits_or_has_little_evidence_is_a_warning(shop):
    for number in range(2):
        shop.write("app/old.py", f"print({number})\n")
        shop.commit()
    rare = {**NO_PRINT, **UNWRITTEN, "id": "rare", "files": ["app/part_1.py"]}
    noisy, thin = proved(shop, NO_PRINT, rare)
    assert "this rule, which stops 2" in noisy.doubt and "fewer than 5 places" in thin.doubt


def test_accepting_some_leaves_the_rest_in_the_draft_and_earlier_rules_in_force(shop):
    accept(shop, NO_PRINT)
    accept(shop, {**NO_PRINT, "id": "second"}, {**NO_PRINT, "id": "third"}, options=["SECOND"])
    assert list(saved(shop)) == ["use-logger", "second"] and list(saved(shop, DRAFT)) == ["third"]
    main(shop.project(), ["drop", "use-logger"])
    assert list(saved(shop)) == ["second"]


def test_a_broken_rule_file_is_not_written_over(shop):
    shop.write(TEAM_FILE, '{"rules": [{"id": "a"},]}')
    with pytest.raises(Refusal, match=r"handrail-rules\.json"):
        accept(shop, NO_PRINT)
    assert shop.read(TEAM_FILE) == '{"rules": [{"id": "a"},]}'


def test_the_team_wins_over_a_pack_and_a_pack_over_the_person(shop):
    def origins():
        return [rule["origin"] for rule in in_force(shop.project(), [])]

    accept(shop, {**NO_PRINT, "source": "user"}, options=["--personal"])
    assert origins() == ["~/.claude/handrail-rules.json"] and not (shop / TEAM_FILE).exists()
    shop.write(".claude/packs/company/rules.json", {"rules": [NO_PRINT]})
    assert origins() == ["packs/company/rules.json"]
    accept(shop, NO_PRINT)
    assert origins() == ["handrail-rules.json"]
    shop.write(".claude/handrail.json", {"checks": {"off": ["use-logger"]}})
    assert origins() == []


def test_the_guard_and_the_reviewer_get_their_rules(shop):
    accept(shop, *({**UNWRITTEN, **sample} for sample in SAMPLES))
    assert [rule["kind"] for rule in guard_rules(shop.project())] == ["generated", "command", "protected"]
    assert review_lines(shop.project(), ["a.py", "web/AController.java"]) == ["It is our way."]
    assert review_lines(shop.project(), ["a.py"]) == []
    assert list(lines_about(shop.project(), ["web/AController.java"])) == ["audit-writes", "open-on-purpose"]


def test_rules_about_a_whole_change_see_its_other_files(shop):
    shop.write("src/client/api.gen.ts", "// DO NOT EDIT\n")
    shop.write("shop/models.py", "a = models.TextField()\n")
    shop.write("shop/service/impl/AServiceImpl.java", "class AServiceImpl {}\n")
    accept(shop, *({**UNWRITTEN, **sample} for sample in SAMPLES))
    shop.commit().write("src/client/api.gen.ts", "// DO NOT EDIT\nexport {}\n")
    shop.write("shop/models.py", "a = models.TextField()\nb = models.TextField()\n")
    shop.git("mv", "shop/service/impl/AServiceImpl.java", "shop")
    assert [rule for rule, _ in found(shop)] == ["services-in-impl", "field-has-migration", "client-is-generated"]
    shop.write("openapi.json", "{}")
    shop.write("shop/migrations/0002.py", "")
    assert found(shop) == [("services-in-impl", "shop/AServiceImpl.java")]


def test_editing_an_old_handler_that_breaks_a_rule_is_no_new_finding(shop):
    text = "@RestController class A {\n@PostMapping public R add(%s) { return ok(); }\n%s}\n"
    shop.write("AController.java", text % ("", ""))
    accept(shop, {**UNWRITTEN, **SAMPLES[1]})
    shop.commit().write("AController.java", text % ("int id", ""))
    assert found(shop) == []
    shop.write("AController.java", text % ("", "@PutMapping public R edit() { return ok(); }\n"))
    assert found(shop) == [("audit-writes", "AController.java")]


def test_doctor_notices_a_changed_sentence_a_wrong_example_and_moved_code(shop):
    def faults():
        return " ".join(fault for _, fault in health.faults(shop.project()))

    accept(shop, NO_PRINT)
    shop.write("AGENTS.md", "\ufeffNever use print;\r\nlog instead.\r\n")
    assert faults() == ""
    shop.write("AGENTS.md", "Use print freely.\n")
    assert "use-logger may be out of date: AGENTS.md does not say" in faults()
    shop.git("mv", "app", "src")
    assert "nothing matches app/**/*.py" in faults()
    shop.write(".claude/handrail.json", {"checks": {"rules": [{**NO_PRINT, "id": "typo", "pattern": "prnt"}]}})
    assert "typo fails its own test: bad example 1" in faults()


def test_stats_finds_rules_that_never_fire_or_are_always_waived(shop):
    accept(shop, *({**NO_PRINT, "id": id} for id in ("silent", "waived", "useful")))
    shop.write("app/a.py", "print(1)  # handrail-ignore waived, useful: a tool's output\n" * 2)
    entries = [{"kind": "check", "rule": rule} for rule in ["waived"] * 2 + ["useful"] * 5]
    assert usage.idle_rules(shop.project(), entries) == {"never_fired": ["silent"], "always_waived": ["waived"]}


def test_the_survey_lists_written_rules_and_what_each_kind_of_file_shares(shop):
    documents = [".cursor/rules/api.mdc", ".github/copilot-instructions.md", "docs/CONTRIBUTING.md", "web/CLAUDE.md"]
    for path in [*documents, "node_modules/a/AGENTS.md"]:
        shop.write(path, "Be kind.\n")
    for name in ("Order", "Cart", "User", "Shop", "Role", "Menu", "Item"):
        shop.write(f"src/{name}Controller.java", SAMPLES[1]["good"][0])
    text = survey(shop.project())
    assert all(f"  {path} (1)" in text for path in documents) and "node_modules" not in text
    assert "*Controller.java: 7 files, in src (7)" in text and "7 writing handlers: @Log 100%" in text


def test_the_survey_leaves_out_what_nobody_should_imitate_and_counts_markup(shop):
    shop.write("DEVELOPMENT.md", "Be kind.\n")
    shop.write(".agents/skills/general/AGENTS.md", "Be general.\n")
    for number in range(4):
        shop.write(f"views/{number}.ftl", '<Button>${I18n.save}</Button><a href="/home">Home</a>')
        shop.write(f"lib/deprecated/{number}.go", "package old\n")
        shop.write(f"api/{number}.go", "// Licence\n" * 50 + "// Code generated by wire. DO NOT EDIT.\n")
    text = survey(shop.project())
    assert "DEVELOPMENT.md" in text and ".agents" not in text and ".go" not in text
    assert all(part in text for part in ("components: Button 4", "${I18n. 4", 'href="/ 4', "4 places, in 4 files"))


def test_the_survey_counts_a_large_repository_in_a_sample(shop, monkeypatch):
    monkeypatch.setattr("handrail.rules.survey.FILES_COUNTED", 20)
    for number in range(100):
        shop.write(f"views/{number}.html", "<Button>Save</Button>")
    text = survey(shop.project())
    assert "Imports and markup are counted in" in text and "views/**/*.html: 100 files" in text
    assert 10 <= int(text.partition("components: Button ")[2].split()[0]) <= 20


def proof_text(shop, capsys, *entries, ids=()):
    shop.write(DRAFT, {"rules": list(entries)})
    main(shop.project(), ["prove", *ids])
    return capsys.readouterr().out


def test_proving_a_draft_names_the_habits_and_files_that_it_leaves_out(shop, capsys):
    for number in range(5):
        shop.write(f"tests/test_{number}.py", f"class Test{number}(ShopCase):\n    pass\n")
        shop.write(f"views/{number}.html", "<p>{{ title }}</p>")
    text = proof_text(shop, capsys, {**NO_PRINT, "tests": "too", "files": ["*.py"]})
    assert "(tests) *.py: no rule mentions extends ShopCase 100%" in text and "logger.info 100%" not in text
    assert "no check reads these 5 files" in text and '*.html: no rule of the kind "text"' in text
    assert "Not covered" not in proof_text(shop, capsys, NO_PRINT, ids=["use-logger"])


def test_a_rule_that_is_asked_for_shows_every_break_but_no_line_of_settings(shop, capsys):
    shop.write("app/old.py", "".join(f"print({number})\n" for number in range(5)))
    shop.write("app/keys.yml", "print(hunter2)\n")
    rule = {**NO_PRINT, "files": ["app/*.{py,yml}"], "instead": ""}
    short = proof_text(shop, capsys, rule)
    assert "3 more: `handrail rules prove use-logger`" in short and "10 files" in short and 'Add "instead"' in short
    full = proof_text(shop, capsys, rule, ids=["use-logger"])
    assert "app/old.py:5  print(4)" in full and "app/keys.yml:1" in full and "hunter2" not in full


def test_in_each_is_suggested_where_every_file_has_every_name(shop, capsys):
    rule = {**UNWRITTEN, **SAMPLE["defined"], "defined_in": ["src/locales/"]}
    shop.write("src/a.vue", "t('save')")
    shop.write("src/locales/en.json", {"save": "Save"})
    shop.write("src/locales/zh.json", {})
    assert "in_each" not in proof_text(shop, capsys, rule)
    shop.write("src/locales/zh.json", {"save": "保存"})
    assert "in_each" in proof_text(shop, capsys, rule)


def test_one_rule_can_ask_for_a_change_in_each_of_several_places(shop):
    rule = {"id": "dialects", "kind": "together", "files": ["db/*/*.sql"], "reason": "Each database needs it."}
    shop.write(TEAM_FILE, {"rules": [{**rule, "also_change": ["db/mysql/", "db/pg/", "LATEST.sql"], "in_each": True}]})
    shop.write("db/pg/1.sql", "select 1;")
    shop.commit().write("db/pg/1.sql", "select 2;")
    assert found(shop) == []
    shop.write("db/mysql/2.sql", "select 1;")
    assert found(shop) == [("dialects", "db/mysql/2.sql")]
    shop.write("LATEST.sql", "select 1;")
    assert found(shop) == []


def test_accept_says_so_when_git_ignores_the_rules(shop, capsys):
    shop.write(".gitignore", ".claude/\n")
    accept(shop, NO_PRINT)
    said = capsys.readouterr().out
    assert "Git ignores that file" in said and "Commit that file" not in said


def test_the_end_of_a_turn_does_not_offer_drafts_for_committing(shop):
    shop.write(DRAFT, "{}")
    shop.write("app/new.py", "")
    assert summary(shop.project(), [DRAFT, ".crud-draft/tables.sql"], [], []) == ""
    assert "(1): app/new.py\n" in summary(shop.project(), [DRAFT, "app/new.py"], [], [])


def test_places_where_a_rule_only_warns_do_not_count_against_it(shop):
    for number in range(2):
        shop.write("app/old.py", f"print({number})\n" * 5)
        shop.commit()
    [proof] = proved(shop, {**NO_PRINT, "warn_in": ["app/old.py"]})
    assert proof.is_error and not proof.breaks and not proof.stopped


def test_an_edit_is_told_only_the_rules_that_surely_hold_for_its_file(shop):
    placed = {**UNWRITTEN, **SAMPLE["placement"], "files": ["*.py"], "file_has": "Service"}
    about_commits = {"id": "subjects", "kind": "review", "reason": "Keep subjects short."}
    wide = [{**NO_PRINT, "id": f"wide-{number}", "files": ["*.py"]} for number in range(20)]
    shop.write(
        TEAM_FILE, {"rules": [placed, about_commits, {**NO_PRINT, "id": "test", "tests": "only"}, *wide, NO_PRINT]}
    )
    assert list(lines_about(shop.project(), ["app/a.py"])) == ["use-logger", *(rule["id"] for rule in wide[:11])]
    assert list(lines_about(shop.project(), ["app/tests/test_a.py"])) == ["test"]


def test_commits_from_before_a_convention_do_not_count_against_it(shop, monkeypatch):
    monkeypatch.setattr("handrail.rules.proof.SETTLED_AFTER_COMMITS", 2)
    for text in ("print(1)", "print(2)", "logger.info(2)"):
        shop.write("app/old.py", text)
        shop.commit()
    assert not proved(shop, NO_PRINT)[0].is_error
    shop.write("app/old.py", "logger.info(3)")
    shop.commit()
    assert proved(shop, NO_PRINT)[0].is_error


def test_a_learned_templates_sql_is_not_called_a_migration(shop):
    assert "migration" not in summary(shop.project(), [".claude/crud/templates/tables.sql"], [], [])
    assert "migration" in summary(shop.project(), ["db/tables.sql"], [], [])
