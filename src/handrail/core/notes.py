"""The project's TODO and progress notes."""

from __future__ import annotations

import os

from .files import read_text

FOLDERS = ("", "doc", "docs")
NAMES = (
    "todo",
    "todos",
    "tasks",
    "backlog",
    "roadmap",
    "progress",
    "project_status",
    "project-status",
    "待办",
    "待办清单",
    "待办事项",
    "待办列表",
    "进度",
    "开发进度",
    "项目进度",
    "项目状态",
)
NEW_NOTES = ["docs/TODO.md", "docs/PROGRESS.md"]


def is_note(path: str) -> bool:
    folder, _, name = path.lower().rpartition("/")
    stem, extension = os.path.splitext(name)
    return folder in FOLDERS and stem in NAMES and extension in ("", ".md", ".txt")


def find(root: str) -> list[str]:
    """The notes that the project keeps, relative to its root."""
    top = os.listdir(root)
    folders = [name for name in top if name.lower() in FOLDERS and os.path.isdir(os.path.join(root, name))]
    paths = top + [f"{folder}/{name}" for folder in folders for name in os.listdir(os.path.join(root, folder))]
    return sorted(path for path in paths if is_note(path) and os.path.isfile(os.path.join(root, path)))


def items(root: str) -> tuple[list[str], list[str]]:
    """The open and the ticked boxes in all the notes."""
    boxes: dict[str, list[str]] = {"[ ]": [], "[x]": []}
    for path in find(root):
        in_code = False
        for line in (read_text(os.path.join(root, path)) or "").splitlines():
            in_code ^= line.lstrip().startswith(("```", "~~~"))
            bullet, _, item = line.expandtabs().strip().partition(" ")
            box, text = item.lstrip()[:3].lower(), item.lstrip()[3:]
            is_bullet = bullet in ("-", "*", "+") or bullet.rstrip(".)").isdigit()
            if is_bullet and not in_code and not text.startswith("("):  # `[x](…)` is a link
                boxes.get(box, []).append(text.strip())
    return boxes["[ ]"], boxes["[x]"]
