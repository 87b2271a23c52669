"""What a few lines of Python, JavaScript, Ruby, Perl or PHP plainly do, restated as shell calls."""

from __future__ import annotations

from .call import END, SOME, Source, home
from .syntax import TooLarge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .call import Call

SHELL, OPEN, CHDIR, SQL = ("sh",), ("open",), ("cd",), ("sql", "-c")
# Functions by their lower-case name, and the command that does the same to their first argument.
FUNCTIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("rmtree", "rm_rf", "rm_r", "remove_tree", "remove_dir", "remove_entry"), ("rm", "-r")),
    **dict.fromkeys(("rmsync", "rmdirsync", "removesync", "emptydirsync", "emptydir"), ("rm", "-r")),
    **dict.fromkeys(("rimraf", "rimrafsync", "rm"), ("rm", "-r")),
    **dict.fromkeys(("remove", "unlink", "unlinksync", "rm_f"), ("rm",)),
    **dict.fromkeys(("writefilesync", "writefile", "write_text", "write_bytes", "file_put_contents"), ("tee",)),
    **dict.fromkeys(("appendfilesync", "appendfile"), ("tee", "-a")),
    **dict.fromkeys(("readfilesync", "readfile", "read_text", "file_get_contents"), ("cat",)),
    **dict.fromkeys(("system", "popen", "run", "call", "check_call", "check_output", "getoutput"), SHELL),
    **dict.fromkeys(("exec", "execsync", "spawn", "spawnsync", "execfilesync", "shell_exec"), SHELL),
    **dict.fromkeys(("execute", "executescript", "query", "executerawunsafe", "statement", "unprepared"), SQL),
    **dict.fromkeys(("move", "renamesync", "mv"), ("mv",)),
    "open": OPEN,
    "chdir": CHDIR,
}
ON_RECEIVER = ("write_text", "write_bytes", "read_text", "unlink")  # pathlib's take the path before the dot
STORE_CALLS = (
    *("flushall", "flushdb", "drop_all", "dropdatabase", "drop_database", "drop_collection"),
    *("delete_many", "deletemany", ".all().delete("),
)
RESPELLED = {"File.delete": "File.unlink", "rimraf.sync": "rimraf", "rimraf').sync": "').rimraf", "$ENV{HOME}": "~"}
HOME_SPELLINGS = ("home(", "homedir(", "Dir.home", "{HOME}", "env.HOME")
CWD_SPELLINGS = ("cwd(", "Dir.pwd", "__dirname")
TEMPORARY_SPELLINGS = ("mkdtemp", "tmpdir", "gettempdir", "TemporaryDirectory")
DOWNLOAD_SPELLINGS = ("urlopen(", "requests.get(", "httpx.get(")
ENVIRONMENT = ("environ", "getenv", "process.env", "dotenv_values")
PRINTERS = ("print", "console.log", "puts", "echo", "stdout")
# A string of any of the languages. One that is left open runs to the end of its line, so that no text is read twice.
TEXT = r""""{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?"""
SIMPLIFIED = (
    (r"(?m)^([ \t]*(?:const |let )?(?!else|try)\w+): [\w.\[\]<>|]+ =", r"\1 ="),  # a name with its type
    (r"(?:executeRaw|queryRaw|await sql)(§\d+§)", r"execute(\1)"),  # tagged templates
    (r"(?<!\w)\$(§\d+§)", r"system(\1)"),
)
ONE_VARIABLE = (
    r"(?:print|console\.log)\((?:§\d+§, *)?"
    r"(?:os\.(?:getenv\(|environ\.get\(|environ\[)(§\d+§)[])]|process\.env\.(\w+))[,)]"
)
WHOLE_ENVIRONMENT = r"(?:print|log|dir)\((?:[\w.]+\()*(?:os\.environ|process\.env)[,)]|^process\.env$"
MAX_CALLS = 500  # of the functions above, in one snippet
MAX_EXPRESSION = 2000  # characters read after a function's name


def started_by_code(call: Call, code: str, arguments: list[str]) -> list[Call | Source]:
    return Snippet(call, code, arguments).started() if may_act(code) else []


def may_act(code: str) -> bool:
    """A quick look, which spares most snippets the import of `re`."""
    lowered = code.lower()
    return any(name in lowered for name in (*FUNCTIONS, *STORE_CALLS, "handrail", "`", "file.delete", *ENVIRONMENT))


class Snippet:
    def __init__(self, call: Call, code: str, arguments: list[str]) -> None:
        import re

        for number, argument in enumerate(arguments[:9], 1):
            code = code.replace(f"sys.argv[{number}]", f'"{argument}"').replace(
                f"process.argv[{number}]", f'"{argument}"'
            )
        for spelling, plain in RESPELLED.items():
            code = code.replace(spelling, plain)
        self.call = call.running(call.words)
        self.call.stdin = None  # it was the code, and is not the input of what the code starts
        self.texts: list[str] = []
        comment = r"(?<![$\w])#[^\n]*" if call.name in ("python", "ruby", "perl") else r"//[^\n]*"
        # Each string becomes §number§, so that nothing in it is mistaken for code.
        self.code = re.sub(f"({TEXT})|{comment}", lambda match: self._set_aside(match[1]), code)
        for pattern, plain in SIMPLIFIED:
            self.code = re.sub(pattern, plain, self.code)
        self.code = re.sub(r"\[[\s§\d,]*]", lambda match: match[0].replace("\n", ""), self._reachable(self.code))
        self.names = dict(re.findall(r"(?<![\w.])(\w+)\s*=(?![=>])[ \t]*([^;\n]{1,300})", self.code))
        self.loops = dict(re.findall(r"\bfor \(?(?:const |let )?(\w+) (?:in|of) ([^:;\n\]{]{1,300})", self.code))
        each_item = re.findall(r"(\[[§\d, ]{1,300})\]\.(?:forEach|map)\(\(?(\w+)", self.code)
        self.loops.update({name: items for items, name in each_item})

    def _reachable(self, code: str) -> str:
        return code

    def _prints(self, line: str) -> bool:
        """Whether what this line reads is shown."""
        return any(printer in self.code for printer in PRINTERS)

    def _set_aside(self, literal: str | None) -> str:
        if literal is None:
            return ""
        quotes = 3 if literal[:3] in ('"""', "'''") else 1
        self.texts.append(literal[quotes:-quotes].replace('\\"', '"').replace("\\'", "'").replace("\\n", "\n"))
        is_command = literal[0] == "`" and self.call.name in ("ruby", "perl", "php")
        return f"system(§{len(self.texts) - 1}§)" if is_command else f"§{len(self.texts) - 1}§"

    def started(self) -> list[Call | Source]:
        import re

        found: list[Call | Source] = []
        if re.search(r"\b(from|import) handrail\b", self.code):
            found.append(self.call.running(["handrail", "imported"]))
        if any(name in self.code.lower() for name in STORE_CALLS):
            found.append(self.call.running(["orm", self.code]))
        if re.search(WHOLE_ENVIRONMENT, self.code):
            found.append(self.call.running(["env"]))
        for text, name in re.findall(ONE_VARIABLE, self.code):
            found.append(self.call.running(["printenv", *(self._strings(text) or [name])]))
        if re.search(r"print\((?:[\w.]+\()*dotenv_values\((?:§\d+§)?\)[,)]", self.code):
            found.append(self.call.running(["cat", ".env"]))
        calls = re.finditer(r"\b(\w+)(?:\(| (?=§|Dir\.|glob\b))", self.code)
        matches = [match for match in calls if match[1].lower() in FUNCTIONS]
        if len(matches) > MAX_CALLS:
            raise TooLarge
        for match in matches:
            name = match[1].lower()
            arguments = _arguments(self.code[match.end() : match.end() + MAX_EXPRESSION])
            before = re.split(r"[;\n=]", self.code[max(match.start() - 300, 0) : match.start()])[-1]
            if name in ON_RECEIVER and (name != "unlink" or not arguments[0] or "=" in arguments[0]):
                arguments = [before.rpartition(" in ")[2].removesuffix(".")]
            elif name == "remove" and not before.endswith(("os.", "fs.", "Deno.", "fse.", ").")):
                continue  # a list's
            elif name == "exec" and before.endswith("/."):
                continue  # a regular expression's
            elif name == "exec" and any(spelling in self._resolved(arguments[0]) for spelling in DOWNLOAD_SPELLINGS):
                found.append(self.call.running([self.call.running(["fetch"]).output_mark()]))
                continue
            elif name in ("remove", "unlink") and "join(" in arguments[0] and "os.walk(" in self.code:
                name, arguments = "rmtree", _arguments(self.code.partition("os.walk(")[2][:MAX_EXPRESSION])
                if " if " in self.code:
                    continue  # it picks some of the files, and we cannot tell which
            for names in self._turns(arguments[0]):
                self.names = names
                found += self._restated(FUNCTIONS[name], arguments, before)
        return found

    def _turns(self, expression: str) -> list[dict[str, str]]:
        """The values of names at each turn of the loop whose variable an expression uses."""
        import re

        for name in re.findall(r"\w+", expression):
            if name in self.loops:
                items = self._resolved(self.loops[name])
                return [{**self.names, name: item} for item in (_arguments(items[1:]) if items[0] in "[(" else [items])]
        return [self.names]

    def _restated(self, command: tuple[str, ...], arguments: list[str], line: str) -> list[Call | Source]:
        if command == SHELL:
            words = self._strings(",".join(argument for argument in arguments if "=" not in argument))
            if len(words) > 1 and " " not in words[0]:
                return [self.call.running(words)]
            return [Source(self.call.running([]), text, is_guess=True) for text in words[:1]]
        if command == CHDIR:
            self.call.cwd = self.call.path(self._path(arguments[0]))
            return []
        if command == SQL:
            is_in_memory = ":memory:" in self.texts
            return [] if is_in_memory else [self.call.running([*SQL, " ".join(self._strings(arguments[0]))])]
        if command == OPEN:
            mode = "".join(self._strings(",".join(arguments[1:2])))
            command = ("tee",) if "w" in mode else ("tee", "-a") if mode[:1] == "a" else ("cat",)
        if command == ("cat",) and not self._prints(line):
            return []
        if command == ("rm",) and "recursive" in "".join(arguments):
            command = ("rm", "-r")
        return [self.call.running([*command, "--", *map(self._path, arguments[: 2 if command == ("mv",) else 1])])]

    def _resolved(self, expression: str) -> str:
        import re

        for _ in range(3):
            expression = re.sub(
                r"(?<![\w.§])[A-Za-z_]\w*\b(?![(=])",
                lambda match: self.names.get(match[0], match[0]),
                expression[:MAX_EXPRESSION],
            )
        return expression

    def _strings(self, expression: str) -> list[str]:
        pieces = self._resolved(expression).split("§")[1::2]
        return [self.texts[int(piece)] for piece in pieces if piece.isdigit() and int(piece) < len(self.texts)]

    def _path(self, expression: str, fills: bool = True) -> str:
        expression = self._resolved(expression)
        parts = [home() if part == "HOME" else part for part in self._strings(expression)]
        for spellings, folder in ((HOME_SPELLINGS, home()), (CWD_SPELLINGS, "."), (TEMPORARY_SPELLINGS, "/tmp/some")):
            if any(spelling in expression for spelling in spellings):
                parts.insert(0, folder)
        if "rglob(" in expression and parts:
            parts.insert(-1, "**")
        path = "/".join(parts) or SOME + "path" + END
        if "{" in path:  # f"{folder}/name", or `${folder}/name`
            before, _, rest = path.replace("${", "{").partition("{")
            inside, _, after = rest.partition("}")
            path = before + (self._path(inside, False) if fills else SOME + "path" + END) + after
        return home() + path[1:] if path[:1] == "~" else path


def _arguments(text: str) -> list[str]:
    """The comma-separated expressions up to the bracket that closes a call."""
    arguments, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or character == ";":
            break
        if character == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += character
    return [argument.strip() for argument in arguments]
