"""Compiling generated modules in a throwaway copy of the repository, so that neither they nor their output stay."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ...core import git
from ...core.errors import Refusal
from ...core.project import Project
from ..repository import Repository

DEPENDENCIES = ("node_modules", "vendor", ".venv", "venv", "deps")
GENERATED = ("generated", "gen")
MAX_SECONDS = 1800
SHOWN_LINES = 30
NOT_CODE = "\n)]} this line is in no language {[(\n"

GUARDED = {
    "en": "The guard would stop this build command, so it was not run: {reason}",
    "zh": "守卫会拦截这条构建命令，因此没有运行：{reason}",
}
FAILED = {
    "en": "`{command}` failed with the sample modules in place:\n{output}",
    "zh": "加入样例模块后，`{command}` 失败：\n{output}",
}
BLIND = {
    "en": "`{command}` passes even when the sample modules' files, such as {path}, are broken, so it proves nothing. "
    "Give a command that compiles or imports them, with paths relative to the repository's root.",
    "zh": "即使样例模块的文件（如 {path}）有语法错误，`{command}` 也能通过，说明它没有检查这些文件。"
    "请换一条会编译或导入它们的命令，路径要相对于仓库根目录。",
}


def build_problem(project: Project, command: str, texts: Mapping[str, str], parts: Mapping[str, list[str]]) -> str:
    """Why the command does not show that the files compile, if it does not. `parts` has the new ones of them."""
    _require_guards_consent(project, command)
    with tempfile.TemporaryDirectory(prefix="handrail-build-") as folder:
        copy = Path(folder, Path(project.root).name).resolve()
        _copy_repository(Path(project.root), copy)
        _write(copy, texts)
        passed, output = _run(command, copy)
        if not passed:
            return project.say(FAILED, command=command, output=_telling_lines(output.replace(f"{copy}/", "")))
        for paths in filter(None, parts.values()):  # a back end's compiler says nothing about the pages
            _write(copy, {path: _broken(texts[path]) for path in paths})
            if _run(command, copy)[0]:
                return project.say(BLIND, command=command, path=paths[0])
            _write(copy, {path: texts[path] for path in paths})
        return ""


def _broken(text: str) -> str:
    """Text after the last tag of a component, or after `?>`, is no mistake."""
    return text.replace("</script>", f"{NOT_CODE}</script>").replace("?>", f"{NOT_CODE}?>") + NOT_CODE


def _require_guards_consent(project: Project, command: str) -> None:
    """The guard sees the command only as an argument of ours, so ask it here."""
    explain = [sys.executable, project.folder, "explain", "--json", "-"]
    done = subprocess.run(explain, cwd=project.root, input=command, capture_output=True, encoding="utf-8")
    verdict = json.loads(done.stdout or "{}")
    if verdict.get("decision") != "pass":
        raise Refusal(project.say(GUARDED, reason=verdict.get("message", done.stderr)))


def _copy_repository(root: Path, copy: Path) -> None:
    """Installed dependencies are linked. Ignored files such as .env come along; ignored folders are build output."""
    listed = git.run(str(root), "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory") or ""
    paths = {*(git.unignored_files(str(root)) or Repository.at(str(root)).paths), *listed.split("\0"), *DEPENDENCIES}
    linked = set()
    for path in sorted(paths):
        parts = Path(path).parts
        if not parts or parts[0] == ".claude":
            continue
        depth = next((at + 1 for at, name in enumerate(parts[:-1]) if name in DEPENDENCIES), len(parts))
        source, target = root.joinpath(*parts[:depth]), copy.joinpath(*parts[:depth])
        if source in linked or not source.exists():
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_file():
            shutil.copy(source, target)
        elif source.name in DEPENDENCIES:
            linked.add(source)
            target.symlink_to(source, target_is_directory=True)
        elif source.name in GENERATED or (source / ".git").exists():  # the latter is a submodule
            shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".git"))


def _write(copy: Path, texts: Mapping[str, str]) -> None:
    for path, text in texts.items():
        file = copy / path
        if file.resolve().is_relative_to(copy):  # never through a link, into the real dependencies
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode("utf-8", "surrogateescape"))


def _run(command: str, folder: Path) -> tuple[bool, str]:
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    try:
        done = subprocess.run(command, shell=True, cwd=folder, errors="replace", timeout=MAX_SECONDS, **streams)  # type: ignore[call-overload]
    except subprocess.TimeoutExpired as error:
        return False, str(error)
    return done.returncode == 0, done.stdout


def _telling_lines(output: str) -> str:
    output = re.sub(r"\x1b\[[\d;]*m", "", output)
    lines = list(dict.fromkeys(line[:300] for line in output.splitlines() if line.strip()))
    errors = [line for line in lines if "error" in line.lower()]
    is_traceback = any(line.startswith("Traceback") for line in lines)
    return "\n".join(
        lines[-SHOWN_LINES:] if len(lines) <= SHOWN_LINES or is_traceback or not errors else errors[:SHOWN_LINES]
    )
