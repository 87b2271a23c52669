"""Which step a file belongs to."""

from __future__ import annotations

import os

from ..core.file_kinds import SCHEMA, SCREENS, is_document, is_test
from ..core.globs import best_match
from .steps import BACK_END, DATABASE, DESIGN, DOCS, FRONT_END, present

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

SCRIPTS = ["*.{ts,js,mjs,mts}"]
# Most ORMs derive the migration from the model, so models and first rows may be written in the database step.
MODELS = [
    "**/{model,models,entity,entities,schema,db,database,seed,seeds,seeders,fixtures}/**",
    "**/{domain,dataobject,po,pojo}/*.{java,kt}",
    "{models.*,model.*,schema.*,seed*.*,*_model.*,*.entity.*,*.model.*,*.schema.*,*Entity.{java,kt}}",
    f"!{SCREENS}",
]
# No migration runs without these, but none of them shows that a step was done.
SETUP = [
    "*.{toml,json,yml,yaml,ini,cfg,conf,properties,lock,mod,sum,txt,gradle,gradle.kts}",
    "{.*,pom.xml,Dockerfile*,Makefile,Gemfile,*.config.{js,ts,mjs}}",
    "{__init__,apps,manage,*settings}.py",
    "{config,db,database,data-source}.{py,go,ts,js}",
    "**/{settings/*.py,initialize/*.go}",
]


def earliest_step(project: Project, path: str) -> int:
    """The step from which a file may be edited."""
    if is_document(path):
        return DOCS
    own = work_of(project, path) if _parts_holding(project, path) else []
    return own[0] if own else next(number for number in present(project) if number > DESIGN)


def work_of(project: Project, path: str) -> list[int]:
    """The building steps for which a change to the file is evidence, earliest first."""
    if is_document(path) or is_test(path):
        return []
    here = present(project)
    if DATABASE in here and best_match(SCHEMA, path) and not path.endswith("__init__.py"):
        return [DATABASE]
    if best_match(SETUP, path):
        return []
    sides = _sides_of(project, path)
    keeps_data = BACK_END in sides or BACK_END not in here  # as a Next.js application does
    return [number for number in [DATABASE] * (keeps_data and best_match(MODELS, path) > 0) + sides if number in here]


def _sides_of(project: Project, path: str) -> list[int]:
    """Back end or front end; both, where neither the folder nor the kind of file tells."""
    holding = _parts_holding(project, path)
    if "backend" not in holding:
        return [FRONT_END] if holding else [BACK_END, FRONT_END]
    if FRONT_END not in present(project) or (len(holding) == 1 and holding["backend"]):
        return [BACK_END]
    if best_match([SCREENS], path):
        return [FRONT_END]
    if len(holding) > 1 and best_match(SCRIPTS, path):
        shares_scripts = project.facts["parts"]["backend"]["language"] in ("javascript", "typescript")
        return [BACK_END, FRONT_END] if shares_scripts else [FRONT_END]
    return [BACK_END, FRONT_END] if best_match(["*.{html,erb,ejs,jsp,ftl,tmpl}"], path) else [BACK_END]


def _parts_holding(project: Project, path: str) -> dict[str, str]:
    """The innermost parts that a path lies in, each with its folder."""
    parts = project.facts.get("parts", {})
    folders = {name: os.path.join(os.path.normpath(part["dir"]), "").removeprefix("./") for name, part in parts.items()}
    holding = {name: folder for name, folder in folders.items() if path.lower().startswith(folder.lower())}
    return {name: folder for name, folder in holding.items() if folder == max(holding.values(), key=len)}
