"""What lands in a repository is valid for the client, and invisible to the repository's own checks."""

import itertools
import json
import re

import pytest
import yaml

from copier_handrail.install import choices
from handrail.installation.packing import built_in_files, packed, unpacked
from support.answers import ALL_SKILLS, FULL
from support.client import claude
from support.installing import ARCHIVE, Site
from support.shapes import SPRING, VUE, under
from support.tools import need, npm_install

QUESTIONS = ("backend", "web", "mobile", "database")
VALUES = [list(choices.labelled(name, None, None, lambda text: text["en"]).values()) for name in QUESTIONS]
# As few combinations as take every value of every question.
STACKS = list(itertools.islice(zip(*map(itertools.cycle, VALUES)), max(map(len, VALUES))))
LEFT_OVER = re.compile(r"\{%-? *(if|for|set|include|end|yield)|\{\{-? *(handrail|outline|install|_copier)|%\{\w+_\w+\}")
HOSTILE_NAME = """O'Neil "商城" {{ 7 * 7 }} {% raw %} %{web} $(id) `id` \\ # : @README"""


def texts(project):
    """Our files by path, with those in the archive except /crud's own templates, which are Jinja on purpose."""
    files = Site(project.path).snapshot()
    files |= built_in_files(unpacked(files.pop(ARCHIVE)))
    return {path: it.decode() for path, it in files.items() if isinstance(it, bytes) and "/handrail/crud/" not in path}


def passes(project, *command):
    return Site(project.path).expect(list(map(str, command)))


@pytest.mark.slow
@pytest.mark.parametrize("language", choices.LANGUAGES)
@pytest.mark.parametrize("stack", STACKS, ids="-".join)
def test_every_stack_value_renders_and_validates(rendered, stack, language):
    project = rendered(**dict(zip(QUESTIONS, stack)), language=language, skills=ALL_SKILLS)
    rendered_texts = {path: text for path, text in texts(project).items() if not path.endswith(".py")}
    assert {path: found[0] for path, text in rendered_texts.items() if (found := LEFT_OVER.search(text))} == {}
    passes(project, need("agnix"), ".")
    validated = project.run([claude(), "plugin", "validate", ".claude", "--strict"])
    assert validated.returncode == 0, validated.stdout


def test_a_project_name_stays_text(site, template):
    site.copy(template, project_name=HOSTILE_NAME, skills=ALL_SKILLS)
    site.update()
    assert site.answers()["project_name"] == HOSTILE_NAME
    assert site.json(".claude/handrail/project.json")["project_name"] == HOSTILE_NAME
    assert HOSTILE_NAME in site.read(".claude/rules/handrail.md")
    for path, text in texts(site).items():
        if path.endswith(".json"):
            json.loads(text)
        elif path.endswith("SKILL.md"):
            assert yaml.safe_load(text.split("---\n")[1])["description"]
    passes(site, need("agnix"), ".")


def test_a_spring_and_vue_repository_gains_little_enough_to_review(site, template):
    for path, content in {**under("server", SPRING), **under("web", VUE), ".prettierrc": "{}"}.items():
        site.write(path, content)
    site.write(".pre-commit-config.yaml", "repos: [{hooks: [{id: check-added-large-files}]}]")
    assert "SKIP=check-added-large-files" in site.commit().copy(template, skills=ALL_SKILLS, database="mysql")
    site.git("add", "--all")
    added = [line.split("\t") for line in site.git("diff", "--cached", "--numstat").splitlines()]
    assert [path for lines, _, path in added if lines == "-"] == [ARCHIVE]
    assert len(added) <= 70 and sum(int(lines) for lines, _, _ in added if lines != "-") <= 4_000
    archive = (site / ARCHIVE).read_bytes()
    assert packed(unpacked(archive)) == archive


def test_our_files_pass_the_usual_text_checks(rendered):
    """pre-commit's whitespace and end-of-file hooks, Spring's ban on plain http addresses, and secret scanners."""
    project = rendered(**FULL)
    files = {path: text for path, text in texts(project).items() if (project / path).exists()}
    faults = re.compile(
        r"[ \t]\n|\n\n\Z|[^\n]\Z|http://(?!localhost|127\.0\.0\.1|mybatis\.org/dtd)\w|\"[0-9a-f]{32,}\""
    )
    assert {path: found[0] for path, text in files.items() if (found := faults.search(text))} == {}


def test_ruff_with_every_rule_and_another_style_finds_nothing(project):
    project.write("ruff.toml", 'line-length = 60\nlint.select = ["ALL"]\nformat.quote-style = "single"\n')
    passes(project, need("ruff"), "check", ".")
    passes(project, need("ruff"), "format", "--check", ".")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["flake8", "black --check .", "isort --check ."])
def test_other_python_checkers_find_nothing(project, command):
    passes(project, need("uvx"), *command.split())


@pytest.mark.slow
def test_a_secret_scanner_finds_nothing(project):
    assert json.loads(project.run([need("uvx"), "detect-secrets", "scan"]).stdout)["results"] == {}


@pytest.mark.slow
def test_javascript_formatters_find_nothing(site, template):
    programs = npm_install("formatters", "prettier@3", "@biomejs/biome@2", "markdownlint-cli2") / "node_modules/.bin"
    site.write(".prettierrc", '{ "useTabs": true, "singleQuote": true }\n')
    site.write("biome.json", "{}\n")
    site.write(".markdownlint.json", "{}\n")
    site.copy(template, **FULL)
    passes(site, programs / "prettier", "--check", ".")
    passes(site, programs / "biome", "check", ".")
    passes(site, programs / "markdownlint-cli2", "**/*.md")
