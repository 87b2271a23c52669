"""Rule packs: git repositories of rules and skills that several projects share. Their files are copied, never run."""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from handrail.core import files
from handrail.rulebook.files import faults_in

from ..sources import Data
from .answers import without_credentials
from .choices import pack_name
from .destination import Destination
from .shipment import File

FOLDER = ".claude/packs"
RULES = "rules.json"
LABEL = "commit:"  # without it, secret scanners take a commit for a key
MOST_FILES = 500
MOST_BYTES = 5_000_000
CLONE_SECONDS = 120
_SKILL_FILE = re.compile(r"skills/(?P<skill>[\w-]+)/.+")
_UNSAFE_NAME = re.compile(r"(^|/)(\.\.|\.git[^/]*)(/|$)|[\\:\x00-\x1f]", re.I)

UNREACHABLE = {
    "en": "Could not fetch the rule pack {source}: {cause}\nCheck its address and your access to it.",
    "zh": "无法获取规则包 {source}：{cause}\n请检查地址和访问权限。",
}
NO_SUCH_VERSION = {
    "en": "The rule pack {source} has no branch, tag or commit {version}. Correct what follows the #.",
    "zh": "规则包 {source} 中没有名为 {version} 的分支、标签或提交。请修正 # 之后的内容。",
}
EMPTY = {
    "en": "{source} is no rule pack: it has neither rules.json nor a skills folder at its top. Check its address.",
    "zh": "{source} 不是规则包：根目录下既没有 rules.json，也没有 skills 目录。请检查地址。",
}
TOO_LARGE = {
    "en": "The rule pack {source} has over {files} files or {megabytes} MB. Take out what is no rule or skill.",
    "zh": "规则包 {source} 超过了 {files} 个文件或 {megabytes} MB。请移除规则和技能之外的内容。",
}
NOT_A_FILE = {
    "en": "In the rule pack {source}, {path} is a link, a submodule or an unsafe name. Make it an ordinary file.",
    "zh": "规则包 {source} 中的 {path} 是链接、子模块或不安全的文件名。请改成普通文件。",
}
BROKEN = {
    "en": "The rule pack {source} has a mistake: {problem}\nCorrect it there, or name an earlier commit after a #.",
    "zh": "规则包 {source} 有错误：{problem}\n请在规则包中修正，或在 # 之后指定较早的提交。",
}


class Unreachable(Exception):
    """Carries git's complaint."""


class Pack(NamedTuple):
    commit: str
    files: dict[str, File]  # by path in the project
    earlier: dict[str, File]  # the same at the commit that the project has, for merging into edited files


class Packs:
    """The project's rule packs, fetched. One that is installed stays as it is while it cannot be reached."""

    def __init__(self, destination: Destination, sources: list[str]) -> None:
        self.files: dict[str, File] = {}
        self.earlier: dict[str, bytes] = {}
        self.pinned: Data = {}  # for the record
        self.unreachable: list[str] = []  # each with git's complaint
        self.frozen: list[str] = []  # the files of those
        for source in sources:
            self._add(destination, source)

    def _add(self, destination: Destination, source: str) -> None:
        stored = without_credentials(source)
        before = destination.record.packs.get(stored)
        try:
            pack = fetched(destination, source, before["commit"].removeprefix(LABEL) if before else "")
        except Unreachable as cause:
            if not before:
                raise destination.refusal(UNREACHABLE, source=stored, cause=cause) from None
            self.pinned[stored] = before
            self.unreachable.append(f"{stored}: {cause}")
            self.frozen += before["files"]
            self.files |= dict.fromkeys(before["files"], File(b""))
        else:
            self.pinned[stored] = {"commit": LABEL + pack.commit, "files": sorted(pack.files)}
            self.files |= pack.files
            self.earlier |= {path: file.content for path, file in pack.earlier.items()}


def fetched(destination: Destination, source: str, earlier_commit: str = "") -> Pack:
    """The pack at the branch, tag or commit after its `#`, or else at the head of its default branch."""
    address, _, version = source.partition("#")
    address = address.removeprefix("git+")
    local = destination.root / os.path.expanduser(address)
    shown = without_credentials(source)
    with tempfile.TemporaryDirectory() as clone:
        try:  # a bare clone checks nothing out, so no filter, hook or submodule runs
            _git(clone, "clone", "--quiet", "--bare", "--", str(local) if local.exists() else address, ".")
        except Unreachable as error:
            raise Unreachable(str(error).replace(address, without_credentials(address))) from None
        try:
            commit = _git(clone, "rev-parse", "--verify", "--end-of-options", f"{version or 'HEAD'}^{{commit}}")
        except Unreachable:
            raise destination.refusal(NO_SUCH_VERSION, source=shown, version=version or "HEAD") from None
        contents = dict(_contents(destination, shown, clone, commit.decode().strip()))
        try:
            earlier = dict(_contents(destination, shown, clone, earlier_commit)) if earlier_commit.isalnum() else {}
        except Unreachable:  # the pack's history was rewritten
            earlier = {}
    for path, file in contents.items():
        if problem := _problem_in(destination, path, file.content):
            raise destination.refusal(BROKEN, source=shown, problem=problem)
    now, before = ({_place_of(path, pack_name(source), it): it[path] for path in it} for it in (contents, earlier))
    return Pack(commit.decode().strip(), now, before)


def _contents(destination: Destination, source: str, clone: str, commit: str) -> Iterator[tuple[str, File]]:
    listing = os.fsdecode(_git(clone, "ls-tree", "-r", "-z", "--long", commit, "--", RULES, "skills"))
    rows = (row.partition("\t") for row in listing.split("\0"))
    entries = {path: fields.split() for fields, _, path in rows if path == RULES or _SKILL_FILE.fullmatch(path)}
    if not entries:
        raise destination.refusal(EMPTY, source=source)
    for path, (mode, *_) in entries.items():
        if not mode.startswith("100") or _UNSAFE_NAME.search(path):
            raise destination.refusal(NOT_A_FILE, source=source, path=path)
    if len(entries) > MOST_FILES or sum(int(size) for *_, size in entries.values()) > MOST_BYTES:
        raise destination.refusal(TOO_LARGE, source=source, files=MOST_FILES, megabytes=MOST_BYTES // 1_000_000)
    for path, (mode, _, blob, _) in entries.items():
        yield path, File(_git(clone, "cat-file", "blob", blob), executable=mode == "100755")


def _problem_in(destination: Destination, path: str, content: bytes) -> str:
    if path.endswith((".md", ".json")) and (line := files.line_not_in_utf8(content)):
        return files.NOT_UTF8.format(path=path, line=line)
    name = path.rpartition("/")[2]
    if name not in (RULES, "checks.json", "triggers.json"):
        return ""
    try:
        document = json.loads(files.decoded(content))
    except ValueError as error:
        return f"{path}: {error}"
    if not isinstance(document, dict):
        return f"{path}: expected a JSON object"
    return "" if name == "triggers.json" else "\n".join(faults_in(destination.say, document, path))


def _place_of(path: str, name: str, contents: dict[str, File]) -> str:
    """A whole skill goes where clients look for it. The rest stays apart from the project's own rules and team.md."""
    match = _SKILL_FILE.fullmatch(path)
    is_whole_skill = match and f"skills/{match['skill']}/SKILL.md" in contents and not path.endswith("/team.md")
    return f".claude/{path}" if is_whole_skill else f"{FOLDER}/{name}/{path}"


def _git(folder: str, *arguments: str) -> bytes:
    command = ["git", "-c", "protocol.ext.allow=never", "-c", "safe.bareRepository=all", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=CLONE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreachable(f"git > {CLONE_SECONDS} s") from None
    if done.returncode:
        raise Unreachable(files.decoded(done.stderr).strip())
    return done.stdout
