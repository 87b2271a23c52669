"""`handrail env`: which variables are set, without their values. The agent may see this where it may not read .env."""

from __future__ import annotations

import argparse
import os

from ..core.errors import Refusal
from ..core.project import Project
from ..shell.call import absolute
from .places import is_env_file, name_of
from .secret_values import secret_files_below, settings_in

HELP = {
    "en": "files such as .env (default: those of the project, and the environment)",
    "zh": ".env 之类的文件（默认：项目中的此类文件，以及当前环境）",
}
ENVIRONMENT = {"en": "The environment", "zh": "当前环境"}
EMPTY = {"en": "{name} (empty)", "zh": "{name}（空）"}
NOT_SETTINGS = {"en": "{path} is not a file of variables such as .env.", "zh": "{path} 不是 .env 之类的变量文件。"}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="handrail env")
    parser.add_argument("files", nargs="*", help=project.say(HELP))
    paths = [absolute(word, project.cwd) for word in parser.parse_args(arguments).files]
    for path in paths:
        if not os.path.isfile(path) or not (".env" in name_of(path) or name_of(path) == ".dev.vars"):
            raise Refusal(project.say(NOT_SETTINGS, path=path))
    found = paths or [path for path in secret_files_below(absolute(project.root, "")) if is_env_file(name_of(path))]
    sections = {project.relative(path) or path: settings_in(path) for path in found}
    if not paths:
        sections[project.say(ENVIRONMENT)] = dict(os.environ)
    for title, settings in sections.items():
        names = [name if value else project.say(EMPTY, name=name) for name, value in sorted(settings.items())]
        print(f"{title}: {', '.join(names)}")
    return 0
