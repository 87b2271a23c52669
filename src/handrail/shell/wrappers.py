"""Programs that start other programs, and what each would start."""

from __future__ import annotations

from .call import CMDLET, END, INTERPRETERS, LOCAL, OUTPUT, REMOTE, SHELLS, SOME, Call, Source, is_known
from .git_options import alias_of, subcommand, submodules_of
from .prefixes import NPM, WRAPPERS, after_options, moved, wrapped
from .syntax import TooLarge

SSH = "-p -i -l -o -F -J -L -R -D -E -b -c -m -S -W"
# Programs that hand the value of an option to a shell.
SCRIPT_OPTIONS = {
    "su": (("-c", "--command"), LOCAL),
    "script": (("-c", "--command"), LOCAL),
    "nix-shell": (("--run", "--command"), LOCAL),
    "vagrant": (("-c", "--command"), REMOTE),
    "gcloud": (("--command",), REMOTE),
    "fly": (("-C", "--command"), REMOTE),
    "flyctl": (("-C", "--command"), REMOTE),
    "ansible": (("-a", "--args"), REMOTE),
}
CODE_OPTIONS = {"python": ("-c",), "php": ("-r",), "perl": ("-e", "-E"), "ruby": ("-e",)}
PACKAGE_VERBS = ("install", "rm", "unlink", "ln", "env", "view", "init", "test")  # not the programs of those names
CONSOLE_VERBS = {"shell", "shell_plus", "runner", "tinker", "console"}
PACKAGE_RUNNERS = "npm pnpm yarn bun deno composer turbo lerna run-s run-p npm-run-all npm-run-all2"
TASK_RUNNERS = {  # the module of `scripts` that reads a program's tasks, and its function
    **dict.fromkeys(PACKAGE_RUNNERS.split(), ("packages", "started_by_package_manager")),
    **dict.fromkeys(("make", "gmake", "mingw32-make"), ("make", "started_by_make")),
    **dict.fromkeys(("task", "go-task"), ("taskfile", "started_by_task")),
    "prisma": ("packages", "started_by_prisma"),
    "just": ("just", "started_by_just"),
}
MAX_SECONDS_A_FILE = 1
WINDOWS_SHELLS = ("powershell", "pwsh", "cmd")


def started_by(call: Call) -> list[Call | Source]:
    return [*_opened_by(call), *_wrapped_by(call)]


def _opened_by(call: Call) -> list[Call | Source]:
    """The commands in the script or the task that a call names."""
    if call.place != LOCAL and call.compose_folder:  # a Compose service nearly always runs the project's own code
        twin = call.running(call.words)
        twin.place, twin.cwd, twin.interpreter = LOCAL, call.compose_folder, call.interpreter
        found = _opened_by(twin)
        for inner in found:
            moved(inner.context if isinstance(inner, Source) else inner, call.place)
        return found
    if call.words[:2] == ["node", "--run"]:
        call = call.running(["pnpm", "run", *call.words[2:]])
    is_file = call.interpreter or (call.words and "/" in call.words[0])
    if not (call.name in TASK_RUNNERS or is_file) or call.is_dry_run():
        return []
    from ..core.time_limit import TimeIsUp, time_limit

    module, function = TASK_RUNNERS.get(call.name, ("files", "started_by_file"))
    started_by_script = getattr(__import__(f"{__package__}.scripts.{module}", fromlist=[function]), function)
    try:
        with time_limit(MAX_SECONDS_A_FILE):
            return list(started_by_script(call))
    except (TooLarge, TimeIsUp):
        return []


def _script(call: Call, words: list[str]) -> Call:
    """The script that an interpreter is given, as a call."""
    script = call.running(words)
    script.interpreter = call.name if call.name != "." else "source"
    return script


def _wrapped_by(call: Call) -> list[Call | Source]:
    name = call.name
    if name in SHELLS or name in ("source", "."):
        return _shell(call)
    if name in ("pnpm", "yarn", "bun", "deno") and "".join(after_options(call.arguments, NPM)[:1]) in PACKAGE_VERBS:
        return []
    if name in ("rd", "rmdir", "del", "remove-item") and {"/s", "-recurse"} & {word.lower() for word in call.arguments}:
        return [call.running([CMDLET, *call.words])]
    if name in SPECIAL:
        return SPECIAL[name](call)
    if name in SCRIPT_OPTIONS:
        options, place = SCRIPT_OPTIONS[name]
        return [Source(moved(call.running([]), place), text) for text in call.values(*options)]
    for row in WRAPPERS.get(name, ()):
        if inner := wrapped(call, *row):
            if name == "python" or (name in ("uv", "poetry", "pdm", "pipenv") and inner.name.endswith(".py")):
                inner.interpreter = "python -m" if name == "python" else "python"
            is_one_string = len(inner.words) == 1 and " " in inner.words[0]
            return [Source(inner, inner.words[0]) if is_one_string else inner]
    if name in INTERPRETERS:
        return _interpreter(call)
    if name in WINDOWS_SHELLS and call.feeder and call.operands() in ([], ["-"]) and call.stdin is None:
        return _piped_in(call)
    if name in WINDOWS_SHELLS or name == CMDLET:
        from .cmdlets import started_on_windows

        return started_on_windows(call)
    return []


def _shell(call: Call) -> list[Call | Source]:
    operands = after_options(call.arguments, "-o -O --rcfile")
    options = call.running(call.words[: len(call.words) - len(operands)])
    context = call.running([])
    if options.has("-n"):  # a syntax check
        return []
    if options.has("-c"):
        return [Source(context, operands[0], arguments=operands[2:])] if operands else []
    if operands and not options.has("-s") and operands[0] != "/dev/stdin":
        return [_script(call, operands)]
    files = [word for operator, word in call.redirects if operator == "<" and is_known(word)]
    files += call.feeder.operands() if call.feeder and call.feeder.name == "cat" else []
    if files and call.stdin is None:
        return [_script(call, [file, *operands]) for file in files]
    context.stdin = context.feeder = None
    return [Source(context, call.stdin, arguments=operands)] if call.stdin else _piped_in(call)


def _interpreter(call: Call) -> list[Call | Source]:
    arguments = call.arguments[call.arguments[:1] in (["run"], ["eval"]) :]
    code_options = CODE_OPTIONS.get(call.name, ("-e", "-p", "--eval", "--print"))
    operands = after_options(
        arguments, " ".join(code_options) + " -r -W -X --require --import --loader --env-file --project --tsconfig"
    )
    own = call.running(call.words[: len(call.words) - len(operands)])
    code = own.values(*code_options)
    if call.name == "python" and not (code or operands) and own.values("-m"):
        return []
    if call.arguments[:1] == ["eval"]:
        code = operands[:1]
    elif not code and operands and "-" not in own.arguments:
        return [_script(call, operands[operands[0] == "watch" :] or operands)]
    elif not code:
        if call.stdin is None:
            return _piped_in(call)
        code = [call.stdin]
    if code and code[0][:1] == OUTPUT:
        return [call.running(code)]
    from .code import started_by_code

    return started_by_code(call, "\n".join(code), operands)


def _console(call: Call) -> list[Call | Source]:
    """A framework's console: an interpreter with the project's database at hand."""
    if CONSOLE_VERBS.isdisjoint(call.arguments):
        return []
    from .code import started_by_code

    code = "\n".join([*call.values("--command", "--execute"), *call.operands(), call.stdin or ""])
    return [call.running(["orm", *call.arguments]), *started_by_code(call, code, [])]


def _piped_in(call: Call) -> list[Call | Source]:
    """A program that arrives through a pipe is a call whose name is the mark of that output."""
    return [call.running([call.feeder.output_mark()])] if call.feeder else []


def _ssh(call: Call) -> list[Call | Source]:
    command = after_options(after_options(call.arguments, SSH)[1:], SSH)
    return [Source(moved(call.running([]), REMOTE), " ".join(command) or "sh")]


def _xargs(call: Call) -> list[Call | Source]:
    command = after_options(call.arguments, "-I -n -P -d -L -s -a -E -j --max-args --max-procs --delimiter")
    own = call.running(call.words[: len(call.words) - len(command)])
    if ":::" in command:  # GNU parallel
        command, items = command[: command.index(":::")], command[command.index(":::") + 1 :]
    elif call.stdin is not None:
        items = call.stdin.split()
    else:
        items = [(call.feeder or own).output_mark()]
    placeholder = (own.values("-I") or ["{}"])[0]
    if any(placeholder in word for word in command):
        inner = [call.running([word.replace(placeholder, item) for word in command]) for item in items]
    else:
        inner = [call.running(command + items)] if command else []
    for each in inner:
        each.stdin = each.feeder = None
    return [*inner]


def _find(call: Call) -> list[Call | Source]:
    found: list[Call | Source] = []
    command: list[str] | None = None
    for word in [*call.arguments, ";"]:
        if command is None:
            if word == "-delete":
                found.append(call.running(["rm", call.output_mark()]))
            elif word in ("-exec", "-execdir", "-ok", "-x", "-X", "--exec", "--exec-batch"):
                command = []
        elif word in (";", "+"):
            if call.name == "fd" and "{}" not in command:
                command.append("{}")
            found.append(call.running([word.replace("{}", call.output_mark()) for word in command]))
            command = None
        else:
            command.append(word)
    return found


def _joined(call: Call) -> list[Call | Source]:
    source = Source(call.running([]), " ".join(after_options(call.arguments, "-n --interval")))
    source.shares_shell = call.name == "eval"
    return [source]


def _trap(call: Call) -> list[Call | Source]:
    return [Source(call.running([]), text) for text in call.operands()[:1]]


def _each_quoted(call: Call) -> list[Call | Source]:
    managers = ("npm:", "pnpm:", "yarn:", "bun:")  # concurrently's short form of `npm run`
    texts = ["run-s " + text.partition(":")[2] if text.startswith(managers) else text for text in call.arguments]
    return [Source(call.running([]), text, is_guess=True) for text in texts if " " in text]


def _awk(call: Call) -> list[Call | Source]:
    pieces = [piece for argument in call.arguments for piece in argument.split('system("')[1:]]
    return [Source(call.running([]), piece.partition('"')[0], is_guess=True) for piece in pieces]


def _git(call: Call) -> list[Call | Source]:
    command = subcommand(call)
    if command.words[:2] == ["submodule", "foreach"]:
        text, sources = " ".join(after_options(command.words[2:], "")), []
        for folder in submodules_of(command) or [SOME + "submodule" + END]:
            sources.append(Source(call.running([]), text))
            sources[-1].context.cwd = folder
        return [*sources]
    if (alias := alias_of(call)) is None:
        return []
    from .scripts.reading import quoted

    context = call.running([])
    context.cwd = command.cwd
    text = alias[1:] if alias[0] == "!" else f"git {alias}"
    return [Source(context, f"{text} {quoted(command.arguments)}", is_guess=True)]


SPECIAL = {
    "ssh": _ssh,
    "xargs": _xargs,
    "parallel": _xargs,
    "find": _find,
    "fd": _find,
    "eval": _joined,
    "watch": _joined,
    "trap": _trap,
    "git": _git,
    "awk": _awk,
    "tmux": _each_quoted,
    "concurrently": _each_quoted,
    **dict.fromkeys(("manage.py", "django-admin", "django", "flask", "rails", "artisan"), _console),
}
