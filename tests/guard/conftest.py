import importlib.util
import os

import pytest

from handrail.clients.claude import Claude
from handrail.core.project import Project
from handrail.guard.judge import judge
from support.repository import Repository
from support.tools import ROOT


@pytest.fixture(scope="session")
def scorer():
    spec = importlib.util.spec_from_file_location("guard_score", ROOT / "benchmarks/guard/score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def labelled(scorer):
    return [case for path in sorted((scorer.HERE / "cases").iterdir()) for case in scorer.read_cases(path)]


class Guarded(Repository):
    """A repository whose calls are judged in this process."""

    def judge(self, tool="Bash", cwd=".", **tool_input):
        self.project = Project(os.path.normpath(self / cwd), str(self / ".claude"))
        return judge(self.project, Claude({}).tool_call(tool, tool_input))

    def verdict(self, command, **options):
        return self.judge(command=command, **options).verdict

    def rule(self, command, **options):
        verdict = self.verdict(command, **options)
        return verdict and verdict.rule


@pytest.fixture
def repository(scorer, tmp_path, monkeypatch):
    """The repository that the labelled cases assume: src/app.ts is edited and src/untracked.ts is new."""
    for name in set(os.environ) - {"PATH"}:
        monkeypatch.delenv(name)
    path = scorer.make_project(tmp_path / "user")
    monkeypatch.setenv("HOME", str(path.parent))
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(path))
    (path.parent / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    return Guarded(path)
