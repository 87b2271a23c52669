"""A folder of the team's templates: its manifest, its files and the record that they passed verification."""

from __future__ import annotations

import hashlib
import json
import re
import shutil
from dataclasses import MISSING, dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar, get_args

from ...core.errors import Refusal
from ...core.files import read_object, read_text
from ...core.project import Project
from ..baseline import FOLDER
from ..entity import Role

T = TypeVar("T")
INSTALLED = f"{FOLDER}/templates"
# The client asks about every write under .claude/, and refuses it in an unattended run, so drafts are edited outside.
DRAFT = ".crud-draft"
MANIFEST, PROOF, TABLES = "module.yml", "verified.json", "tables.sql"
FORMAT = 1
PARTS = ("backend", "web", "mobile")
KEY_TYPES = ("auto long", "auto integer", "long", "integer", "text", "uuid", "composite")

UNREADABLE = {"en": "{path} is missing or is not valid YAML: {cause}", "zh": "{path} 不存在或不是合法的 YAML：{cause}"}
NEWER = {
    "en": "{path} is not of version {version}. Restore it from git, or update Handrail.",
    "zh": "{path} 的 version 不是 {version}。请从 git 恢复它，或升级 Handrail。",
}
UNKNOWN = {
    "en": "{path}: {word} is unknown here; use one of: {known}",
    "zh": "{path}：此处不能用 {word}，可用的有：{known}",
}
WRONG_TYPE = {"en": "{path}: {key} must be a {kind}", "zh": "{path}：{key} 的类型应为 {kind}"}
LACKING = {"en": "{path}: an entry lacks its {key}", "zh": "{path}：有一项缺少 {key}"}


@dataclass
class File:
    template: str
    path: str
    part: str = "backend"
    when: str = ""
    shared: bool = False


@dataclass
class Insertion:
    path: str
    text: str
    after: str = ""
    before: str = ""
    inline: bool = False
    sorted: bool = False
    part: str = "backend"
    when: str = ""


@dataclass
class Manifest:
    version: int
    example: str
    files: list[File]
    compare: str = ""
    generator: str = ""
    module: str = ""
    route: str = ""
    table_prefixes: list[str] = field(default_factory=list)
    singular_names: bool = True
    keys: list[str] = field(default_factory=lambda: list(KEY_TYPES[:1]))
    requires: list[str] = field(default_factory=list)
    handles: list[str] = field(default_factory=list)
    roles: dict[str, Role] = field(default_factory=dict)
    types: dict[str, dict[str, str]] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    registrations: list[Insertion] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    keep_words: list[str] = field(default_factory=list)


@dataclass
class TemplateSet:
    project: Project
    folder: str
    texts: dict[str, str]  # by path in the folder
    manifest: Manifest

    @classmethod
    def load(cls, project: Project, folder: str) -> TemplateSet:
        import yaml  # slow to import, and most runs have no such templates

        texts, path = texts_in(project, folder), f"{folder}/{MANIFEST}"
        try:
            written = yaml.safe_load(texts[MANIFEST])
        except (KeyError, yaml.YAMLError) as error:
            raise Refusal(project.say(UNREADABLE, path=path, cause=error)) from None
        if not isinstance(written, dict) or written.get("version") != FORMAT:
            raise Refusal(project.say(NEWER, path=path, version=FORMAT))
        manifest = _validated(project, path, written)
        listed = {MANIFEST, TABLES, *(file.template for file in manifest.files)}
        included = set(re.findall(r"""["']([^"'\n]+\.jinja)["']""", "\n".join(texts.values())))
        return cls(project, folder, {name: texts[name] for name in sorted((listed | included) & set(texts))}, manifest)

    @property
    def parts(self) -> list[str]:
        return [part for part in PARTS if any(file.part == part for file in self.manifest.files)]

    @property
    def checksum(self) -> str:
        return checksum_of(self.texts)

    @property
    def proof(self) -> dict[str, Any]:
        """What verification recorded, or nothing if the templates have changed since."""
        stored = read_object(str(Path(self.project.root, self.folder, PROOF)), [])
        return stored if stored.get("checksum") == self.checksum else {}

    def uses(self, variable: str) -> bool:
        return bool(re.search(rf"<%(?:(?!%>).)*(?<![\w.]){variable}\b", "\n".join(self.texts.values())))

    def install(self, build: str, kinds: dict[str, str]) -> None:
        """Record that these templates passed. A draft takes the place of the installed ones."""
        proof = {"version": FORMAT, "checksum": self.checksum, "build": build, "kinds": kinds}
        record = {PROOF: json.dumps(proof, ensure_ascii=False, indent=2) + "\n"}
        if self.folder == INSTALLED:
            write_files(self.project, INSTALLED, record)
            return
        place = Path(self.project.root, INSTALLED)
        earlier = list(place.rglob("*.jinja"))
        write_files(self.project, INSTALLED, self.texts | record)
        for file in earlier:
            if file.relative_to(place).as_posix() not in self.texts:
                file.unlink()
        shutil.rmtree(Path(self.project.root, DRAFT))


def has_templates(project: Project, folder: str) -> bool:
    return Path(project.root, folder, MANIFEST).is_file()


def texts_in(project: Project, folder: str) -> dict[str, str]:
    place = Path(project.root, folder)
    found = [*place.rglob("*.jinja"), *place.glob(MANIFEST), *place.glob(TABLES)]
    return {file.relative_to(place).as_posix(): read_text(str(file)) or "" for file in found}


def checksum_of(texts: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(texts, sort_keys=True).encode()).hexdigest()


def write_files(project: Project, folder: str, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        file = Path(project.root, folder, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())


def _validated(project: Project, path: str, written: dict[str, Any]) -> Manifest:
    def require_known(words: Any, known: Any) -> None:
        for word in words:
            if word not in known:
                raise Refusal(project.say(UNKNOWN, path=path, word=word, known=", ".join(known)))

    def require_type(key: str, value: object, kind: str) -> None:
        outer, _, inner = kind.removesuffix("]").partition("[")
        if type(value).__name__ != {"File": "dict", "Insertion": "dict", "Role": "str"}.get(outer, outer):
            raise Refusal(project.say(WRONG_TYPE, path=path, key=f"{key} ({value})", kind=outer.lower()))
        for each in value if isinstance(value, list) else value.values() if inner and isinstance(value, dict) else ():
            require_type(key, each, inner.removeprefix("str, "))

    def record(kind: type[T], given: Any) -> T:
        known = {each.name: each for each in fields(kind)}  # type: ignore[arg-type]
        given = {key: value for key, value in given.items() if value is not None}
        require_known(given, list(known))
        for key, each in known.items():
            if key in given:
                require_type(key, given[key], str(each.type))
            elif each.default is MISSING and each.default_factory is MISSING:
                raise Refusal(project.say(LACKING, path=path, key=key))
        return kind(**given)

    manifest = record(Manifest, written)
    manifest.files = [record(File, each) for each in manifest.files]
    manifest.registrations = [record(Insertion, each) for each in manifest.registrations]
    require_known([*(each.part for each in manifest.files), *(each.part for each in manifest.registrations)], PARTS)
    require_known(manifest.keys or ["[]"], KEY_TYPES)
    require_known(manifest.roles.values(), [role for role in get_args(Role) if role != "key"])
    return manifest
