"""The skills as files: read by the real client, and by the linters that teams run."""

import itertools
import subprocess

import pytest

from copier_handrail.skill_text import skill_text
from copier_handrail.sources import stacks
from support.answers import ALL_SKILLS, FULL, FULL_ZH
from support.client import claude, converse, tool
from support.skill_sources import LANGUAGES, conditions
from support.tools import need, npm_install


@pytest.fixture(scope="module")
def every_stack(tmp_path_factory):
    """A folder of projects that between them hold each stack's text in each language."""
    folder = tmp_path_factory.mktemp("stacks")
    seen = set()
    for (name, stack), language, skill in itertools.product(stacks().items(), LANGUAGES, ALL_SKILLS):
        answers = {**FULL, stack["part"]: name, "language": language, "libraries": conditions("libraries")}
        text = skill_text(skill, answers)
        if text not in seen:
            seen.add(text)
            path = folder / f"{name}-{language}/.claude/skills/{skill}/SKILL.md"
            path.parent.mkdir(parents=True)
            path.write_text(text + "\n", encoding="utf-8")
    return folder


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_agnix_has_no_warning(every_stack):
    assert "0 errors, 0 warnings" in run(need("agnix"), "--strict", ".", cwd=every_stack)


def test_prettier_leaves_them_alone_whatever_the_style(every_stack):
    prettier = npm_install("prettier", "prettier@^3.4") / "node_modules/.bin/prettier"
    style = ["--single-quote", "--no-semi", "--tab-width=4"]
    assert "All matched files" in run(prettier, "--check", *style, ".", cwd=every_stack)


@pytest.mark.parametrize("answers", [FULL, FULL_ZH], ids=["en", "zh"])
def test_the_client_validates_an_install(rendered, answers):
    assert "passed" in run(claude(), "plugin", "validate", ".claude", "--strict", cwd=rendered(**answers).path)


def test_the_client_neither_runs_nor_fills_in_an_answer(install):
    command = "echo $0 $ARGUMENTS ${CLAUDE_SESSION_ID} !`echo ran-$((6*7))`"
    project = install(**{**FULL, "skills": ["test-development"], "test_command": command})
    session = converse(project.path, "hello", [tool("Skill", skill="test-development", args="given")])
    loaded = session.context().rpartition("Base directory for this skill")[2]
    assert "echo $0 $ARGUMENTS $CLAUDE_SESSION_ID ! `echo ran-$((6*7))`" in loaded
    assert f"{project.path}/.claude/skills/test-development/team.md" in loaded
