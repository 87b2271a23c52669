"""The kinds of file that a path belongs to, each as a glob."""

from __future__ import annotations

import re

from .layers import folder_role

NAME_ENDING = re.compile(r"(?<=[a-z0-9])((?:[A-Z][a-z]+|[A-Z]{2,})(?:Impl)?)$|(?<=.)([._-][a-z]{2,})$")
NAMED_BY_FRAMEWORK = frozenset(
    [
        "route",
        "page",
        "layout",
        "models",
        "views",
        "urls",
        "admin",
        "serializers",
        "forms",
        "schemas",
        "schema",
        "service",
        "services",
        "router",
        "crud",
        "tasks",
        "handler",
        "controller",
        "repository",
    ]
)


def name_role(path: str) -> str:
    """Such as `*Controller.java`, `*.service.ts` or `route.ts`; empty if the name says nothing."""
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    if stem in NAMED_BY_FRAMEWORK:
        return f"{stem}.{suffix}"
    ending = NAME_ENDING.search(stem)
    return f"*{ending[0]}.{suffix}" if ending else ""


def roles_of(path: str) -> list[str]:
    return [role for role in (name_role(path), folder_role(path)) if role]


def subject_of(path: str) -> str:
    """What a file is about, by its name: `order` for `OrderMapper.xml`, `order.service.ts` and `OrderTest.java`."""
    stem = path.rpartition("/")[2].rpartition(".")[0]
    return re.sub(r"[\W_]", "", NAME_ENDING.sub("", stem)).lower()
