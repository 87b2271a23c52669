"""What contributors write: the same rules in every language, under conditions that can hold."""

import re

import pytest

from copier_handrail.sources import domains, load, stacks
from copier_handrail.versions import LIBRARIES
from support.skill_sources import ITEMS, LANGUAGES, LAYERS, SECTIONS, conditions
from support.tools import ROOT

ANSWERS = {"backend_dir", "web_dir", "mobile_dir", "base_package", "test_command", "lint_command", "build_command"}
TEXTS = [(place, name, item) for place, name, item in ITEMS if "en" in item]


def test_stacks_add_only_known_sections_to_known_skills():
    for place, layer in LAYERS.items():
        if "/" in place:
            assert place.split("/")[1] in domains()
            assert set(layer) <= set(SECTIONS), place


def test_an_item_has_every_language_or_is_an_example():
    for place, name, item in ITEMS:
        assert set(item) <= {"id", "only", "unless", "versions", "example", *LANGUAGES}, place
        assert set(LANGUAGES) <= set(item) or set(item) - {"only", "unless"} == {"id", "example"}, (place, item)
        assert name not in ("steps", "traps", "advice") or "id" in item, (place, item)


@pytest.mark.parametrize("pattern", [r"`[^`]+`", r"%\{\w+\}"], ids=["code", "answers"])
def test_languages_name_the_same_things(pattern):
    named = [(place, [set(re.findall(pattern, item[language])) for language in LANGUAGES]) for place, _, item in TEXTS]
    assert [(place, first ^ other) for place, (first, *others) in named for other in others if other != first] == []


def test_each_language_is_written_in_its_own_script():
    for place, _, item in TEXTS:
        assert re.search("[一-鿿]", item["zh"]) and not re.search("[一-鿿]", item["en"]), place
        assert not re.search("[一-鿿][,;:?]", item["zh"]), place


def test_a_version_is_asked_only_of_a_library_whose_version_is_read():
    assert {library for *_, item in ITEMS for library in item.get("versions", {})} <= set(LIBRARIES)


def test_texts_name_only_answers_that_are_quoted_for_them():
    assert {name for *_, item in TEXTS for name in re.findall(r"%\{(\w+)\}", item["en"])} <= ANSWERS


def test_a_description_says_when_and_is_short():
    for skill in domains().values():
        description = skill["description"]
        assert description["en"].startswith("Use when ") and len(description["en"]) <= 160
        assert "时使用" in description["zh"] and len(description["zh"]) <= 80


def test_conditions_name_libraries_that_detection_reports():
    entries = [entry for stack in stacks() for entry in load(f"stacks/{stack}/detect.yml").get("libraries", [])]
    notable = {name for entry in entries for name in ([entry] if isinstance(entry, str) else entry)}
    assert set(conditions("libraries")) - notable == set()


def test_the_manual_lists_every_skill():
    manual = (ROOT / "docs/skills.md").read_text(encoding="utf-8")
    assert [skill for skill in domains() if f"`{skill}`" not in manual] == []
