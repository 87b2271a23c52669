"""What each answer may be, how its choices are labelled, and what to say about a wrong one."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import yaml

from handrail.clients.wiring import WIRINGS

from ..facts import folder_of
from ..sources import PARTS, domains, languages, stacks

Text = dict[str, str]

LANGUAGES = tuple(languages())
PARTS_WITH_OTHER = ("backend", "web")
DATABASES = {"mysql": "MySQL / MariaDB", "postgresql": "PostgreSQL", "sqlite": "SQLite"}
# Each library's label, and the back ends for which the questionnaire offers it.
PERSISTENCE = {
    "mybatis-plus": ("MyBatis-Plus", ("spring", "ruoyi-plus")),
    "mybatis": ("MyBatis", ("spring",)),
    "jpa": ("Spring Data JPA", ("spring",)),
    "sqlalchemy": ("SQLAlchemy", ("fastapi",)),
    "sqlmodel": ("SQLModel", ("fastapi",)),
    "django": ("Django ORM", ("django",)),
    "typeorm": ("TypeORM", ("nestjs", "express")),
    "prisma": ("Prisma", ("nestjs", "express")),
    "sequelize": ("Sequelize", ("nestjs", "express")),
    "mongoose": ("Mongoose", ("nestjs", "express")),
    "gorm": ("GORM", ("go",)),
}
# The answers that are not text, each with an example.
STRUCTURED: dict[str, tuple[type, str]] = {
    "skills": (list, "[git-workflow, ui-pc]"),
    "clients": (list, "[claude, codex]"),
    "libraries": (list, "[pinia, lombok]"),
    "integrations": (list, "[payment-integration]"),
    "packs": (list, '["https://git.example.com/team/rules.git#main"]'),
    "package_managers": (dict, "{web: pnpm}"),
    "references": (dict, "{ui-pc: [src/views/Users.vue]}"),
}

OTHER = {"en": "Another one", "zh": "其他"}
NONE = {"en": "None", "zh": "无"}
GROUPS = {
    "backend": {"en": "Back end    ", "zh": "后端    "},
    "web": {"en": "Web         ", "zh": "Web 端  "},
    "mobile": {"en": "Mobile      ", "zh": "移动端  "},
    "integrations": {"en": "Integrations", "zh": "业务集成"},
    "quality": {"en": "Quality     ", "zh": "质量保障"},
    "engineering": {"en": "Engineering ", "zh": "工程管理"},
}

ONE_OF = {"en": "Use one of: {values}.", "zh": "请从以下取值中选择：{values}。"}
ANY_OF = {"en": "Use any of: {values}.", "zh": "可选：{values}。"}
UNKNOWN_SKILL = {
    "en": "There is no skill {skill}. Use any of: {values}.",
    "zh": "没有 {skill} 这个技能，可选：{values}。",
}
LIKE = {"en": "Write it like '{example}'.", "zh": "请写成类似 '{example}' 的形式。"}
TEXT = {"en": "Write it as text in quotes, or as ''.", "zh": "请写成带引号的文本，留空则写 ''。"}
NAME = {"en": "Type a name on one line, such as Shop.", "zh": "请输入一行名称，例如：商城。"}
FOLDER = {
    "en": "Type a folder inside the repository, such as backend or apps/web, or . for its root.",
    "zh": "请输入仓库内的目录，例如 backend 或 apps/web；根目录填 . 即可。",
}
PACKS = {
    "en": "List each pack's git address or folder. The last part of each names the pack, so no two may end alike.",
    "zh": "请列出各规则包的 git 地址或目录。地址的最后一段就是包名，不能重复。",
}
PACKAGE = {
    "en": "Type a package without spaces, such as com.example.shop, or nothing.",
    "zh": "请输入不含空格的包名，例如 com.example.shop，也可以留空。",
}


def labelled(name: str, backend: object, known: object, say: Callable[..., str]) -> dict[str, str]:
    """A question's values by label."""
    if name == "language":
        return {label: id for id, label in languages().items()}
    if name == "skills":
        return {f"{say(GROUPS[it['group']])} │ {say(it['title'])} ({id})": id for id, it in domains().items()}
    if name == "clients":
        return {wiring.title: id for id, wiring in WIRINGS.items()}
    if name == "persistence":
        usual = {label: id for id, (label, backends) in PERSISTENCE.items() if backend in backends or id == known}
        return {**usual, say(OTHER): "other", say(NONE): ""}
    labels = {**DATABASES, **{id: stack["label"] for id, stack in stacks().items()}}
    labels |= {"other": say(OTHER), "none": say(NONE)}
    return {labels[value]: value for value in _values(name)}


def parsed(name: str, value: Any) -> Any:
    """A `-d` value as Copier will read it."""
    if isinstance(value, tuple):  # from Copier's Python API
        return list(value)
    if name not in STRUCTURED:
        return value if value is None or isinstance(value, (list, dict)) else str(value)
    try:
        return yaml.safe_load(value) if isinstance(value, str) else value
    except yaml.YAMLError:
        return value


def problem(name: str, value: Any) -> Text | None:
    """What to type instead, if `value` will not do."""
    if values := _values(name):
        return None if value in values else _filled(ONE_OF, values=", ".join(each or '""' for each in values))
    if name in STRUCTURED:
        kind, example = STRUCTURED[name]
        groups = value.values() if name == "references" and isinstance(value, dict) else []
        if not isinstance(value, kind) or not all(isinstance(paths, list) for paths in groups):
            return _filled(LIKE, example=example)
    elif not isinstance(value, str):
        return TEXT
    return _RULES[name](value) if name in _RULES else None


def _values(name: str) -> list[str]:
    if name in PARTS:
        own = [id for id, stack in stacks().items() if stack["part"] == name]
        return [*own, *(["other"] if name in PARTS_WITH_OTHER else []), "none"]
    fixed = {
        "language": LANGUAGES,
        "database": (*DATABASES, "other", "none"),
        "persistence": (*PERSISTENCE, "other", ""),
    }
    return list(fixed.get(name, ()))


def _skills_problem(skills: list[Any]) -> Text | None:
    unknown = [skill for skill in skills if skill not in list(domains())]
    return _filled(UNKNOWN_SKILL, skill=unknown[0], values=", ".join(domains())) if unknown else None


def _clients_problem(clients: list[Any]) -> Text | None:
    return None if all(client in list(WIRINGS) for client in clients) else _filled(ANY_OF, values=", ".join(WIRINGS))


def pack_name(source: str) -> str:
    """The last part of a rule pack's address, which names its folder in the project."""
    return re.split(r"[/\\:]", source.partition("#")[0].rstrip("/\\").removesuffix(".git").rstrip("/\\"))[-1]


def _packs_problem(sources: list[Any]) -> Text | None:
    names = {pack_name(source).lower() for source in sources if isinstance(source, str)}
    return None if len(names) == len(sources) and all(re.fullmatch(r"\w[\w. -]*", name) for name in names) else PACKS


def _folder_problem(folder: str) -> Text | None:
    return FOLDER if re.search(r"^(/|~|\w:|\.\.(/|$)|\.(git|claude)(/|$))|[\n\0]", folder_of(folder)) else None


def _filled(text: Text, **values: object) -> Text:
    """A message with its values in place, and its braces safe from being filled again."""
    return {language: each.format(**values).replace("{", "{{").replace("}", "}}") for language, each in text.items()}


_RULES: dict[str, Callable[[Any], Text | None]] = {
    "project_name": lambda name: None if name.strip() and len(name.splitlines()) == 1 else NAME,
    "base_package": lambda package: PACKAGE if re.search(r"\s", package) else None,
    "skills": _skills_problem,
    "clients": _clients_problem,
    "packs": _packs_problem,
    **{f"{part}_dir": _folder_problem for part in PARTS},
}
