"""The repository's own linter, at the end of a turn."""

import pytest

from support.feature import script
from support.tools import npm_install

OLD, NEW = "debugger;\nexport const a = 1;\n", "debugger;\nexport const a = 1;\nexport const b = { c: 1, c: 2 };\n"


def ended(project, files, **options):
    project.commit().hook("UserPromptSubmit", prompt="thanks")
    script(project, files)
    return project.hook("Stop", **options)


def test_only_what_is_new_goes_back_also_where_no_line_was_written(project):
    project.write("backend/ruff.toml", "")
    project.write("backend/app/旧 a.py", "import os\nimport sys\n\nx = sys.argv\n")
    answer = ended(project, {"backend/app/旧 a.py": "import os\nimport sys\n\nx = 1\n"})
    assert "backend/app/旧 a.py:2: ruff: F401" in answer.reason and "`os`" not in answer.reason
    assert project.hook("Stop", stop_hook_active=True).decision is None


@pytest.mark.parametrize("settings", [{}, {"backend/ruff.toml": ""}], ids=["not configured", "configured by the model"])
def test_a_linter_that_the_team_did_not_choose_is_not_run(project, settings):
    assert ended(project, {"backend/app/a.py": "import os\n", **settings}).decision is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("eslint.config.mjs", 'export default [{ rules: { "no-debugger": 2, "no-dupe-keys": 2 } }];'),
        ("biome.json", "{}"),
        (".oxlintrc.json", '{"categories": {"correctness": "error"}}'),
    ],
)
def test_javascript_linters(project, name, settings):
    tools = npm_install("linters", "eslint@^9", "@biomejs/biome@^2", "oxlint@^1")
    project.write(".gitignore", "node_modules\n")
    project.write(f"web/{name}", settings)
    project.write("web/src/a.js", OLD)
    (project / "web/node_modules").symlink_to(tools / "node_modules")
    reason = ended(project, {"web/src/a.js": NEW}).reason
    assert "web/src/a.js:3: " in reason and "a.js:1: " not in reason


@pytest.mark.slow
def test_a_linter_that_hangs_is_passed_over(project):
    project.write("backend/.flake8", "")
    project.write("backend/.venv/bin/flake8", "#!/bin/sh\nsleep 100\n").chmod(0o755)
    assert ended(project, {"backend/app/a.py": "import os\n"}).decision is None
