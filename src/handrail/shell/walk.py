"""Following a script as the shell would, through `cd`, variables, loops and wrappers. Every branch counts as taken."""

from __future__ import annotations

import os

from . import bash
from .call import END, LOCAL, SOME, UNSET, Call, absolute, home, is_known
from .expansion import SPLIT, Expander, printed_by
from .syntax import MAX_CHARACTERS, MAX_DEPTH, MAX_STEPS, Block, TooLarge, Unreadable
from .wrappers import Source, started_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .syntax import Command, Pipeline, Redirect, Script, Substitution

LOOP_TURNS = 50


def calls_of(source: str, cwd: str, language: str = "bash") -> list[Call]:
    """Every call in order, a wrapper before what it wraps. Raises `Unreadable` or `TooLarge`."""
    start = Call([], absolute(cwd, ""))
    walker = Walker(start, [], 0)
    walker.run_source(source, language)
    return walker.calls


class Walker(Expander):
    """One shell process. `context` holds what its commands inherit: the place, the input and where output goes."""

    def __init__(self, context: Call, calls: list[Call], depth: int) -> None:
        if depth > MAX_DEPTH:
            raise TooLarge
        super().__init__(context.cwd)
        self.context = context
        self.calls = calls
        self.depth = depth
        self.functions: dict[str, Script] = {}
        self.folders: list[str] = []  # for `cd -` and `popd`
        self.stops_on_error = False
        self.cwd_if_cd_fails: str | None = None

    def subshell(self, context: Call) -> Walker:
        inner = Walker(context, self.calls, self.depth + 1)
        inner.variables, inner.functions = {**self.variables, **context.environment}, dict(self.functions)
        if context.place != self.context.place:
            inner.variables = {"HOME": f"/home/{SOME}USER{END}", **context.environment}
        inner.refuses_unset, inner.stops_on_error = self.refuses_unset, self.stops_on_error
        return inner

    def run_source(self, source: str, language: str) -> None:
        if len(source) > MAX_CHARACTERS:
            raise TooLarge
        if language == "bash":
            self.run(bash.Parser(source, self.depth).script())
        else:
            from . import powershell

            self.run(powershell.parse(source, language, self.depth))

    def run(self, script: Script) -> None:
        for chain in script:
            for pipeline in chain:
                self._pipeline(pipeline)
            if self.cwd_if_cd_fails and not (self.stops_on_error and len(chain) == 1):
                self.cwd = self.cwd_if_cd_fails
            self.cwd_if_cd_fails = None

    def output_of(self, substitution: Substitution) -> str:
        context, before = self._new_call([]), len(self.calls)
        context.captured = True
        self.subshell(context).run(substitution.script)
        if len(self.calls) == before:
            return ""
        last = self.calls[-1]
        if not last.words and last.redirects:  # $(<file)
            last.name = "cat"
        text = None if substitution.as_file else printed_by(last)
        return last.output_mark() if text is None else text.rstrip("\n")

    def _new_call(self, words: list[str]) -> Call:
        call = self.context.running(words)
        call.cwd = self.cwd
        return call

    def _pipeline(self, pipeline: Pipeline) -> None:
        if len(pipeline) == 1:
            return self._stage(pipeline[0])
        feeder = None
        for stage in pipeline:
            context, before = self._new_call([]), len(self.calls)
            if feeder:
                context.feeder, context.stdin = feeder, printed_by(feeder)
            self.subshell(context)._stage(stage)
            if len(self.calls) > before:
                if feeder:
                    feeder.reader = self.calls[-1]
                feeder = self.calls[-1]

    def _stage(self, stage: Command | Block) -> None:
        words = [field for word in stage.words for field in self.fields(word)]
        call = self._new_call([] if isinstance(stage, Block) else words)
        self._redirect(call, stage.redirects)
        if isinstance(stage, Block):
            return self._block(stage, call, words)
        is_assignment = not words or call.name in bash.DECLARATIONS
        for name, values in stage.assignments:
            value = self.text(values[0]) if len(values) == 1 else SPLIT.join(map(self.text, values))
            if name.endswith("+"):
                name, value = name[:-1], (self.lookup(name[:-1]) or "") + value
            call.environment[name] = value
            if is_assignment:
                self.variables[name] = value
        self._call(call, self.depth)

    def _block(self, block: Block, context: Call, words: list[str]) -> None:
        self._count(context.running([":"]) if not block.redirects else context)
        if block.kind == "function":
            self.functions[block.name] = block.body
        elif block.kind == "subshell":
            self.subshell(context).run(block.body)
        else:
            outer, self.context = self.context, context
            if block.kind == "for":
                if not words or len(words) > LOOP_TURNS:
                    words = [*words[:LOOP_TURNS], SOME + block.name + END]
                for word in words:
                    self.variables[block.name] = word
                    self.run(block.body)
            else:
                self.run(block.body)
            self.context = outer

    def _redirect(self, call: Call, redirects: list[Redirect]) -> None:
        for redirect in redirects:
            operator, target = redirect.operator, self.text(redirect.word)
            if operator.startswith("<<"):
                call.stdin = target
            elif operator == "<":
                call.redirects.append(("<", target))
                call.feeder = call.printers.get(target)  # < <(command)
                call.stdin = printed_by(call.feeder) if call.feeder else call.written.get(call.path(target))
            elif not (operator.endswith("&") and (target.isdigit() or target == "-")):
                is_output = redirect.descriptor in ("", "1")
                call.captured |= is_output
                call.redirects.append((">>" if operator.endswith((">>", "<>")) else ">" if is_output else "2>", target))

    def _count(self, call: Call) -> None:
        self.calls.append(call)
        if len(self.calls) > MAX_STEPS:
            raise TooLarge

    def _call(self, call: Call, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise TooLarge
        self._count(call)
        self._remember_written(call)
        self._builtin(call)
        if call.name in self.functions:
            self._function(call)
            return
        for inner in started_by(call):
            if not isinstance(inner, Source):
                self._call(inner, depth + 1)
                continue
            shell = self if call.name == "eval" else self.subshell(inner.context)
            outer_depth, shell.depth = shell.depth, depth + 1
            shell._set_arguments(inner.arguments)
            try:
                shell.run_source(inner.text, inner.language)
            except Unreadable:
                if not inner.is_guess:
                    raise
            shell.depth = outer_depth

    def _function(self, call: Call) -> None:
        body = self.functions.pop(call.name)  # so that recursion ends
        before = len(self.calls)
        self._set_arguments(call.arguments)
        self.run(body)
        self.functions[call.name] = body
        if any(inner.name == call.name and inner.feeder for inner in self.calls[before:]):
            self._count(call.running(["fork-bomb"]))

    def _set_arguments(self, arguments: list[str]) -> None:
        if arguments:
            self.variables.update({str(number): value for number, value in enumerate(arguments, 1)})
            self.variables["@"] = self.variables["*"] = SPLIT.join(arguments)

    def _remember_written(self, call: Call) -> None:
        targets = [target for operator, target in call.redirects if operator == ">"]
        targets += call.operands() if call.name == "tee" else []
        if targets and (text := printed_by(call)) is not None:
            call.written.update({call.path(target): text for target in targets})

    def _builtin(self, call: Call) -> None:
        name, arguments = call.name, call.arguments
        if name in ("cd", "pushd", "popd"):
            self._change_folder(call)
        elif name in ("exit", "return"):
            self.cwd_if_cd_fails = None
        elif name == "set":
            self.stops_on_error |= call.has("-e") or "errexit" in arguments
            self.refuses_unset |= call.has("-u") or "nounset" in arguments
        elif name == "unset":
            self.variables.update({variable: UNSET + variable + END for variable in call.operands()})
        elif name == "read":
            self._read(call)
        elif name in ("[", "[[", "test"):
            for test, value in zip(arguments, arguments[1:]):
                if test in ("-n", "-z", "-d", "-e", "-f") and value[:1] == UNSET and value.find(END) == len(value) - 1:
                    self.variables[value[1:-1]] = SOME + value[1:]

    def _read(self, call: Call) -> None:
        source = call.feeder
        if files := [word for operator, word in call.redirects if operator == "<" and is_known(word)]:
            source = call.running(["cat", *files])
            source.captured = True
            self._count(source)
        for variable in call.operands("-d -p -n -t -u"):
            self.variables[variable] = source.output_mark() if source else SOME + variable + END

    def _change_folder(self, call: Call) -> None:
        target = (call.operands() or [home()])[0]
        if call.name == "popd" or target == "-":
            self.cwd = self.folders.pop() if self.folders else SOME + "OLDPWD" + END
            return
        self.folders.append(self.cwd)
        self.cwd = call.path(target)
        if call.place == LOCAL and is_known(self.cwd) and not os.path.isdir(self.cwd):
            name = os.path.basename(self.cwd)
            if not any(name in word for earlier in self.calls[-50:-1] for word in earlier.arguments):  # mkdir, clone
                self.cwd_if_cd_fails = self.cwd_if_cd_fails or call.cwd
