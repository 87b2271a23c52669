"""A team's edits of a skill outlive any rewrite of ours."""

import random

import pytest

from copier_handrail.skill_merge import carried_over
from copier_handrail.skill_text import skill_text
from support.answers import FULL, FULL_ZH

OLD = skill_text("api-development", FULL) + "\n"
NEW = skill_text("api-development", {**FULL_ZH, "backend": "go"}) + "\n"
BLOCK = "Like this:\n\n```python\nreturn ok(row)\n\nreturn fail()\n```"


def merged(edited, base=OLD, new=NEW):
    return carried_over(edited.encode(), base.encode(), new.encode()).decode()


def test_no_edit_gives_the_new_version():
    assert merged("\ufeff" + OLD.replace("\n", "\r\n")) == NEW


@pytest.mark.parametrize(("heading", "section"), [("## Forbidden", 2), ("## Reference code", 3)])
def test_an_addition_stays_in_its_section_when_all_around_it_changes(heading, section):
    result = merged(OLD.replace(heading, f"{BLOCK}\n\n{heading}"))
    assert BLOCK in result.split("\n## ")[section] and result.replace(f"{BLOCK}\n\n", "") == NEW
    assert merged(result, NEW, NEW) == result


def test_a_reworded_description_replaces_ours():
    description = next(line for line in OLD.splitlines() if line.startswith("description"))
    result = merged(OLD.replace(description, "description: Ours.\npaths: api/**"))
    assert result.startswith("---\nname: api-development\n") and result.count("description:") == 1
    assert {"description: Ours.", "paths: api/**"} < set(result.split("---")[1].splitlines())


def test_a_deleted_line_stays_deleted():
    line = next(line for line in OLD.splitlines(keepends=True) if line.startswith("- "))
    result = merged(OLD.replace(line, ""), OLD, OLD.replace("# API", "# Our API"))
    assert line not in result and "# Our API" in result


@pytest.mark.parametrize("seed", range(20))
def test_no_added_line_is_ever_lost(seed):
    lines, added = OLD.splitlines(), [f"- Our rule {number}." for number in range(5)]
    for line in added:
        lines.insert(random.Random(f"{seed}{line}").randrange(5, len(lines) + 1), line)
    result = merged("\n".join(lines))
    assert [result.count(line) for line in added] == [1] * 5 and result.count("```") % 2 == 0
