"""What a repository is built with, read from its files. Nothing in it is run, and only names and paths are kept."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..sources import PARTS, Data
from .commands import commands_of, manager_of
from .database import database_of
from .inventory import base_package_of, integrations_of, language_of, libraries_of, persistence_of, references_of
from .parts import Survey


@dataclass(frozen=True)
class Detection:
    answers: dict[str, str]  # backend, web, mobile and database
    evidence: dict[str, str]  # the file that showed each answer other than `none`
    notes: list[dict[str, str]]  # by language; `details` may add to them


def detect(root: Path) -> Detection:
    """The four stack answers, from a new look at the repository, which `details` then shares."""
    _survey.cache_clear()
    survey = _survey(root.resolve())
    best = {part: sightings[0] for part in PARTS if (sightings := survey.sightings[part])}
    answers = {part: best[part].stack if part in best else "none" for part in PARTS}
    evidence = {part: sighting.evidence for part, sighting in best.items()}
    answers["database"] = "none"
    if database := database_of(survey, best):
        answers["database"], evidence["database"] = database
    survey.tree.notes += survey.passed_over()
    return Detection(answers, evidence, survey.tree.notes)


def details(root: Path, answers: Mapping[str, Any]) -> Data:
    """The remaining answers, for the stacks that were chosen. A `<part>_dir` among the answers is respected."""
    survey = _survey(root.resolve())
    parts = survey.chosen(answers)
    backend = parts.get("backend")
    integrations = integrations_of(survey)
    return {
        **{f"{part}_dir": parts[part].folder if part in parts else "." for part in PARTS},
        "backend_language": language_of(backend) if backend else "",
        "persistence": persistence_of(backend) if backend else "",
        "base_package": base_package_of(backend) if backend else "",
        **commands_of(survey, parts),
        "package_managers": {name: manager for name, part in parts.items() if (manager := manager_of(part))},
        "libraries": libraries_of(parts),
        "integrations": integrations,
        "references": references_of(parts, integrations),
    }


_survey = lru_cache(maxsize=1)(Survey)
