"""The recipes in docs/extending.md."""

import re

from support.answers import ALL_SKILLS
from support.installing import skill
from support.tools import ROOT


def test_a_stack_of_one_file_and_a_language_with_one_text(site, upstream):
    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    stack, language = re.findall(r"```yaml\n(.*?)```", page, re.S)
    upstream.release(
        {
            "template/stacks/rails/stack.yml": stack,
            "template/languages.yml": lambda text: text + language,
            "template/agents/code-reviewer/de.md.jinja": "---\nname: code-reviewer\ndescription: Prüft.\n---\n",
            "template/skills/brainstorm/skill.yml": lambda text: re.sub(
                r"(?m)^description:\n", r"\g<0>  de: Ideen sammeln.\n", text
            ),
        }
    )
    site.write("Gemfile", "gem 'rails'\n")
    site.write("app/models/order.rb", "")

    assert "Ruby on Rails" in site.copy(upstream, backend="rails", language="de", skills=ALL_SKILLS)

    assert (site.answers()["backend_dir"], site.answers()["language"]) == (".", "de")
    assert "Ideen sammeln." in site.read(skill("brainstorm")) and "Prüft." in site.read(
        ".claude/agents/code-reviewer.md"
    )
    assert "the" in site.read(skill("git-workflow")).split() and "the" in site.read(skill("dev")).split()
    assert site.handrail("check").stdout.startswith("READY")
    assert site.hook("SessionStart", source="startup").context
