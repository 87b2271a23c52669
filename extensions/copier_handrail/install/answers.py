"""The answers file, and the command that a later update takes."""

from __future__ import annotations

import re
import shlex
from pathlib import Path

import yaml

from handrail.core import git

from ..console import WHEEL_SOURCE
from ..sources import TEMPLATE, Data
from .destination import DEFAULT_ANSWERS

# Left to choose, uvx takes the first Python on the PATH, and with an old one an old Copier.
COPIER = 'uvx --python ">=3.11" --with copier-template-extensions "copier>=9.19.1"'
CONFIRMATION = "overview_confirmed"  # a question about this run alone
COPIERS_AUTHOR = "copier@copier"  # of the commit that it makes from a checkout's uncommitted changes

HEADER = f"""\
# yamllint disable-file
# biome-ignore-all format: written by Copier
#
# Handrail's answers. To change one, run the update command with `-d name=value`.
# If `_src_path` is not on your machine, install again from your own clone, which keeps every answer and edit:
#   {COPIER} copy --trust --defaults CLONE .
#
# prettier-ignore
---
"""


class _IndentedLists(yaml.SafeDumper):
    """The style that YAML linters expect by default."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def without_credentials(address: str) -> str:
    """A git address less any token or password. Over ssh the user name is no secret, and is needed."""
    address = re.sub(r"(?i)^((?:git\+)?https?://)[^/]*@", r"\1", address)
    return re.sub(r"^([\w+]+://[^/:@]*):[^/]*@", r"\1@", address)


def normalized_answers(answers: Data) -> Data:
    """The answers as they are stored: with no secret, and with a source and a commit that any update can find."""
    stored = {name: value for name, value in answers.items() if name != CONFIRMATION}
    stored["_src_path"] = without_credentials(stored["_src_path"])
    stored["packs"] = list(map(without_credentials, stored["packs"]))
    source = Path(stored["_src_path"]).expanduser()
    if source.exists():
        stored["_src_path"] = str(source.resolve())
    checkout = str(TEMPLATE.parent)
    while (
        "_commit" in stored
        and git.run(checkout, "log", "-1", "--format=%ae", stored["_commit"]) == f"{COPIERS_AUTHOR}\n"
    ):
        if not (parent := git.run(checkout, "describe", "--tags", "--always", f"{stored['_commit']}^")):
            break
        stored["_commit"] = parent.strip()
    return stored


def as_text(answers: Data) -> str:
    return HEADER + yaml.dump(answers, Dumper=_IndentedLists, allow_unicode=True, width=10_000)


def update_command(answers: Data, answers_file: str) -> str:
    if answers["_src_path"] == WHEEL_SOURCE:
        return "handrail update"
    if "_commit" not in answers:  # Copier updates only from git
        return f"{COPIER} copy --trust {shlex.quote(answers['_src_path'])} ."
    return f"{COPIER} update --trust" + ("" if answers_file == DEFAULT_ANSWERS else f" -a {shlex.quote(answers_file)}")
