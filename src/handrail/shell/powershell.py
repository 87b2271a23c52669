"""The common part of PowerShell and cmd.exe, parsed into the same tree as bash. Backslashes become `/`."""

from __future__ import annotations

from .call import CMDLET
from .syntax import Block, Command, Redirect, Substitution, Text, Variable
from .words import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .syntax import Chain, Pipeline, Script, Word

ENDS = " \t\r\n;|&,>(){}"
KEYWORDS = ("if", "elseif", "else", "while", "for", "do", "try", "catch", "finally", "function", "switch", "param")
# PowerShell's names for what the walker knows as HOME and the like. Its variables ignore letter case.
SYNONYMS = {"USERPROFILE": "HOME", "HOMEPATH": "HOME", "PSSCRIPTROOT": "PWD", "CD": "PWD", "PSITEM": "_"}
CONSTANTS = {"NULL": "/dev/null", "TRUE": "true", "FALSE": "false", "TEMP": "/tmp", "TMP": "/tmp"}
CONSTANTS.update(SYSTEMROOT="C:/Windows", WINDIR="C:/Windows", SYSTEMDRIVE="C:")


def parse(source: str, language: str, depth: int) -> Script:
    return (_CmdParser if language == "cmd" else _Parser)(source, depth).script()


def _variable(name: str) -> Text | Variable:
    name = name.upper().rpartition(":")[2]
    return Text(CONSTANTS[name], True) if name in CONSTANTS else Variable(SYNONYMS.get(name, name), True)


class _Parser(Scanner):
    specials = "'\"`$"

    def script(self, *closers: str) -> Script:
        self.descend()
        script: Script = []
        while True:
            self._skip(" \t\r\n;")
            if not self.peek() or self.peek() in closers:
                self.depth -= 1
                return script
            start = self.at
            chain: Chain = [self._pipeline()]
            while self.take("&&") or self.take("||") or self.take("&"):
                self._skip(" \t\r\n")
                chain.append(self._pipeline())
            if self.at == start:
                raise self.unreadable()
            script.append(chain)

    def _skip(self, blanks: str = " \t\r,") -> None:
        while character := self.peek():
            if character in blanks:
                self.at += 1
            elif self.take("<#"):
                self.through("#>")
            elif character == "#":
                self.run_until("\n")
            elif not (self.take("`\n") or self.take("`\r\n")):
                return

    def _pipeline(self) -> Pipeline:
        pipeline = [self._command()]
        while self.peek(2) != "||" and self.take("|"):
            self._skip(" \t\r\n")
            pipeline.append(self._command())
        return pipeline

    def _command(self) -> Command | Block:
        self._skip()
        if assignment := self._assignment():
            return assignment
        self.take("& ")
        command = Command([[Text(CMDLET)]])
        blocks: Script = []
        while True:
            self._skip()
            if self.take("{") or self.take("@{"):
                blocks += self.script_up_to("}")
            elif not self._redirect(command):
                if not (word := self._word()):
                    break
                command.words.append(word)
        return self._with_blocks(command, blocks) if blocks else command

    def _with_blocks(self, command: Command, blocks: Script) -> Block:
        first = command.words[1][0] if command.words[1:] else None
        name = first.text.lower() if isinstance(first, Text) else ""
        if name in ("foreach", "foreach-object", "%"):
            reads_item = Command([[Text("read")], [Text("_")]])
            return Block("group", [[[reads_item]], *blocks], words=command.words[2:])
        return Block("group", blocks if name in KEYWORDS else [*blocks, [[command]]], words=command.words[2:])

    def _assignment(self) -> Command | None:
        start = self.at
        if self.take("$") and (name := self.name("_:")):
            self._skip()
            is_loop = self.take("in ")
            if is_loop or self.take("="):
                self._skip()
                command = Command()
                value: Word = [Substitution([[self._pipeline()]], True)]
                command.assignments.append((name.upper().rpartition(":")[2], [value]))
                return command
        self.at = start
        return None

    def _redirect(self, command: Command) -> bool:
        descriptor = self.peek() if self.peek(2)[1:] == ">" and self.peek() in "123456*" else ""
        for operator in (">>", ">&", ">"):
            if self.take(descriptor + operator):
                self._skip()
                command.redirects.append(Redirect(descriptor, operator, self._word()))
                return True
        return False

    def _word(self) -> Word:
        parts: Word = []
        while character := self.peek():
            if self.take("$(") or self.take("@(") or self.take("("):
                parts.append(Substitution(self.script_up_to(")"), True))
                self._skip_member()
            elif character in ENDS:
                break
            elif self.take("@'"):
                parts.append(Text(self.through("\n'@"), True))
            elif self.take('@"'):
                parts.append(Text(self.through('\n"@'), True))
            elif character in self.specials:
                parts += self._special()
            else:
                parts.append(Text(self.run_until(ENDS + self.specials).replace("\\", "/")))
        return parts

    def _skip_member(self) -> None:
        if self.take("."):  # `.FullName` names the same file
            self.name()

    def _special(self) -> Word:
        if self.take("'"):
            return [Text(self.through("'").replace("\\", "/"), True)]
        if self.take('"'):
            parts: Word = [Text("", True)]
            while not self.take('"'):
                if not self.peek():
                    raise self.unreadable()
                text = self.run_until(self.specials.replace("'", ""))
                parts += [Text(text.replace("\\", "/"), True)] if text else self._special()
            return parts
        return self._expanded()

    def _expanded(self) -> Word:
        if self.take("`"):
            self.at += 1
            return [Text(self.source[self.at - 1 : self.at], True)]
        if self.take("$("):
            return [Substitution(self.script_up_to(")"), True)]
        self.expect("$")
        name = self.through("}") if self.take("{") else self.name("_:")
        if self.peek(9).lower() == ".fullname":
            self._skip_member()
        return [_variable(name) if name else Text("$", True)]


class _CmdParser(_Parser):
    specials = '"%'

    def _expanded(self) -> Word:
        self.expect("%")
        name = self.name()
        return [_variable(name) if name and self.take("%") else Text(f"%{name}", True)]
