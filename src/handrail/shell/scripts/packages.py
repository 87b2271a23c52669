"""The scripts of package.json, composer.json and deno.json, and the programs that run them."""

from __future__ import annotations

import os

from ...core import fastjson
from ...core.globs import name_fits
from ..prefixes import NPM, after_options
from .reading import nearest, quoted, task_sources, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..call import Call, Source

RUN_VERBS = ("run", "run-script", "rum", "urn", "task")
NPM_SHORTCUTS = {"t": "test", "tst": "test", "test": "test", "start": "start", "stop": "stop", "restart": "restart"}
INSTALL_VERBS = ("install", "i", "ci")
MANIFESTS = {"composer": ("composer.json",), "deno": ("deno.json", "package.json")}
FILTERS = ("--filter", "-F", "--workspace", "--scope")


def started_by_package_manager(call: Call) -> list[Source]:
    if call.name in ("run-s", "run-p", "npm-run-all", "npm-run-all2"):
        return [source for task in call.operands() for source in _matching(call, task.split())]
    end = call.arguments.index("--") if "--" in call.arguments else len(call.arguments)
    valued = NPM.replace(" -w ", " ") if call.name == "pnpm" else NPM  # pnpm's -w is the workspace's root
    words, wanted = after_options(call.arguments, f"{valued} --scope"), []
    if call.name == "yarn" and words[:1] == ["workspace"]:
        wanted, words = words[1:2], words[2:]
    elif call.name == "yarn" and words[:1] == ["workspaces"]:
        wanted, words = ["*"], after_options(words[1 + (words[1:2] == ["foreach"]) :], "--include --exclude")
    is_explicit = bool(words) and words[0] in RUN_VERBS
    words = after_options(words[1:], valued) if is_explicit else words
    # npm and the task runners read their own options up to `--`; the others pass on all that follows the script.
    reads_all = call.name in ("npm", "turbo", "lerna")
    own = call.running(call.words[: end + 1] if reads_all else call.words[: len(call.words) - len(words)])
    wanted += own.values(*FILTERS, *(["-w"] if call.name == "npm" else []))
    if not wanted and (call.name in ("turbo", "lerna") or own.has("-r", "--recursive", "--workspaces", "-ws")):
        wanted = ["*"]
    folder = call.path("".join(own.values("--prefix", "-C", "--dir", "--cwd", "--working-dir")[-1:]))
    if not words or not (path := nearest(call, folder, MANIFESTS.get(call.name, ("package.json",)))):
        return []
    names, arguments = words[:1], call.arguments[end + 1 :] if reads_all else words[1:]
    if call.name == "turbo":
        names = own.running(["turbo", *words[: len(words) - len(call.arguments[end:])]]).operands(valued)
    elif not is_explicit and words[0] in INSTALL_VERBS:
        names, arguments = [] if call.has("--ignore-scripts") else ["install", "prepare"], []
    elif not is_explicit and call.name == "npm":
        names = [NPM_SHORTCUTS.get(words[0], "")]
    elif not is_explicit and call.name == "bun" and words[0] in ("test", "build"):
        return []
    paths = _workspace_members(call, path, wanted) if wanted else [path]
    arguments = arguments[arguments[:1] == ["--"] :]
    return [source for path in paths for name in names for source in _script(call, path, name, arguments)]


def started_by_prisma(call: Call) -> list[Source]:
    """The project's seed script, which often empties the tables first."""
    path = (
        nearest(call, call.cwd, ("prisma.config.ts", "package.json")) if call.arguments[:2] == ["db", "seed"] else None
    )
    if not path:
        return []
    import re

    commands = re.findall(r"""\bseed"?: *["'`](.*?)["'`]""", (text_of(call, path) or "").rpartition('"prisma": {')[2])
    return task_sources(call, path, "prisma seed", os.path.dirname(path), commands[:1])


def _manifest(call: Call, path: str) -> dict[str, Any]:
    try:
        manifest = fastjson.loads(text_of(call, path) or "{}")
    except ValueError:
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _scripts(call: Call, path: str) -> dict[str, Any]:
    manifest = _manifest(call, path)
    scripts = manifest.get("scripts") or manifest.get("tasks")
    return scripts if isinstance(scripts, dict) else {}


def _script(call: Call, path: str, name: str, arguments: list[str]) -> list[Source]:
    scripts, sources = _scripts(call, path), []
    if not name or (name not in scripts and name != "install"):
        return []
    for step in (f"pre{name}", name, f"post{name}"):
        lines = scripts[step] if isinstance(scripts.get(step), list) else [scripts.get(step)]
        commands = [_without_composer_sign(line) for line in lines if isinstance(line, str)]
        commands = [f"{command} {quoted(arguments)}" if step == name else command for command in commands]
        sources += task_sources(call, path, step, os.path.dirname(path), commands)
    return sources


def _without_composer_sign(line: str) -> str:
    """Composer writes `@php` for the program and `@name` for another script."""
    if line[:1] != "@":
        return line
    return line[1:] if line.startswith(("@php ", "@composer ")) else f"composer run {line[1:]}"


def _matching(call: Call, words: list[str]) -> list[Source]:
    path = nearest(call, call.cwd, ("package.json",))
    if not (path and words):
        return []
    names = [name for name in _scripts(call, path) if name_fits(words[0], name)]
    return [source for name in names for source in _script(call, path, name, words[1:])]


def _workspace_members(call: Call, path: str, wanted: list[str]) -> list[str]:
    """The manifests of the workspace's packages that fit one of these names or folders."""
    from glob import escape, glob

    if listing := nearest(call, os.path.dirname(path), ("pnpm-workspace.yaml",)):
        from ...core.simple_yaml import read_yaml

        root, patterns = os.path.dirname(listing), read_yaml(text_of(call, listing) or "")
    else:
        root, patterns = os.path.dirname(path), _manifest(call, path).get("workspaces")
    patterns = patterns.get("packages") if isinstance(patterns, dict) else patterns
    folders = [str(pattern) for pattern in patterns] if isinstance(patterns, list) else []
    # `**` would walk through node_modules; packages lie at most two folders further down.
    folders = list(dict.fromkeys(folder.replace("**", depth) for folder in folders for depth in ("*", "*/*")))
    members = [call.path(found) for folder in folders for found in glob(f"{escape(root)}/{folder}/package.json")]
    wanted = [choice.replace("...", "").strip("{}^").removeprefix("./").rstrip("/") for choice in wanted]

    def is_wanted(member: str) -> bool:
        name, folder = str(_manifest(call, member).get("name")), os.path.dirname(member)[len(root) + 1 :]
        spellings = (name, name.rpartition("/")[2], folder)
        return any(choice[:1] == "!" or name_fits(choice, each) for choice in wanted for each in spellings)

    return [member for member in sorted(set(members)) if "/node_modules/" not in member and is_wanted(member)]
