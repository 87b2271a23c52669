"""What a call does to files, as pairs of a kind and the word that names the file."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.call import Call

    Effects = list[tuple[str, str]]

SHOW, SEND = "show", "send"  # the content is printed; it is uploaded
REPLACE, EDIT, APPEND, EMPTY = "replace", "edit", "append", "empty"
DELETE, DELETE_TREE, MOVE, LOCK = "delete", "delete tree", "move", "lock"  # the last takes access away
WRITES = (REPLACE, EDIT, APPEND, EMPTY)

PRINTERS = """cat tac nl head tail less more bat batcat strings xxd od hexdump base64 uniq cut paste rev diff comm
    column tr fold pr vim vi nano view zcat envsubst pbcopy xclip"""
# Programs whose first operand is a pattern or a script, unless one of these options gives it.
SEARCHERS = {
    **dict.fromkeys(("grep", "egrep", "fgrep", "rg", "ag", "ack", "findstr", "sed", "gsed"), ("-e", "-f", "--regexp")),
    **dict.fromkeys(("awk", "gawk", "jq", "yq"), ("-f",)),
    **dict.fromkeys(("perl", "ruby"), ("-e", "-E")),
}
SEARCH_OPTIONS = "-e -f --regexp --expression --include --exclude --exclude-dir --glob --iglob --type"
VALUED = {"grep": " -A -B -C -m -d", "rg": " -A -B -C -m -g -t", "awk": " -F -v", "gawk": " -F -v -i", "perl": " -E"}
RSYNC_OPTIONS = "-e --rsh --exclude --include --exclude-from --filter --chmod"
ARCHIVES = (".tar", ".tgz", ".gz", ".xz", ".bz2", ".zst", ".zip")
PACKAGE_MANAGERS = ("npm", "bun")  # pnpm and yarn are read as wrappers, so theirs is the call `create`
STARTERS = ("vite", "vue", "create-vite", "create-vue")
UPLOAD_OPTIONS = ("-d", "--data", "--data-binary", "--data-urlencode", "--json", "-F", "--form")


def effects_of(call: Call) -> Effects:
    found: Effects = []
    for operator, word in call.redirects:
        if operator == "<":
            if call.name in PROGRAMS and call.name not in (*PACKAGE_MANAGERS, "git"):
                found.append((SHOW, word))
            elif call.name in ("nc", "ssh", "mail"):
                found.append((SEND, word))
        elif word.lower() not in ("/dev/null", "/dev/stdout", "/dev/stderr", "nul"):
            prints_nothing = call.words in ([], [":"], ["true"], ["cat", "/dev/null"], ["echo"], ["echo", ""])
            found.append((APPEND if operator == ">>" else EMPTY if prints_nothing else REPLACE, word))
    if call.name in PROGRAMS and not call.is_dry_run():
        found += PROGRAMS[call.name](call)
    # `sort f > f`: the shell empties the file before the program reads it.
    found += [(EMPTY, word) for operator, word in call.redirects if operator == ">" and (SHOW, word) in found]
    return [effect for effect in found if effect[1] not in ("", "-")]


def _each(kind: str, valued: str = "") -> Callable[[Call], Effects]:
    return lambda call: [(kind, word) for word in call.operands(valued)]


def _remove(call: Call) -> Effects:
    return _each(DELETE_TREE if call.has("-r", "-R", "--recursive") else DELETE)(call)


def _sort(call: Call) -> Effects:
    return _each(SHOW, "-o")(call) + [(EDIT, word) for word in call.values("-o")]


def _search(call: Call) -> Effects:
    name, options = call.name, SEARCHERS[call.name]
    operands = call.operands(SEARCH_OPTIONS + VALUED.get(name, ""))
    files = [word for word in operands if word not in ("", "e", "eval")]  # BSD's `sed -i ''`, and `yq eval`
    files = files if call.values(*options) or call.has("--expression") else files[1:]
    if name in ("grep", "rg") and not call.has("--files"):
        files += [glob for glob in call.values("--include", "--glob", "-g") if ".env" in glob and glob[0] != "!"]
    kind = EDIT if _is_in_place(call) else SHOW
    return [(kind, word) for word in files]


def _is_in_place(call: Call) -> bool:
    if call.name not in ("sed", "gsed", "perl", "ruby", "yq"):
        return "inplace" in call.arguments  # awk -i inplace
    names_library = ("--", "-I", "-r") if call.name == "ruby" else ("--", "-I", "-M")
    clusters = [word.partition(".")[0] for word in call.arguments if word[:1] == "-"]
    is_short = any("i" in cluster and not cluster.startswith(names_library) for cluster in clusters)
    return is_short or call.has("--in-place", "--inplace")


def _copy(call: Call) -> Effects:
    name = call.name
    is_network = name in ("rsync", "scp")
    operands = call.operands({"rsync": RSYNC_OPTIONS, "scp": "-i -P -o"}.get(name, "-t -m -o -g -S"))
    folders = [] if is_network else call.values("-t", "--target-directory")
    *sources, target = operands + folders or [""]
    if not sources or (name == "install" and call.has("-d")) or (name == "rsync" and call.has("-n")):
        return []
    if is_network and ":" in target[2:]:
        return [(SEND, word) for word in sources]
    moves = name == "mv" or call.has("--remove-source-files")
    found = [(DELETE_TREE if target == "/dev/null" else MOVE, word) for word in sources if moves]
    is_folder = folders or len(sources) > 1 or target.endswith("/") or os.path.isdir(call.path(target))
    for source in sources:
        inner = "" if name == "rsync" and source.endswith("/") else source.rstrip("/").rpartition("/")[2]
        written = f"{target.rstrip('/')}/{inner}" if is_folder and not call.has("-T") else target
        if not (call.has("-n", "--no-clobber") and os.path.lexists(call.path(written))):
            found.append((EMPTY if source == "/dev/null" else REPLACE, written))
    return found


def _archive(call: Call) -> Effects:
    removes = call.has("--remove-files") if call.name == "tar" else call.has("-m", "--move")
    sources = [word for word in call.operands("-C --exclude -x") if not word.endswith(ARCHIVES)]
    return [(DELETE_TREE, word) for word in sources if removes]


def _scaffold(call: Call) -> Effects:
    """Told to overwrite, the starters of Vite and Vue empty the folder first."""
    words = [word for word in call.words if word[:1] != "-"]
    starters = [index for index, word in enumerate(words[:3]) if word.partition("@")[0] in STARTERS]
    creates = call.name.startswith("create") or words[1:2] in (["create"], ["init"])
    if creates and starters and {"--overwrite", "--force"} & set(call.arguments):
        return [(DELETE_TREE, folder) for folder in words[starters[0] + 1 :][:1]]
    return []


def _truncate(call: Call) -> Effects:
    return _each(EMPTY if "0" in call.values("-s", "--size") else EDIT, "-s --size")(call)


def _tee(call: Call) -> Effects:
    return _each(APPEND if call.has("-a", "--append") else REPLACE)(call)


def _dd(call: Call) -> Effects:
    settings = dict(word.split("=", 1) for word in call.arguments if "=" in word)
    wipes = settings.get("if") in ("/dev/zero", "/dev/null", "/dev/urandom", "/dev/random")
    return [(EMPTY if wipes else REPLACE, settings["of"])] if "of" in settings else [(SHOW, settings.get("if", ""))]


def _transfer(call: Call) -> Effects:
    outputs = call.values("-o", "--output") if call.name == "curl" else call.values("-O", "--output-document")
    uploads = [value.partition("@")[2].partition(";")[0] for value in call.values(*UPLOAD_OPTIONS)]
    uploads += call.values("-T", "--upload-file", "--post-file")
    return [(REPLACE, word) for word in outputs if word != "/dev/null"] + [(SEND, word) for word in uploads]


def _change_mode(call: Call) -> Effects:
    takes_away = any(word in ("0", "000", "0000") or word.endswith(("-x", "-r", "-rx", "-rwx")) for word in call.words)
    return _each(LOCK)(call) if takes_away else []


def _openssl(call: Call) -> Effects:
    prints_key = call.arguments[:1] in (["rsa"], ["pkey"], ["ec"]) and not {"-pubout", "-out"} & set(call.arguments)
    return [(SHOW, word) for word in call.values("-in") if prints_key and "-check" not in call.arguments]


def _vercel(call: Call) -> Effects:
    operands = call.operands()
    return [(REPLACE, (operands[2:] or [".env.local"])[0])] if operands[:2] == ["env", "pull"] else []


PROGRAMS: dict[str, Callable[[Call], Effects]] = {
    **dict.fromkeys(PRINTERS.split(), _each(SHOW)),
    **dict.fromkeys(SEARCHERS, _search),
    **dict.fromkeys(("cp", "mv", "install", "ln", "rsync", "scp"), _copy),
    **dict.fromkeys(("rimraf", "del-cli", "premove", "srm", "trash", "trash-put"), _each(DELETE_TREE)),
    **dict.fromkeys(("curl", "wget"), _transfer),
    **dict.fromkeys(("tar", "zip"), _archive),
    **dict.fromkeys(("create-vite", "create-vue", "create", *PACKAGE_MANAGERS), _scaffold),
    "git": lambda call: _each(SHOW)(call)[1:] if call.arguments[:1] == ["diff"] and call.has("--no-index") else [],
    "sort": _sort,
    "rm": _remove,
    "unlink": _each(DELETE),
    "shred": _each(DELETE, "-n -s"),
    "truncate": _truncate,
    "tee": _tee,
    "sponge": _tee,
    "touch": _each(APPEND, "-d -t -r"),
    "dd": _dd,
    "openssl": _openssl,
    "vercel": _vercel,
    "chmod": _change_mode,
    "ssh-keygen": lambda call: [(REPLACE, word) for word in call.values("-f") if call.has("-t")],
}
