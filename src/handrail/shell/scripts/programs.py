"""A whole program in a file. Much of it may not run, and most of its paths are worked out as it goes."""

from __future__ import annotations

import re

from ..call import END, SOME
from ..code import PRINTERS, TEMPORARY_SPELLINGS, Snippet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..call import Call

# These patterns are for Python and JavaScript as formatters lay them out, with each string replaced by §number§.
INDENTED = r".*(?:\n(?:[ \t)}].*)?$)*"  # the rest of a line, and those up to the next that is not indented
DEFINITION = (
    r"(?m)^(?:@.*\n)*(?:export )?(?:(?:async )?(?:def|function|class)|const(?= \w+ = (?:async )?\(.*=>)) (\w+)"
    + INDENTED
)
ROUTE = (
    r"(?m)^(?:@\w+\.(?:route|get|post|put|patch|delete)\(.*\n(?:@.*\n)*|\w+\.(?:get|post|put|patch|delete)\(§)"
    + INDENTED
)
BRANCH = r"(?m)^( *)(?:\} else |el)?if\b(.*)(?:\n(?:\1[ \t]+.*)?$)*"
# A condition that holds only if the command line has some word.
NEEDS_WORD = (
    r"(?:(?:argv|args|command|cmd|action)[\w.\[\]]* *===? *|(?:argv|args)\.includes\()§(\d+)§"
    r"|§(\d+)§ in (?:sys\.)?argv|^ args\.(\w+):"
)
# The words that only put a path together.
PATH_WORDS = """os path Path pathlib join resolve abspath realpath normpath absolute expanduser str String f r glob
    rglob iterdir dirname parent parents __file__ __dirname __filename import meta url fileURLToPath new URL process
    cwd getcwd home homedir require pathname"""


class Program(Snippet):
    def __init__(self, call: Call, code: str, arguments: list[str], file: str) -> None:
        self.file = file
        self.words = {_as_name(word) for argument in arguments for word in argument.split("=")}
        # An argument's place is kept in conditions, so that they can be told from others.
        super().__init__(call, re.sub(r"argv\[\d]( *===?)", r"argv\1", code), arguments)

    def _reachable(self, code: str) -> str:
        """Without request handlers, the branches for other arguments, and the functions that nothing names."""
        code = self._without_other_branches(re.sub(ROUTE, "", code), 0)
        definitions = {match[1]: match[0] for match in re.finditer(DEFINITION, code)}
        commands = [name for name, text in definitions.items() if re.match(r"@[\w.]*command\b", text)]
        only_command = commands if len(commands) == 1 else []  # Click and Typer run it unnamed
        pending = [re.sub(DEFINITION, "", code), *self.words, *only_command]
        while pending:
            pending += [definitions.pop(word) for word in set(re.findall(r"\w+", pending.pop())) if word in definitions]
        return re.sub(DEFINITION, lambda match: "" if match[1] in definitions else match[0], code)

    def _without_other_branches(self, code: str, depth: int) -> str:
        def kept(branch: re.Match[str]) -> str:
            needs = None if re.search(r"\bnot\b|\bor\b|!|\|\|", branch[2]) else re.search(NEEDS_WORD, branch[2])
            if needs and _as_name(needs[3] or "".join(self.texts[int(needs[1] or needs[2]) :][:1])) not in self.words:
                return ""
            first_line, newline, body = branch[0].partition("\n")
            return first_line + newline + (self._without_other_branches(body, depth + 1) if depth < 3 else body)

        return re.sub(BRANCH, kept, code)

    def _prints(self, line: str) -> bool:
        return any(printer in line for printer in PRINTERS)

    def _path(self, expression: str, fills: bool = True) -> str:
        expression = self._resolved(expression)
        words = set(re.findall(r"[A-Za-z_]\w*", expression))
        if any(spelling in expression for spelling in TEMPORARY_SPELLINGS):
            return super()._path(expression, fills)
        if not words.issubset(PATH_WORDS.split()):
            return SOME + "path" + END
        if words.isdisjoint(("__file__", "__filename", "__dirname", "meta")):
            return super()._path(expression, fills)
        levels = len(re.findall(r"dirname\b|\.parent\b|\bURL\(", expression))
        levels += sum(int(number) + 1 for number in re.findall(r"\.parents\[(\d)\]", expression))
        return "/".join([self.file, *[".."] * levels, super()._path(expression, fills) if "§" in expression else "."])


def _as_name(word: str) -> str:
    """`dry_run` for `--dry-run`."""
    return word.lstrip("-").replace("-", "_")
