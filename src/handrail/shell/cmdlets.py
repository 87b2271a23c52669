"""PowerShell's cmdlets and cmd.exe's commands, restated as the POSIX calls that do the same."""

from __future__ import annotations

from .call import CMDLET, OUTPUT, Source, home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .call import Call

# A cmdlet's names, the program that stands for it, and its parameters in the order that they may be left unnamed.
CMDLETS = {
    "remove-item ri rm rmdir rd del erase": ("rm", "path*"),
    "get-childitem gci ls dir get-item gi": ("find", "path filter"),
    "get-content gc cat type": ("cat", "path*"),
    "select-string sls": ("grep", "pattern path*"),
    "set-content out-file tee-object tee export-csv": ("tee", "path value"),
    "add-content ac": ("tee -a", "path value"),
    "new-item ni": ("touch", "path"),
    "clear-content clc": ("truncate -s 0", "path*"),
    "copy-item cpi cp copy": ("cp", "path destination"),
    "move-item mi mv move": ("mv", "path destination"),
    "rename-item rni ren": ("mv", "path newname"),
    "set-location sl cd chdir": ("cd", "path"),
    "push-location pushd": ("pushd", "path"),
    "pop-location": ("popd", ""),
    "get-location gl": ("pwd", ""),
    "resolve-path": ("realpath", "path"),
    "write-output write-host": ("echo", "inputobject*"),
    "join-path": ("echo", "path childpath"),
    "invoke-webrequest iwr invoke-restmethod irm": ("curl", "uri"),
    "invoke-expression iex": ("powershell -command", "command"),
}
RESTATED = {name: row for names, row in CMDLETS.items() for name in names.split()}
SWITCHES = "recurse force whatif confirm append raw file directory nonewline passthru usebasicparsing quiet hidden"
OTHER_NAMES = {"literalpath": "path", "filepath": "path", "include": "filter", "fo": "force", "f": "force"}
OTHER_NAMES.update(rf="recurse", fr="recurse")
STATIC_METHODS = {
    "directory]::delete": ["rm", "-r"],
    "file]::delete": ["rm"],
    "file]::writealltext": ["tee"],
    "file]::readalltext": ["cat"],
}


def started_on_windows(call: Call) -> list[Call | Source]:
    if call.name == CMDLET:
        inner = call.running(_restated(call, call.arguments))
        return [inner] if inner.words else []
    for index, argument in enumerate(call.arguments):
        option, rest = argument.lower(), call.arguments[index + 1 :]
        if call.name == "cmd" and option.lstrip("/") in ("c", "k"):
            return [Source(call.running([]), " ".join(rest), "cmd")]
        if call.name != "cmd" and option.endswith(".ps1") and " " not in option:
            script = call.running([argument, *rest])
            script.interpreter = "powershell"
            return [script]
        if option in ("-e", "-ec", "-enc", "-encodedcommand"):
            return [call.running([call.running(["base64"]).output_mark()])]
        if call.name != "cmd" and (option in ("-c", "-command") or " " in option):
            text = argument if " " in option else " ".join(rest) or call.stdin
            if not text and call.feeder:
                text = call.feeder.output_mark()
            return [Source(call.running([]), text or "", "powershell")]
    return []


def _restated(call: Call, words: list[str]) -> list[str]:
    if not words:
        return []
    first = words[0].lower()
    for method, command in STATIC_METHODS.items():
        if first[:1] == "[" and (position := first.find(method)) >= 0:
            return [*command, *words[0][position + len(method) :].split()[:1]]
    if first[:1] == OUTPUT and any(printer.name == "new-object" for printer in call.printers_of(words[0])):
        return ["curl"] if "webclient" in str(call.printers_of(words[0])[0]).lower() else []
    if first not in RESTATED:
        is_value = call.captured and first[:1] != OUTPUT and (len(words) == 1 or "/" in first)
        return ["echo", *words] if is_value or (len(words) == 1 and (" " in first or "=" in first)) else words
    program, order = RESTATED[first]
    given = _parameters(words[1:], order.split())
    if "whatif" in given:
        return []
    paths = [home() + path[1:] if path[:1] == "~" else path for path in given.get("path", [])]
    if program in ("find", "cat") and paths and paths[0].lower().startswith("env:"):
        name = paths[0][len("env:") :].strip("/")
        return ["printenv", name] if name and "*" not in name else ["env"]
    if program == "grep" and not paths and call.feeder and call.feeder.name == "find":
        paths = [call.feeder.output_mark()]
    if program == "grep":
        return ["grep", "-iE", *(word for each in given.get("pattern", []) for word in ("-e", each)), *paths]
    if program == "find":
        tests = [word for name in given.get("filter", []) for word in ("-o", "-iname", name)][1:]
        return [
            "find",
            *(paths or ["."]),
            *([] if first in ("get-item", "gi") else ["-mindepth", "1"]),
            *([] if "recurse" in given else ["-maxdepth", "1"]),
            *tests,
        ]
    if program == "rm":
        if "filter" in given:
            paths = [f"{path}/**/{name}" for path in paths for name in given["filter"]]
        piped = [call.feeder.output_mark()] if call.feeder and not paths else []
        return ["rm", "-r" if "recurse" in given else "-f", "--", *paths, *piped]
    if program == "curl":
        options = {"outfile": "-o", "method": "-X", "infile": "-T"}
        return [
            "curl",
            *given.get("uri", []),
            *(w for key in options for v in given.get(key, []) for w in (options[key], v)),
        ]
    if first == "join-path":
        return ["echo", "/".join(paths + given.get("childpath", []))]
    if "newname" in given and paths:
        given["newname"] = [paths[0][: paths[0].rfind("/") + 1] + given["newname"][0]]
    if program == "touch":
        is_folder = "directory" in "".join(given.get("itemtype", [])).lower()
        program = "mkdir" if is_folder else "tee" if "force" in given or "value" in given else program
    call.stdin = " ".join(given["value"]) if "value" in given else call.stdin
    given["path"] = paths
    operands = [value for name in order.split() if name != "value" for value in given.get(name.rstrip("*"), [])]
    return [*program.split(), *(["-a"] if "append" in given else []), *operands]


def _parameters(words: list[str], order: list[str]) -> dict[str, list[str]]:
    """Values by parameter name. PowerShell accepts any start of a name, such as `-r` for `-Recurse`."""
    given: dict[str, list[str]] = {}
    known = [*SWITCHES.split(), *(name.rstrip("*") for name in order), "filter"]
    name = ""
    for word in words:
        if word.lower() in ("/s", "/q", "/f", "/y", "/d"):  # cmd.exe's switches
            given.setdefault("recurse" if word.lower() == "/s" else "force", [])
        elif word[:1] == "-" and word[1:2].isalpha():
            typed, colon, value = word[1:].lower().partition(":")
            name = OTHER_NAMES.get(typed) or next((each for each in known if each.startswith(typed)), typed)
            if value != "false":
                given.setdefault(name, [])
            name = "" if colon or name in SWITCHES.split() else name
        else:
            unnamed = next((each.rstrip("*") for each in order if each[-1] == "*" or each not in given), "")
            given.setdefault(name or unnamed, []).append(word)
            name = name if name in ("filter", "exclude") else ""  # these take a list
    return given
