"""The project that a hook or command works in: its folders, its facts and the team's choices."""

from __future__ import annotations

import os

from . import state
from .fastjson import dumps
from .files import read_object, write_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Text = dict[str, str]  # one message by language

SECTIONS = ("activation", "guard", "checks", "dev", "crud", "facts", "review")

UNKNOWN_KEY = {
    "en": "handrail.json: unknown key {key}; use one of: {known}",
    "zh": "handrail.json：未知的键 {key}，可用的有：{known}",
}
WRONG_TYPE = {
    "en": "handrail.json: {key} is ignored; write it like {example}",
    "zh": "handrail.json：已忽略 {key}，请写成类似 {example} 的形式",
}


class Project:
    """`home` is the installed `.claude` folder; `root` is the checkout that `cwd` lies in.

    They part only when the client has entered one of its worktrees in the middle of a session.
    """

    def __init__(self, cwd: str, home: str) -> None:
        self.home = home
        self.folder = os.path.join(home, "handrail")  # the launcher, the archive and the install's facts
        self.cwd = cwd
        self.root = self.checkout_of(cwd)
        self.problems: list[str] = []  # mistakes in the team's files, for the caller to show
        self.facts = read_object(os.path.join(home, "handrail", "project.json"), self.problems)
        self.language: str = self.facts.get("language", "en")
        self._choices: dict[str, Any] | None = None
        self._state_folders: tuple[str, str] | None = None

    @property
    def state(self) -> str:
        """This install's private folder."""
        return self._prepared()[0]

    @state.setter
    def state(self, folder: str) -> None:
        self._state_folders = folder, folder

    @property
    def checkpoints(self) -> str:
        """The folder of saved work, which outlives the worktree that the work came from."""
        return os.path.join(self._prepared()[1], "checkpoints")

    def writable_state(self) -> str:
        """Where a command can write state. Some clients run the model's commands with git's folder read-only."""
        try:
            write_whole(os.path.join(self.state, "writable"), b"")
        except OSError:
            return state.prepare_in_project(self.home)
        return self.state

    def _prepared(self) -> tuple[str, str]:
        if self._state_folders is None:
            self._state_folders = state.prepare(self.home)
        return self._state_folders

    def checkout_of(self, path: str) -> str:
        worktrees = os.path.join(self.home, "worktrees", "")
        if path.startswith(worktrees):
            return worktrees + path[len(worktrees) :].split(os.sep)[0]
        return os.path.dirname(self.home)

    def relative(self, path: str) -> str | None:
        """A path as the repository names it, with `/`, or None if it lies outside."""
        path = os.path.normpath(os.path.join(self.cwd, path))
        for resolve in (str, os.path.realpath):
            root, inner = os.path.join(resolve(self.checkout_of(path)), ""), resolve(path)
            if os.path.join(inner, "").startswith(root):
                return inner[len(root) :].replace(os.sep, "/") or "."
        return None

    def from_here(self, path: str) -> str:
        """A repository-relative path as someone in `cwd` can use it."""
        return path if os.path.realpath(self.cwd) == os.path.realpath(self.root) else os.path.join(self.root, path)

    def say(self, text: Text, /, **values: object) -> str:
        """A message in the project's language."""
        return text.get(self.language, text["en"]).format(**values)

    def is_on(self, part: str) -> bool:
        """False for a part that `HANDRAIL_OFF` names."""
        return not {part, "all"} & set(os.environ.get("HANDRAIL_OFF", "").lower().replace(",", " ").split())

    def choices(self, section: str, defaults: dict[str, Any]) -> dict[str, Any]:
        """One section of `handrail.json` over its defaults. A mistaken value is reported and keeps its default."""
        if self._choices is None:
            written = read_object(os.path.join(self.home, "handrail.json"), self.problems)
            self._choices = self._checked(written, {name: {} for name in SECTIONS}, "")
        return self._checked(self._choices[section], defaults, f"{section}.")

    def _checked(self, written: dict[str, Any], defaults: dict[str, Any], prefix: str) -> dict[str, Any]:
        values = dict(defaults)
        for typed, value in written.items():
            key = typed.lower()
            if key not in defaults:
                self.problems.append(self.say(UNKNOWN_KEY, key=prefix + typed, known=", ".join(defaults)))
            elif type(value) is not type(defaults[key]):
                self.problems.append(self.say(WRONG_TYPE, key=prefix + typed, example=dumps(defaults[key])))
            else:
                values[key] = value
        return values
