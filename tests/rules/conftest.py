import pytest

from handrail.core.project import Project
from support.repository import Repository


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """A repository with no install, for what runs in this process. `shop.project()` reads it afresh."""
    monkeypatch.setenv("HOME", str(tmp_path))
    repository = Repository(tmp_path / "shop")
    repository.write("AGENTS.md", "# Rules\n\n- Never use `print`;\n  log **instead**.\n")
    repository.write(".gitignore", "state/\n")
    for number in range(10):
        repository.write(f"app/part_{number}.py", "logger.info('ready')\n")
    repository.project = lambda: Project(str(repository.path), str(repository / ".claude"))
    return repository.init()
