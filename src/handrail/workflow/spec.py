"""The short spec that steps 1 and 2 leave behind."""

from __future__ import annotations

import os

from ..core.files import digest, read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project
    from .feature import Feature

# A heading in either language counts, whichever the project uses.
REQUIREMENTS = {"en": "Requirements", "zh": "需求"}
DESIGN = {"en": "Design", "zh": "设计"}
ACCESS = {"en": "Access", "zh": "访问控制"}
RECORD = {"en": "Record", "zh": "记录"}
SHORTEST_SECTION_BYTES = 40  # a sentence, in English or in Chinese


def section(project: Project, feature: Feature, heading: dict[str, str]) -> str:
    """The text under every heading of a kind, subsections included; empty if it is too short to say anything."""
    lines: list[str] = []
    level, in_code = 0, False
    for line in map(str.strip, (read_text(os.path.join(project.root, feature.spec)) or "").splitlines()):
        in_code ^= line.startswith("```")
        depth = 0 if in_code else len(line) - len(line.lstrip("#"))
        if depth and (not level or depth <= level):
            level = depth if _names(line, depth, heading) else 0
        elif level:
            lines.append(line)
    said = "".join(line for line in lines if not line.startswith("#"))
    return "\n".join(filter(None, lines)) if len(said.encode()) >= SHORTEST_SECTION_BYTES else ""


def _names(line: str, depth: int, heading: dict[str, str]) -> bool:
    """`## API design` is a design. `# Design tools`, the spec's title, is not."""
    title = line.lower().strip("#*0123456789.、一二三:： \t")
    return any(word in title if depth == 2 else word == title for word in map(str.lower, heading.values()))


def design_mark(project: Project, feature: Feature) -> str:
    """What an approval is of: any change to the design needs a new one."""
    design = section(project, feature, DESIGN)
    return f"design {digest(design)}" if design else ""


def add_record(project: Project, feature: Feature, line: str) -> None:
    """Note a decision in the spec, where it is committed with the feature."""
    path = os.path.join(project.root, feature.spec)
    if (text := read_text(path)) is not None:
        heading = f"## {project.say(RECORD)}"
        opening = "" if text.endswith("\n") else "\n"
        if not text.rpartition("\n## ")[2].startswith(project.say(RECORD)):
            opening += f"\n{heading}\n\n"
        with open(path, "a", encoding="utf-8") as file:
            file.write(f"{opening}- {' '.join(line.split())}\n")
