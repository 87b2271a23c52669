"""What changed in Handrail since a project's last update, from the changelog."""

from __future__ import annotations

import re

from handrail.core import files, git

from ..sources import TEMPLATE

MOST_ITEMS = 30

MORE = {"en": "… and {count} more in Handrail's {name}.", "zh": "……另有 {count} 条，见 Handrail 的 {name}。"}

_HEADING_OR_ITEM = re.compile(r"^(?:### (.*)|- (.*(?:\n +\S.*)*))", re.M)


def changelog_name(language: str) -> str:
    translated = f"CHANGELOG.{language}.md"
    return translated if (TEMPLATE.parent / translated).exists() else "CHANGELOG.md"


def items_since(commit: str, language: str) -> list[tuple[str, str]]:
    """Each list item that the changelog lacked at `commit`, after its `###` heading."""
    checkout, name = str(TEMPLATE.parent), changelog_name(language)
    text = files.read_text(f"{checkout}/{name}") or ""
    if git.run(checkout, "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}") is None:
        return []
    earlier = git.run(checkout, "show", "--end-of-options", f"{commit}:{name}")
    if earlier is None:  # the file is newer than the project, so only its latest release is surely news
        text = "".join(re.split(r"(?m)^## ", text)[1:2])
    known = {item for _, item in _items(earlier or "")}
    return [(heading, item) for heading, item in _items(text) if item not in known]


def _items(text: str) -> list[tuple[str, str]]:
    found, heading = [], ""
    for title, item in _HEADING_OR_ITEM.findall(text):
        heading = title.strip() or heading
        if item:
            found.append((heading, " ".join(item.split())))
    return found
