"""A plain repository, and an agent whose calls really run in it between a checkpoint and its comparison."""

import contextlib
import io
import json
import os
import stat
import subprocess
import time

import pytest

from handrail.checkpoints import telling
from handrail.checkpoints.calls import Calls
from handrail.checkpoints.checkpoint import COMMAND
from handrail.checkpoints.written import written_in_turn
from handrail.commands import undo
from handrail.core.files import write_whole
from handrail.core.project import Project
from handrail.core.session import Session
from support.repository import Repository

IDENTITY = {"GIT_CONFIG_GLOBAL": os.devnull} | {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Test"), ("EMAIL", "test@example.com"))
}


class Workplace(Repository):
    """`install` is the folder that Handrail is installed in."""

    install = "."

    @property
    def session(self):
        root = os.path.normpath(self / self.install)
        return Session(Project(root, os.path.join(root, ".claude")), "session-1")

    def tick(self):
        """File times move in steps, and a real hook takes longer than one."""
        time.sleep(0.011)

    def begin_turn(self):
        Calls(self.session).close()
        self.tick()
        write_whole(self.session.turn_marker, b"")

    def call(self, action, kind=COMMAND, paths=()):
        """Run a shell command or a function as the agent. Returns the files that it is told it has lost."""
        calls, command = Calls(self.session), action if isinstance(action, str) else ""
        self.tick()
        assert not any(effect.lost for effect in calls.begin(("", kind, command, [str(self / path) for path in paths])))
        self.left_out = calls.not_kept
        if command:
            subprocess.run(["sh", "-c", command], cwd=self.path, env=os.environ | IDENTITY, capture_output=True)
        else:
            action()
        losses = [effect for effect in Calls(self.session).end() if effect.lost]
        for effect in losses:
            telling.record_loss(effect, effect.command)
        self.tick()
        return sorted({change.path for effect in losses for change in effect.lost})

    def written(self):
        Calls(self.session).close()
        return {file.path: file for file in written_in_turn(self.session)}

    def undo(self, *arguments):
        Calls(self.session).close()
        with contextlib.redirect_stdout(io.StringIO()) as output:
            undo.main(self.session.project, list(arguments))
        return json.loads(output.getvalue()) if "--json" in arguments else output.getvalue()

    def tree(self):
        """Every file's bytes and mode, and every link's target."""
        found = {}
        for folder, folders, names in os.walk(self.path):
            folders[:] = [name for name in folders if name not in (".git", ".claude")]
            for path in (os.path.join(folder, name) for name in {*names, *folders} - {".git"}):
                name, mode = os.path.relpath(path, self.path), os.lstat(path).st_mode
                if stat.S_ISLNK(mode):
                    found[name] = os.readlink(path)
                elif stat.S_ISREG(mode):
                    found[name] = ((self / name).read_bytes(), oct(mode))
        return found


@pytest.fixture
def empty(tmp_path):
    (tmp_path / "my 项目").mkdir()
    return Workplace(tmp_path / "my 项目")


@pytest.fixture
def work(empty):
    empty.write("app.py", "".join(f"def step_{number}():\n    return {number}\n" for number in range(10)))
    empty.write(".gitignore", ".env\nprivate/\nnode_modules/\n*.db\n")
    empty.init().begin_turn()
    return empty
