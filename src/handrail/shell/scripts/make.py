"""The recipes that `make` would run. `make -n` could tell, but it runs whatever `$(shell ...)` holds."""

from __future__ import annotations

import os

from ..call import END, SOME, UNSET, home, is_known
from ..syntax import MAX_CHARACTERS, MAX_DEPTH
from .reading import task_sources, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..call import Call, Source

VALUED = "-C -f -I -o -W --directory --file --makefile"
CONDITIONS = ("ifeq", "ifneq", "ifdef", "ifndef")
MAX_EXPANSIONS = 20_000


def started_by_make(call: Call) -> list[Source]:
    if call.has("-n", "-q", "--just-print", "--recon") and not call.values("-C", "-f"):
        return []
    folder = call.path("/".join(call.values("-C", "--directory")))
    names = call.values("-f", "--file", "--makefile")[:1] or ["GNUmakefile", "makefile", "Makefile"]
    paths = [call.path(os.path.join(folder, name)) for name in names]
    path = next((path for path in paths if text_of(call, path)), None)
    if path is None or "-n" in call.arguments:
        return []
    operands = [word for word in call.operands(VALUED) if not word.isdecimal()]  # -j 4
    makefile = Makefile(call, folder, dict(word.split("=", 1) for word in operands if "=" in word))
    goals = [word for word in operands if "=" not in word]
    makefile.variables["MAKECMDGOALS"] = " ".join(goals)
    makefile.read(path)
    goals = goals or makefile.expanded("$(.DEFAULT_GOAL)").split() or makefile.goals()[:1]
    return [source for goal in goals for source in makefile.sources(goal)]


class Target:
    def __init__(self, path: str) -> None:
        self.path = path
        self.prerequisites: list[str] = []
        self.recipe: list[str] = []
        self.variables: dict[str, str] = {}


class Makefile:
    def __init__(self, call: Call, folder: str, overrides: dict[str, str]) -> None:
        self.call, self.folder, self.overrides = call, folder, overrides
        self.variables = {"MAKE": "make", "RM": "rm -f", "CURDIR": folder, "PWD": folder, "HOME": home()}
        self.variables.update(call.environment)
        self.targets: dict[str, Target] = {}
        self._files_read: set[str] = set()
        self._made: set[str] = set()
        self._expansions = 0

    def goals(self) -> list[str]:
        return [name for name in self.targets if name[0] != "." and "%" not in name]

    def read(self, path: str) -> None:
        if path in self._files_read or ".env" in os.path.basename(path):  # its values must not reach a message
            return
        self._files_read.add(path)
        lines = iter((text_of(self.call, path) or "").replace("\\\n", " ").split("\n"))
        current: list[Target] = []
        conditions: list[list[bool | None]] = []  # for each open `if`, the outcomes of its branches so far
        for line in lines:
            is_skipped = any(outcomes[-1] is False or True in outcomes[:-1] for outcomes in conditions)
            if line[:1] == "\t" and current:
                for target in [] if is_skipped else current:
                    target.recipe.append(line[1:])
                continue
            line = line.partition("#")[0].strip()
            word, _, rest = line.replace("\t", " ").replace("(", " (", line.startswith(CONDITIONS)).partition(" ")
            if word in CONDITIONS:
                conditions.append([self._holds(word, rest)])
            elif word == "else" and conditions:
                conditions[-1].append(self._holds(*rest.strip().partition(" ")[::2]) if rest else True)
            elif word == "endif":
                del conditions[-1:]
            elif word == "define":
                body = "\n".join(iter(lambda: next(lines, "endef").strip(), "endef"))
                self.variables.update({} if is_skipped else {rest.strip(" :=?"): body})
            elif is_skipped or not line:
                continue
            elif word in ("include", "-include", "sinclude"):
                self._include(rest)
            else:
                current = self._statement(rest if word in ("export", "override") else line, path)

    def _include(self, names: str) -> None:
        for name in self.expanded(names).split():
            path = self.call.path(os.path.join(self.folder, name))
            if "*" in name:
                from glob import glob

                paths = sorted(glob(path))
            else:
                paths = [path]
            for each in paths:
                self.read(each)

    def _holds(self, word: str, rest: str) -> bool | None:
        rest = rest.strip()
        if word.endswith("def"):
            return bool(self.expanded(f"$({rest})")) == (word == "ifdef")
        sides = _split(rest[1:-1], ",") if rest[:1] == "(" else rest.split()
        values = [self.expanded(side).strip(" \"'") for side in sides]
        if len(values) != 2 or any("$" in value or not is_known(value) for value in values):
            return None
        return (values[0] == values[1]) == (word == "ifeq")

    def _statement(self, line: str, path: str) -> list[Target]:
        """An assignment, or a rule, whose targets are returned."""
        names, *after_colon = _split(line, ":")
        rest = ":".join(after_colon).lstrip(":")
        if not after_colon or "=" in names or rest[:1] == "=":
            self._assign(line, self.variables)
            return []
        targets = [self.targets.setdefault(name, Target(path)) for name in self.expanded(names).split()]
        rest, *recipe = _split(rest, ";")
        for target in targets:
            if len(_split(rest, "=")) > 1:
                self._assign(rest.strip().removeprefix("export "), target.variables)
            else:
                target.prerequisites += self.expanded(rest).split()
                target.recipe += [";".join(recipe)] if recipe else []
        return targets

    def _assign(self, line: str, variables: dict[str, str]) -> None:
        left, equals, value = line.partition("=")
        name, operator, value = left.rstrip(":?+! \t"), left[-1:], value.strip()
        if not equals or (operator == "?" and name in self.variables):
            return
        if operator == ":":
            value = self.expanded(value).replace("$", "$$")
        elif operator == "+":
            value = f"{self.variables.get(name, '')} {value}".strip()
        variables[name] = f"$(shell {value})" if operator == "!" else value

    def expanded(self, text: str, depth: int = 0) -> str:
        pieces = []
        while "$" in text:
            before, _, text = text.partition("$")
            length = len(_split(text[1:], ")" if text[0] == "(" else "}")[0]) + 2 if text[:1] in ("(", "{") else 1
            reference, text = text[1 : length - 1] if length > 1 else text[:1], text[length:]
            value = "$" if reference == "$" else self._value(reference, depth + 1)
            pieces += [before, UNSET + reference + END if not value and text[:1] == "/" else value]
        return "".join([*pieces, text])[:MAX_CHARACTERS]

    def _value(self, reference: str, depth: int) -> str:
        self._expansions += 1
        function, blank, rest = reference.partition(" ")
        if depth > MAX_DEPTH or self._expansions > MAX_EXPANSIONS:
            return SOME + "value" + END
        if not blank:
            name = self.expanded(reference, depth)
            return self.expanded(self.overrides.get(name, self.variables.get(name, "")), depth)
        arguments = [self.expanded(argument, depth).strip() for argument in _split(rest, ",")]
        if function == "shell":
            return f"$({','.join(arguments)})"
        if function == "call":
            self.variables.update({str(number): value.replace("$", "$$") for number, value in enumerate(arguments)})
            return self._value(arguments[0], depth)
        if function == "if":
            return "".join(arguments[1:2] if arguments[0] else arguments[2:3])
        if function in ("or", "strip"):
            return next(filter(None, arguments), "")
        if function == "wildcard" and "*" not in arguments[0]:
            return arguments[0] if os.path.exists(os.path.join(self.folder, arguments[0])) else ""
        return "" if function in ("info", "warning", "error", "eval") else SOME + function + END

    def sources(self, goal: str, depth: int = 0) -> list[Source]:
        """What making a goal runs, after its prerequisites."""
        target, stem = self._target_for(goal)
        if target is None or goal in self._made or depth > MAX_DEPTH:
            return []
        self._made.add(goal)
        outer, self.variables = self.variables, {**self.variables, **target.variables}
        prerequisites = [name.replace("%", stem) for name in target.prerequisites if name != "|"]
        found = [source for name in prerequisites for source in self.sources(name, depth + 1)]
        is_phony = ".PHONY" in self.targets and goal in self.targets[".PHONY"].prerequisites
        if is_phony or prerequisites or not os.path.exists(os.path.join(self.folder, goal)):
            automatic = {"@": goal, "*": stem, "<": "".join(prerequisites[:1]), "^": " ".join(prerequisites)}
            self.variables.update(automatic)
            lines = [line.lstrip("@-+ \t") for each in target.recipe for line in self.expanded(each).split("\n")]
            commands = ["\n".join(lines)] if ".ONESHELL" in self.targets else lines
            sources = task_sources(self.call, target.path, goal, self.folder, commands)
            for source in sources:
                source.context.environment.update(self.overrides)
            found += sources
        self.variables = outer
        return found

    def _target_for(self, goal: str) -> tuple[Target | None, str]:
        """The rule for a goal, and what the `%` of a pattern stands for."""
        if goal not in self.targets or not self.targets[goal].recipe:
            for name, target in self.targets.items():
                start, percent, end = name.partition("%")
                if percent and (start or end) and goal.startswith(start) and goal.endswith(end):
                    return target, goal[len(start) : len(goal) - len(end)]
        return self.targets.get(goal), ""


def _split(text: str, separator: str) -> list[str]:
    """At each separator that is not inside brackets."""
    if "(" not in text and "{" not in text:
        return text.split(separator)
    pieces, start, depth = [], 0, 0
    for index, character in enumerate(text):
        if character == separator and depth <= 0:
            pieces.append(text[start:index])
            start = index + 1
        depth += (character in "({") - (character in ")}")
    return [*pieces, text[start:]]
