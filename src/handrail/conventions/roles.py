"""The kinds of file that a path belongs to, each as a glob."""

from __future__ import annotations

import re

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
LAYER_FOLDER = re.compile(
    r"(?:api|controller|handler|route|router|rest|endpoint|view|page|service|usecase|logic|biz|model|entity|entitie"
    r"|domain|dataobject|dto|vo|bo|schema|request|response|param|mapper|dao|repo|repository|repositorie|crud|querie"
    r"|store|hook|composable|component|migration|migrate|version|job|task|enum|exception|middleware)s?"
)


def name_role(path: str) -> str:
    """Such as `*Controller.java`, `*.service.ts` or `route.ts`; empty if the name says nothing."""
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    if stem in NAMED_BY_FRAMEWORK:
        return f"{stem}.{suffix}"
    ending = NAME_ENDING.search(stem)
    return f"*{ending[0]}.{suffix}" if ending else ""


def folder_role(path: str) -> str:
    """The innermost folder that is named for a layer, such as `**/api/**/*.js`; empty if there is none."""
    *folders, name = path.split("/")
    layer = next((folder for folder in reversed(folders) if LAYER_FOLDER.fullmatch(folder.lower())), "")
    return f"**/{layer}/**/*.{name.rpartition('.')[2]}" if layer else ""


def roles_of(path: str) -> list[str]:
    return [role for role in (name_role(path), folder_role(path)) if role]


def subject_of(path: str) -> str:
    """What a file is about, by its name: `order` for `OrderMapper.xml`, `order.service.ts` and `OrderTest.java`."""
    stem = path.rpartition("/")[2].rpartition(".")[0]
    return re.sub(r"[\W_]", "", NAME_ENDING.sub("", stem)).lower()
