"""The recipes that `just` would run."""

from __future__ import annotations

import os
import re

from ..call import END, SHELLS, SOME, Source, program_name
from ..prefixes import after_options
from ..syntax import MAX_CHARACTERS, MAX_DEPTH
from .reading import inside, nearest, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..call import Call

NAMES = ("justfile", "Justfile", ".justfile", "JUSTFILE")
VALUED = "-f -d --justfile --working-directory --shell --dotenv-path --dotenv-filename -E --color"
ONLY_SHOWS = ("-n", "-l", "-s", "--list", "--show", "--summary", "--dump", "--evaluate", "--fmt", "--variables")
STRING = r""""[^"]*"|'[^']*'|`[^`]*`"""
HEADER = rf"@?([\w-]+)((?:{STRING}|[^:\"'`])*):(?!=)(.*)"
PARAMETER = rf"([+*]?)\$?([\w-]+)(?: *= *({STRING}|\(.*?\)|\S+))?"


def started_by_just(call: Call) -> list[Call | Source]:
    words = after_options(call.arguments, VALUED)
    own = call.running(call.words[: len(call.words) - len(words)])
    path = next(map(call.path, own.values("-f", "--justfile")), None) or nearest(call, call.cwd, NAMES)
    if path is None or own.has(*ONLY_SHOWS):
        return []
    justfile = Justfile(call, path)
    justfile.folder = next(map(call.path, own.values("-d", "--working-directory")), justfile.folder)
    while words and "=" in words[0]:
        name, _, value = words.pop(0).partition("=")
        justfile.variables[name] = f'"{value}"'
    return justfile.invoked(words)


class Recipe:
    def __init__(self, path: str, parameters: str, dependencies: str, attributes: str) -> None:
        self.path = path
        self.parameters: list[tuple[str, str, str]] = re.findall(PARAMETER, parameters)  # + or *, name, default
        self.dependencies = dependencies.partition("#")[0]
        self.attributes = attributes
        self.lines: list[str] = []


class Justfile:
    def __init__(self, call: Call, path: str) -> None:
        self.call, self.folder = call, os.path.dirname(path)
        self.variables: dict[str, str] = {}  # as written
        self.recipes: dict[str, Recipe] = {}
        self.aliases: dict[str, str] = {}
        self.modules: dict[str, str] = {}
        self._files_read: set[str] = set()
        self._made: set[str] = set()
        self._values: dict[str, str] = {}
        self._read(path)

    def _read(self, path: str) -> None:
        if path in self._files_read:
            return
        self._files_read.add(path)
        folder, recipe, attributes = os.path.dirname(path), None, ""
        for line in (text_of(self.call, path) or "").replace("\\\n", " ").split("\n"):
            if not line or line[0].isspace():
                if recipe and line.strip():
                    recipe.lines.append(line)
                continue
            recipe = None
            if line[0] == "[":
                attributes += line
            elif match := re.match(r"(?:(alias|set|export) +)?([\w-]+) *:= *(.*)", line):
                (self.aliases if match[1] == "alias" else self.variables)[match[2]] = match[3].strip()
                if match[2] == "working-directory":
                    self.folder = self.call.path(os.path.join(folder, self._value(match[3], {})))
            elif match := re.match(r"""import\?? +["'](.*)["']""", line):
                self._read(self.call.path(os.path.join(folder, match[1])))
            elif match := re.match(r"""mod\?? +([\w-]+)(?: +["'](.*)["'])? *$""", line):
                place = f"{folder}/{match[2] or match[1]}"
                guesses = [place, f"{place}.just", f"{place}/mod.just", *(f"{place}/{name}" for name in NAMES)]
                self.modules[match[1]] = self.call.path(next(filter(os.path.isfile, guesses), place))
            elif match := re.match(HEADER, line):
                recipe = self.recipes[match[1]] = Recipe(path, match[2], match[3], attributes)
                attributes = ""

    def invoked(self, words: list[str]) -> list[Call | Source]:
        """What the words of a command line run. Each recipe takes as many of them as it has parameters."""
        words = words or [*self.recipes][:1]
        found: list[Call | Source] = []
        while words:
            name, *words = [*words[0].split("::"), *words[1:]]
            if name in self.modules and (words or self.modules[name] not in self._files_read):
                return [*found, *Justfile(self.call, self.modules[name]).invoked(words)]
            recipe = self.recipes.get(self.aliases.get(name, name))
            if recipe is None:
                break
            count = len(words) if any(many for many, _, _ in recipe.parameters) else len(recipe.parameters)
            found += self._run(self.aliases.get(name, name), words[:count], 0)
            words = words[count:]
        return found

    def _run(self, name: str, arguments: list[str], depth: int) -> list[Call | Source]:
        recipe, invocation = self.recipes.get(name), " ".join([name, *arguments])
        if recipe is None or invocation in self._made or depth > MAX_DEPTH:
            return []
        self._made.add(invocation)
        values: dict[str, str] = {}
        for index, (many, parameter, default) in enumerate(recipe.parameters):
            given = arguments[index : None if many else index + 1]
            values[parameter] = " ".join(given) if given else self._value(default, values)
        found = []
        for call, alone in re.findall(rf"\(((?:{STRING}|[^)])*)\)|([\w-]+)", recipe.dependencies):
            dependency, *expressions = re.findall(rf"{STRING}|\S+", call or alone) or [""]
            found += self._run(dependency, [self._value(each, values) for each in expressions], depth + 1)
        named = re.search(r"""working-directory[(:] *["'](.*?)["']""", recipe.attributes)
        folder = self.call.cwd if "no-cd" in recipe.attributes else os.path.join(self.folder, named[1] if named else "")
        context = inside(self.call, recipe.path, name, self.call.path(folder))
        if not (context and recipe.lines):
            return found
        context.environment.update(values)
        indent = len(recipe.lines[0]) - len(recipe.lines[0].lstrip())
        lines = [re.sub(r"{{(.*?)}}", lambda match: self._value(match[1], values), line) for line in recipe.lines]
        return found + _body(context, [line[indent:] for line in lines], arguments, "script" in recipe.attributes)

    def _value(self, expression: str, parameters: dict[str, str]) -> str:
        """Strings, commands and names joined by `+` or `/`, and the default of an environment variable."""
        expression = expression.strip()
        if match := re.fullmatch(rf"env\w*\( *(?:{STRING}) *, *(.*)\)", expression):
            expression = match[1]
        expression = re.sub(r"(justfile|source)_dir\w*\(\)", lambda _: f'"{self.folder}"', expression)
        pieces = []
        for token in re.findall(rf"{STRING}|#.*|[\w-]+|\S", expression):
            if token[0] in "\"'`":
                pieces.append(f"$({token[1:-1]})" if token[0] == "`" else token[1:-1])
            elif token in parameters:
                pieces.append(parameters[token])
            elif token in self.variables:
                if token not in self._values:
                    self._values[token] = SOME + token + END  # stays so if the variable rests on itself
                    self._values[token] = self._value(self.variables[token], {})
                pieces.append(self._values[token])
            elif token == "/":
                pieces.append(token)
            elif token[0] not in "+#":
                return SOME + "value" + END
        return "".join(pieces)[:MAX_CHARACTERS]


def _body(context: Call, lines: list[str], arguments: list[str], is_script: bool) -> list[Call | Source]:
    if not (is_script or lines[0].startswith("#!")):
        return [Source(context, line.lstrip("@- \t"), arguments=arguments) for line in lines]
    programs = [program_name(word) for word in lines[0].split()] if lines[0].startswith("#!") else ["sh"]
    interpreter = context.running([name for name in programs if name != "env" and name[:1] != "-"][:1])
    if interpreter.name in SHELLS:
        return [Source(context, "\n".join(lines), arguments=arguments)]
    interpreter.stdin = "\n".join(lines)
    return [interpreter]
