"""Following a script as the shell would, through `cd`, variables, loops and wrappers.

In a typed command every branch counts as taken. A script file often serves several ends, so there a branch is passed
over if the script's arguments or the files on disk rule it out.
"""

from __future__ import annotations

import os

from . import bash
from .call import END, LOCAL, SOME, UNSET, Call, Source, absolute, home, is_known
from .expansion import SPLIT, Expander, printed_by
from .syntax import MAX_CHARACTERS, MAX_DEPTH, MAX_STEPS, Block, TooLarge, Unreadable, Variable
from .wrappers import started_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .syntax import Chain, Command, Pipeline, Redirect, Script, Substitution, Word

LOOP_TURNS = 50
CONDITIONS = ("[", "[[", "test", "true", "false", "getopts")
MAX_STEPS_IN_FILES = MAX_STEPS // 2  # so that long scripts leave room for the rest of the typed command


def calls_of(source: str, cwd: str, language: str = "bash") -> list[Call]:
    """Every call in order, a wrapper before what it wraps. Raises `Unreadable` or `TooLarge`."""
    start = Call([], absolute(cwd, ""))
    walker = Walker(start, 0)
    walker.run_source(source, language)
    return walker.calls


class Walker(Expander):
    """One shell process. `context` holds what its commands inherit: the place, the input and where output goes."""

    def __init__(self, context: Call, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise TooLarge
        super().__init__(context.cwd)
        self.context = context
        self.calls = context.line
        self.depth = depth
        self.functions: dict[str, Script] = {}
        self.folders: list[str] = []  # for `cd -` and `popd`
        self.stops_on_error = False
        self.cwd_if_cd_fails: str | None = None
        self.arguments: list[str] | None = None  # `$1` and the rest, where they are known
        self.left_by = ""  # "exit" or "return", once a script or function is certain to have ended well
        self.doubts = 0  # how many of the enclosing branches may or may not be taken
        self.doubtful: set[str] = set()  # the variables that such branches have set

    def subshell(self, context: Call) -> Walker:
        inner = Walker(context, self.depth + 1)
        inner.variables, inner.functions = {**self.variables, **context.environment}, dict(self.functions)
        if context.place != self.context.place:
            inner.variables = {"HOME": f"/home/{SOME}USER{END}", **context.environment}
        inner.refuses_unset, inner.stops_on_error = self.refuses_unset, self.stops_on_error
        inner.arguments, inner.doubts, inner.doubtful = self.arguments, self.doubts, set(self.doubtful)
        return inner

    def run_source(self, source: str, language: str) -> None:
        if len(source) > MAX_CHARACTERS:
            raise TooLarge
        if language == "bash":
            self.run(bash.Parser(source, self.depth).script())
        else:
            from . import powershell

            self.run(powershell.parse(source, language, self.depth))

    def run(self, script: Script) -> bool | None:
        """Whether its last command succeeds, where that can be told."""
        outcome = None
        for chain in script:
            if self.left_by:
                break
            outcome = self._chain(chain)
            if self.cwd_if_cd_fails and not (self.stops_on_error and len(chain) == 1):
                self.cwd = self.cwd_if_cd_fails
            self.cwd_if_cd_fails = None
        return outcome

    def _chain(self, chain: Chain) -> bool | None:
        outcome = self._pipeline(chain[0])
        for pipeline in chain[1:]:
            needed = pipeline[0].joiner == "&&"
            if outcome is None:
                self.doubts += 1
                own = self._pipeline(pipeline)
                self.doubts -= 1
                outcome = None if own is needed else own
            elif outcome is needed:
                outcome = self._pipeline(pipeline)
        return outcome

    def _run_branch(self, body: Script, is_certain: bool) -> None:
        self.doubts += not is_certain
        self.run(body)
        self.doubts -= not is_certain

    def _is_settled(self, words: list[Word]) -> bool:
        """Whether a condition on these words may be worked out."""
        names = {part.name for word in words for part in word if isinstance(part, Variable)}
        if not self.context.opened or not self.doubtful.isdisjoint(names):
            return False
        # Files of settings are not opened, and may set any variable.
        return names <= self.variables.keys() or not any(".env" in str(call.words) for call in self.calls)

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

    def _pipeline(self, pipeline: Pipeline) -> bool | None:
        if len(pipeline) == 1:
            outcome = self._stage(pipeline[0])
            return None if outcome is None else outcome != pipeline[0].is_negated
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
        return None

    def _stage(self, stage: Command | Block) -> bool | None:
        words = [field for word in stage.words for field in self.fields(word)]
        call = self._new_call([] if isinstance(stage, Block) else words)
        self._redirect(call, stage.redirects)
        if isinstance(stage, Block):
            self._block(stage, call, words)
            return None
        is_assignment = not words or call.name in bash.DECLARATIONS
        for name, values in stage.assignments:
            value = self.text(values[0]) if len(values) == 1 else SPLIT.join(map(self.text, values))
            if name.endswith("+"):
                name, value = name[:-1], (self.lookup(name[:-1]) or "") + value
            call.environment[name] = value
            if is_assignment:
                self.variables[name] = value
                if self.doubts:
                    self.doubtful.add(name)
        is_settled = call.name in CONDITIONS and self._is_settled(stage.words)
        self._call(call, self.depth)
        if not is_settled:
            return None
        from .conditions import outcome_of

        return self._next_option(call) if call.name == "getopts" else outcome_of(call)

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
                self.left_by = ""  # `continue` and `break` are not followed
            elif block.kind == "case":
                self._case(block, "".join(words))
            elif block.kind == "while":
                self._while(*block.branches[0])
            else:
                self._if(block)
            self.context = outer

    def _if(self, block: Block) -> None:
        is_certain = True
        for condition, body in block.branches:
            outcome = self.run(condition)
            is_certain &= outcome is not None
            if outcome is not False:
                self._run_branch(body, is_certain)
            if outcome:
                return
        self._run_branch(block.body, is_certain)

    def _case(self, block: Block, value: str) -> None:
        from .conditions import fits_pattern

        is_certain = is_settled = self._is_settled(block.words)
        for patterns, body in block.arms:
            outcomes = {fits_pattern(value, self.text(pattern)) for pattern in patterns}
            is_certain &= None not in outcomes
            if outcomes != {False} or not is_settled:
                self._run_branch(body, is_certain)
            if True in outcomes and is_settled:
                return

    def _while(self, condition: Script, body: Script) -> None:
        """One turn, or for a loop that reads the script's arguments, one for each."""
        for _ in range(LOOP_TURNS):
            before = self.arguments, self.variables.get("OPTIND")
            outcome = self.run(condition)
            if outcome is not False:
                self._run_branch(body, bool(outcome))
            if outcome is False or before == (self.arguments, self.variables.get("OPTIND")):
                return

    def _next_option(self, getopts: Call) -> bool | None:
        index = self.variables.get("OPTIND", "1")
        if self.arguments is None or len(getopts.arguments) != 2 or not index.isdecimal():
            return None
        letters = [letter for word in self.arguments if word[:1] == "-" and word[:2] != "--" for letter in word[1:]]
        if not 0 < int(index) <= len(letters):
            return False
        self.variables[getopts.arguments[1]], self.variables["OPTIND"] = letters[int(index) - 1], str(int(index) + 1)
        self.variables["OPTARG"] = SOME + "OPTARG" + END
        return True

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
        if len(self.calls) >= (MAX_STEPS_IN_FILES if call.opened else MAX_STEPS):
            raise TooLarge
        self.calls.append(call)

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
            try:
                if isinstance(inner, Source):
                    self._source(inner, depth + 1)
                else:
                    self._call(inner, depth + 1)
            except (Unreadable, TooLarge) as failure:
                # A file is judged as far as it can be read. Whoever typed the command cannot mend the rest.
                is_in_file = (inner.context if isinstance(inner, Source) else inner).opened
                is_guess = isinstance(inner, Source) and inner.is_guess and isinstance(failure, Unreadable)
                if not (is_in_file or is_guess):
                    raise

    def _source(self, source: Source, depth: int) -> None:
        shell = self if source.shares_shell else self.subshell(source.context)
        outer = shell.depth, shell.context, shell.doubts
        shell.depth, shell.context = depth, source.context
        if source.arguments or (source.file and not source.shares_shell):
            shell._set_arguments(source.arguments)
        if source.file:
            shell.variables.update(dict.fromkeys(["BASH_SOURCE"] + ["0"] * (not source.shares_shell), source.file))
        if source.file and not source.shares_shell:
            shell.doubts, shell.functions = 0, {}
        try:
            shell.run_source(source.text, source.language)
        finally:
            shell.depth, shell.context, shell.doubts = outer
            shell.left_by = ""

    def _function(self, call: Call) -> None:
        body = self.functions.pop(call.name)  # so that recursion ends
        before, outer, context = len(self.calls), self.arguments, self.context
        self._set_arguments(call.arguments)
        self.context = call
        self.run(body)
        self.context, self.left_by = context, self.left_by.replace("return", "")
        self.functions[call.name] = body
        if outer is not None:
            self._set_arguments(outer)
        if any(inner.name == call.name and inner.feeder for inner in self.calls[before:]):
            self._count(call.running(["fork-bomb"]))

    def _set_arguments(self, arguments: list[str]) -> None:
        self.arguments = arguments = arguments if any(arguments) else []  # "$@" with none
        for number in range(1, 10):
            self.variables[str(number)] = arguments[number - 1] if number <= len(arguments) else f"{UNSET}{number}{END}"
        self.variables["@"] = self.variables["*"] = SPLIT.join(arguments)
        self.variables["#"] = str(len(arguments))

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
            if call.opened and not self.doubts and arguments in ([], ["0"]):  # a failure may rest on what is unknown
                self.left_by = name
        elif name == "set":
            self.stops_on_error |= call.has("-e") or "errexit" in arguments
            self.refuses_unset |= call.has("-u") or "nounset" in arguments
        elif name == "unset":
            self.variables.update({variable: UNSET + variable + END for variable in call.operands()})
        elif name == "shift" and self.arguments is not None and "".join(arguments or ["1"]).isdecimal():
            self._set_arguments(self.arguments[int("".join(arguments or ["1"])) :])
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
