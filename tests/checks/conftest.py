import json

import pytest

from handrail.checks.checker import Checker
from handrail.core.project import Project


@pytest.fixture
def team(tmp_path):
    """team(**choices) -> a checker with no skills, and these choices under `checks` in handrail.json."""

    def checker(**choices):
        (tmp_path / ".claude").mkdir(exist_ok=True)
        (tmp_path / ".claude/handrail.json").write_text(json.dumps({"checks": choices}))
        return Checker(Project(str(tmp_path), str(tmp_path / ".claude")))

    return checker
