"""Real Copier, with no terminal, on a git copy of the template that a test may release again."""

import contextlib
import io
import json
import os
import shutil
import subprocess
from unittest import mock

import yaml
from copier.__main__ import CopierApp

from handrail.installation.packing import built_in_files, unpacked
from support.repository import Repository
from support.tools import ROOT

SETTINGS = ".claude/settings.json"
SKILL_SOURCE = "template/project/.claude/skills/{% yield skill from skills %}{{ skill }}{% endyield %}/SKILL.md.jinja"
ARCHIVE = ".claude/handrail/runtime.zip"
FEW_SKILLS = ["git-workflow", "brainstorm"]


class Template(Repository):
    @classmethod
    def at(cls, path):
        template = cls(path)
        template.take_this_version()
        template.init().git("repack", "-adq")  # Copier clones it up to four times a run
        return template

    def take_this_version(self):
        """Put the files of the checkout under test in place of its own."""
        path = self.path
        for name in ("extensions", "src", "template"):
            shutil.rmtree(path / name, ignore_errors=True)
            shutil.copytree(ROOT / name, path / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("copier.yml", "pyproject.toml", ".gitignore", "LICENSE", "README.md", "CHANGELOG.md"):
            if (ROOT / name).exists():
                shutil.copy(ROOT / name, path)

    def release(self, files):
        """Commit a new version. A file's value is its new content, a function of its old text, or None to delete it."""
        for path, change in files.items():
            if change is None:
                (self / path).unlink()
            else:
                self.write(path, change(self.read(path)) if callable(change) else change)
        self.commit()


class Site(Repository):
    """A repository that Handrail is, or is about to be, installed in."""

    def copier(self, command, *arguments, fails=False, **answers):
        """Copier's command line, run in this process: starting one takes as long as a copy does."""
        options = [
            f"--data={key}={json.dumps(it) if isinstance(it, (list, dict)) else it}" for key, it in answers.items()
        ]
        output = io.StringIO()
        with (
            contextlib.chdir(self.path),
            contextlib.redirect_stdout(output),
            contextlib.redirect_stderr(output),
            mock.patch.dict(os.environ, COPIER_CACHE_DIR=str(self.path.parent / "cache")),
        ):
            _, code = CopierApp.run(
                ["copier", command, "--trust", "--defaults", *options, *map(str, arguments)], exit=False
            )
        assert bool(code) == fails, output.getvalue()
        return output.getvalue()

    def expect(self, command, *, fails=False, cwd=None, env=None):
        """What a command printed, once it has succeeded or has refused without a traceback."""
        env = {**os.environ, "COPIER_CACHE_DIR": str(self.path.parent / "cache"), **(env or {})}
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, cwd=cwd or self.path, env=env, encoding="utf-8", **streams)
        assert bool(done.returncode) == fails, done.stdout
        assert "Traceback" not in done.stdout, done.stdout
        return done.stdout

    def copy(self, template, *options, **answers):
        return self.copier("copy", *options, template.path, ".", **answers)

    def update(self, *options, **answers):
        self.commit()
        return self.copier("update", *options, **answers)

    def edit(self, path, change):
        self.write(path, change(self.read(path)))

    def json(self, path=SETTINGS):
        return json.loads((self / path).read_bytes())

    def answers(self, path=".copier-answers.yml"):
        return yaml.safe_load(self.read(path))

    def hook_commands(self, event, path=SETTINGS):
        return [hook["command"] for group in self.json(path)["hooks"].get(event, []) for hook in group["hooks"]]

    def built_in(self, path):
        """The archive's version of a file, or None."""
        return built_in_files(unpacked((self / ARCHIVE).read_bytes())).get(path)

    def snapshot(self):
        """Every file, link and folder outside .git."""
        paths = (path for path in self.path.rglob("*") if ".git" not in path.relative_to(self.path).parts)
        return {
            str(path.relative_to(self.path)): os.readlink(path)
            if path.is_symlink()
            else path.is_dir() or path.read_bytes()
            for path in paths
        }


def skill(id, name="SKILL.md"):
    return f".claude/skills/{id}/{name}"


def hook_group(command, **fields):
    return {**fields, "hooks": [{"type": "command", "command": command}]}
