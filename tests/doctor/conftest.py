import json
import sys

import pytest


class Doctor:
    """Runs what uv would run, in the tests' own environment, on a PATH without `claude`."""

    def __init__(self, repository, programs):
        self.repository, self.programs = repository, programs

    def run(self, *arguments, env=None, cwd="."):
        env = {"PATH": f"{self.programs}:/usr/bin:/bin", "HANDRAIL_PYTHON": sys.executable, **(env or {})}
        return self.repository.handrail_with_libraries("doctor", *arguments, env=env, cwd=cwd)

    def findings(self, *arguments, **options):
        done = self.run("--json", *arguments, **options)
        assert not done.stderr
        answer = json.loads(done.stdout)
        assert all(finding["message"] and finding["fix"] for finding in answer["findings"])
        assert (answer["status"], done.returncode) in (("READY", 0), ("ERROR", 1))
        return answer["findings"]

    def rules(self, *arguments, **options):
        return sorted({finding["rule"] for finding in self.findings(*arguments, **options)})

    def add_client(self, content):
        (self.programs / "claude").write_text(content)
        (self.programs / "claude").chmod(0o755)


@pytest.fixture
def doctor_of(tmp_path):
    (tmp_path / "programs").mkdir()
    return lambda repository: Doctor(repository, tmp_path / "programs")


@pytest.fixture
def doctor(doctor_of, project):
    return doctor_of(project)
