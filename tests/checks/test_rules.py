"""Every built-in rule, for every stack, against its own examples."""

import json
import re
from pathlib import Path

import pytest

from copier_handrail.facts import facts_of
from copier_handrail.skill_checks import checked_skills, rules_of, skill_checks
from copier_handrail.sources import TEMPLATE, domains, load, stacks
from handrail.checks.checker import Checker
from handrail.core.project import Project

NOTHING = {"backend": "none", "web": "none", "mobile": "none", "language": "en"}
PERSISTENCE = {"spring": "jpa", "ruoyi-plus": "mybatis-plus", "go": "gorm"}
SETUPS = {
    **{
        stack: {**NOTHING, data["part"]: stack, "database": "postgresql", "persistence": PERSISTENCE.get(stack, "")}
        for stack, data in stacks().items()
    },
    "rails": {**NOTHING, "backend": "other", "backend_language": "ruby"},
    "ruoyi-vue": {**NOTHING, "backend": "ruoyi-plus", "web": "vue", "persistence": "mybatis-plus"},
    "vue-kits": {**NOTHING, "web": "vue", "libraries": ["element-plus", "naive-ui"]},
}
COMMENT = {"py": "# ", "rb": "# ", "yml": "# ", "sql": "-- "}


def rules_for(answers):
    return [rule for skill in domains() for rule in rules_of(skill, facts_of(answers))]


def path_for(matcher):
    """A path that fits the matcher's first glob."""
    path = re.sub(r"\{([^,{}]*)[^{}]*\}", r"\1", matcher["files"][0]).replace("**/", "").replace("*", "x")
    return f"tests/{path}" if matcher.get("tests") == "only" else f"src/{path}"


def in_full(checker, id, path, text):
    """Whether the rule finds something, with the rule's own severity."""
    [severity] = (rule["severity"] for rule in checker.rules if rule["id"] == id)
    return (id, severity) in [(finding.rule, finding.severity) for finding in checker.findings(path, text)]


def cases():
    found = {}
    for setup, answers in SETUPS.items():
        for rule in rules_for(answers):
            for matcher in rule["match"]:
                case = pytest.param(setup, rule["id"], matcher, id=f"{rule['id']}-{path_for(matcher)}")
                found.setdefault((rule["id"], matcher["pattern"], path_for(matcher)), case)
    return list(found.values())


@pytest.fixture(scope="module")
def checkers(tmp_path_factory):
    made = {}
    for setup, answers in SETUPS.items():
        home = tmp_path_factory.mktemp(setup) / ".claude"
        for skill in checked_skills(answers, list(domains())):
            (home / "skills" / skill).mkdir(parents=True)
            (home / "skills" / skill / "checks.json").write_text(skill_checks(skill, answers), encoding="utf-8")
        made[setup] = Checker(Project(str(home.parent), str(home)))
        assert made[setup].faults == []
    return made


@pytest.mark.parametrize(("setup", "id", "matcher"), cases())
def test_a_rule_finds_its_failing_examples_and_only_in_live_code(checkers, setup, id, matcher):
    path = path_for(matcher)

    def fires(text):
        return id in [finding.rule for finding in checkers[setup].findings(path, f"{text}\n")]

    for example in matcher["good"]:
        assert not fires(example), example
    for example in matcher["bad"]:
        assert matcher.get("warn_in") == ["*"] or in_full(checkers[setup], id, path, f"{example}\n"), example
        assert fires("\ufeff" + example.replace("\n", "\r\n")), example
        if matcher.get("in") != "anywhere" and "#if" not in example:
            suffix = path.rpartition(".")[2]
            commented = re.sub("(?m)^", COMMENT.get(suffix, "// "), example)
            assert not fires(f"<!-- {example} -->" if suffix in ("vue", "xml") else commented), example


def test_every_matcher_is_reached_by_these_setups():
    sources = [load(str(path.relative_to(TEMPLATE))) for path in TEMPLATE.glob("*/*/checks.yml")]
    layers = [layer for source in sources for layer in ([source] if "rules" in source else source.values())]
    written = {one["bad"].strip() for layer in layers for rule in layer["rules"] for one in rule.get("match", [])}
    assert written == {"\n\n".join(case.values[2]["bad"]) for case in cases()}


@pytest.mark.parametrize("setup", SETUPS)
def test_rules_are_complete_in_both_languages_and_have_one_home(setup):
    rules = rules_for(SETUPS[setup])
    assert len({rule["id"] for rule in rules}) == len(rules)
    for rule in rules:
        assert rule["severity"] in ("error", "warning")
        for key in ("reason", "fix", *(["forbids"] if rule["severity"] == "error" else [])):
            assert set(rule[key]) == {"en", "zh"}, rule["id"]
            assert re.search("[\u4e00-\u9fff]", rule[key]["zh"]), rule["id"]
        assert all(matcher["needs"] for matcher in rule["match"]), rule["id"]


@pytest.mark.parametrize("stack", stacks())
def test_each_stack_has_eight_rules_beside_those_that_every_project_gets(stack):
    common = {rule["id"] for rule in rules_for(NOTHING)}
    assert len({rule["id"] for rule in rules_for(SETUPS[stack])} - common) >= 8


def test_a_parts_rules_keep_off_another_parts_files_in_the_same_language():
    answers = {**NOTHING, "backend": "express", "web": "react", "web_dir": "web"}

    def files(skill, id):
        rules = json.loads(skill_checks(skill, answers))["rules"]
        return next(rule for rule in rules if rule["id"] == id)["match"][0]["files"]

    assert files("api-development", "open-redirect") == ["*.{js,mjs,cjs,ts}", "!web/"]
    assert files("ui-pc", "async-effect") == ["web/**/*.{tsx,jsx,ts,js}"]


def spellings(name):
    """`== setup path rule`, then spellings of that mistake with a line of `--` between them."""
    for entry in re.split("(?m)^== ", Path(__file__).with_name(name).read_text(encoding="utf-8"))[1:]:
        heading, _, texts = entry.partition("\n")
        yield from ((*heading.split(), text) for text in re.split("(?m)^--\n", texts))


@pytest.mark.parametrize(("setup", "path", "id", "text"), list(spellings("mistakes.txt")))
def test_a_common_mistake_is_found_however_it_is_spelt(checkers, setup, path, id, text):
    assert in_full(checkers[setup], id, path, text)


@pytest.mark.parametrize(("setup", "path", "id", "text"), list(spellings("doubtful.txt")))
def test_a_doubtful_form_is_only_a_warning(checkers, setup, path, id, text):
    assert {finding.severity for finding in checkers[setup].findings(path, text) if finding.rule == id} == {"warning"}
