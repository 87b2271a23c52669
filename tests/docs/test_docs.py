"""The docs' commands run, their configuration is accepted, their links lead somewhere, and the excerpt is current."""

import ast
import json
import os
import re
import shlex
import string

import pytest

from handrail.core.project import SECTIONS
from support.answers import FULL
from support.tools import ROOT

PAGES = [*ROOT.glob("*.md"), *(page for page in ROOT.glob("docs/**/*.md") if page.parent.name != "example")]
RUNTIME_COMMAND = re.compile(r"^(?:\$ )?python3 \.claude/handrail (.*)", re.M)
CHOICES = ".claude/handrail.json"
SCHEMA = "".join(
    f"CREATE TABLE {name} (id bigint PRIMARY KEY, name varchar(50) NOT NULL);\n" for name in ("coupon", "b_coupon")
)


def blocks(page, *languages):
    return re.findall(rf"^```(?:{'|'.join(languages)})\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh", "console")).replace("\\\n", " ")
    return [shlex.split(command, comments=True) for command in RUNTIME_COMMAND.findall(lines)]


def mistakes_in_choices(project):
    findings = json.loads(project.handrail_with_libraries("doctor", "--json").stdout)["findings"]
    return [each["message"] for each in findings if (each["rule"], each["path"]) == ("team-file", CHOICES)]


def by_name(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@by_name(sorted(filter(commands, PAGES)))
def test_commands_run(project, page):
    project.write("db/schema.sql", SCHEMA)
    project.write("../server/script/sql/shop.sql", SCHEMA)  # a back end in a repository of its own
    project.write("prompts.jsonl", '{"prompt": "rebase on main", "need": ["git-workflow"]}\n')
    project.commit().git("update-ref", "refs/remotes/origin/main", "HEAD")
    database = {"SHOP_DB": "sqlite:///shop.db"}
    project.run(["python3", "-c", f"import sqlite3; sqlite3.connect('shop.db').executescript({SCHEMA!r})"])
    for arguments in commands(page):
        done = project.handrail(*arguments, env=database, stdin="y\n")
        assert done.stdout and not done.stdout.startswith("ERROR") and not done.stderr, (arguments, done)


@by_name([page for page in sorted(PAGES) if re.search(rf'"({"|".join(SECTIONS)})": \{{', page.read_text("utf-8"))])
def test_configuration_examples_are_accepted(project, page):
    examples = [json.JSONDecoder().raw_decode(block)[0] for block in blocks(page, "json")]
    for example in examples:
        if set(example) <= set(SECTIONS):
            project.write(CHOICES, example)
            assert mistakes_in_choices(project) == []


def test_a_wrong_configuration_example_would_be_noticed(project):
    project.write(CHOICES, {"guard": {"protected_branch": []}})
    assert mistakes_in_choices(project)


@by_name([*sorted(PAGES), ROOT / "docs/example/README.md"])
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], path


def test_both_readmes_give_the_same_commands():
    english, chinese = (
        [re.sub(r" *#.*", "", block) for block in blocks(ROOT / name, "sh")] for name in ("README.md", "README.zh.md")
    )
    assert english == chinese and "uv run pytest\n" in "".join(english)


def test_the_excerpt_is_what_a_project_gets(rendered):
    project = rendered(**{**FULL, "mobile": "none", "test_command": "uv run pytest"})
    rows = re.findall(r"^\| \[(.*?)\].*?`(.*?)`", (ROOT / "docs/example/README.md").read_text(), re.M)
    assert len(rows) == 4
    for name, source in rows:
        if os.environ.get("HANDRAIL_WRITE_EXAMPLE"):
            (ROOT / "docs/example" / name).write_text(project.read(source), encoding="utf-8")
        assert (ROOT / "docs/example" / name).read_text(encoding="utf-8") == project.read(source)


def test_every_message_has_both_languages_with_the_same_fields():
    def fields(node):
        return {name for _, name, _, _ in string.Formatter().parse(node.value) if name and name.isidentifier()}

    seen = 0
    for path in (*ROOT.glob("template/**/*.py"), *ROOT.glob("extensions/**/*.py"), *ROOT.glob("src/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            texts = (
                {getattr(key, "value", None): value for key, value in zip(node.keys, node.values)}
                if isinstance(node, ast.Dict)
                else {}
            )
            if isinstance(texts.get("en"), ast.Constant):
                assert "zh" in texts and fields(texts["en"]) - {"s"} == fields(texts["zh"]), f"{path}:{node.lineno}"
                seen += 1
    assert seen > 100
