"""The commands that Task would run from a Taskfile."""

from __future__ import annotations

import os
import re

from ...core.simple_yaml import read_yaml
from ..call import END, SOME
from ..syntax import MAX_CHARACTERS, MAX_DEPTH
from .reading import nearest, quoted, task_sources, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..call import Call, Source

NAMES = tuple(
    f"{name}{dist}.{ending}"
    for dist in ("", ".dist")
    for ending in ("yml", "yaml")
    for name in ("Taskfile", "taskfile")
)
VALUED = "-d -t -o -C --dir --taskfile --output --concurrency"
ONLY_SHOWS = ("-n", "-l", "-a", "--dry", "--list", "--list-all", "--summary", "--status")


def started_by_task(call: Call) -> list[Source]:
    end = call.arguments.index("--") if "--" in call.arguments else len(call.arguments)
    own = call.running(call.words[: end + 1])
    folder = call.path("".join(own.values("-d", "--dir")[-1:]))
    path = next(map(call.path, own.values("-t", "--taskfile")), None) or nearest(call, folder, NAMES)
    if path is None or own.has(*ONLY_SHOWS):
        return []
    words, top = own.operands(VALUED), os.path.dirname(path)
    given = dict(word.split("=", 1) for word in words if "=" in word)
    given.update(CLI_ARGS=quoted(call.arguments[end + 1 :]), ROOT_DIR=top, USER_WORKING_DIR=call.cwd)
    taskfile = Taskfile(call, path, top, given)
    names = [word for word in words if "=" not in word] or ["default"]
    return [source for name in names for source in taskfile.sources(name, {}, 0)]


class Taskfile:
    def __init__(self, call: Call, path: str, cwd: str, given: dict[str, str], root: Taskfile | None = None) -> None:
        self.call, self.path, self.cwd, self.root = call, path, cwd, root or self
        self.content = _mapping(read_yaml(text_of(call, path) or ""))
        self.started: set[str] = set()
        self.variables = {**given, "TASKFILE_DIR": os.path.dirname(path)}
        self.variables = {**_with_variables(self.variables, self.content.get("vars")), **given}

    def sources(self, name: str, given: dict[str, str], depth: int) -> list[Source]:
        invocation = f"{self.path} {name} {given}"
        if depth > MAX_DEPTH or invocation in self.root.started:
            return []
        self.root.started.add(invocation)
        if name[:1] == ":":
            return self.root.sources(name[1:], given, depth + 1)
        tasks = _mapping(self.content.get("tasks"))
        name = next((key for key, task in tasks.items() if name in _items(_mapping(task).get("aliases"))), name)
        if name not in tasks:
            return self._included(name, given, depth)
        task = tasks[name] if isinstance(tasks[name], dict) else {"cmds": tasks[name]}
        variables = _with_variables({**self.variables, **given, "TASK": name}, task.get("vars"))
        cwd = self.call.path(os.path.join(self.cwd, _filled(task.get("dir", ""), variables)))
        environment = {**_mapping(self.content.get("env")), **_mapping(task.get("env"))}
        call = self.call.running([])
        call.environment = {key: _filled(value, variables) for key, value in environment.items()} | call.environment
        steps = [step if isinstance(step, dict) else {"task": step} for step in _items(task.get("deps"))]
        found = []
        for step in steps + _items(task.get("cmds")) + _items(task.get("cmd")):
            step = _mapping(step).get("defer", step)
            if isinstance(step, dict) and "task" in step:
                passed = {key: _filled(value, variables) for key, value in _mapping(step.get("vars")).items()}
                found += self.sources(_filled(step["task"], variables), passed, depth + 1)
            else:
                command = _filled(step.get("cmd", "") if isinstance(step, dict) else step, variables)
                found += task_sources(call, self.path, name, cwd, [command])
        return found

    def _included(self, name: str, given: dict[str, str], depth: int) -> list[Source]:
        found = []
        for namespace, written in _mapping(self.content.get("includes")).items():
            entry = written if isinstance(written, dict) else {"taskfile": written}
            prefix, _, inner = name.partition(":")
            is_flattened = entry.get("flatten") == "true"
            if not (is_flattened or prefix in (namespace, *_items(entry.get("aliases")))):
                continue
            folder = os.path.dirname(self.path)
            place = self.call.path(os.path.join(folder, _filled(entry.get("taskfile", ""), self.variables)))
            path = next(filter(os.path.isfile, (f"{place}/{each}" for each in NAMES)), place)
            cwd = self.call.path(os.path.join(self.cwd, _filled(entry.get("dir", ""), self.variables)))
            taskfile = Taskfile(self.call, path, cwd, _with_variables(self.variables, entry.get("vars")), self.root)
            found += taskfile.sources(name if is_flattened else inner or "default", given, depth + 1)
        return found


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _with_variables(variables: dict[str, str], written: object) -> dict[str, str]:
    variables = dict(variables)
    for name, value in _mapping(written).items():
        variables[name] = _filled(value, variables)
    return variables


def _filled(template: object, variables: dict[str, str]) -> str:
    """A Go template with its variables and their defaults filled in. Every branch of an `if` counts."""

    def value_of(match: re.Match[str]) -> str:
        action = match[1].strip("- ")
        if action.partition(" ")[0] in ("if", "else", "end", "range", "with"):
            return ""
        names, texts = re.findall(r"(?<![\w\"])\.(\w+)", action), re.findall(r'"(.*?)"', action)
        if re.fullmatch(r"\.\w+", action) or (names and "default" in action):
            return variables.get(names[0]) or "".join(texts[:1]) or ("" if "default" in action else f"${{{names[0]}}}")
        return SOME + "value" + END

    if isinstance(template, dict) and "sh" in template:
        template = f"$({template['sh']})"
    text = re.sub(r"{{(.*?)}}", value_of, template) if isinstance(template, str) else SOME + "value" + END
    return text[:MAX_CHARACTERS]
