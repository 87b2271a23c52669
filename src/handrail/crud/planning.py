"""Which templates a part gets: the team's, the built-in ones where they fit, or none."""

from __future__ import annotations

import re
import traceback
from argparse import Namespace
from pathlib import PurePosixPath
from typing import Any

from ..core.errors import Refusal
from ..core.project import Project
from . import fit, guidance
from .baseline import Baseline
from .entity import Entity
from .learned.modules import Modules
from .learned.rendering import Renderer
from .learned.template_set import INSTALLED, PARTS, TemplateSet, has_templates
from .notes import refuse_clash
from .repository import Repository
from .tables import Schema
from .target import Guided, Plan, Request, planner

MAX_EXAMPLES = 12

NO_TEMPLATE = {"en": "there is no built-in template for its stack ({stack})", "zh": "它的技术栈（{stack}）没有内置模板"}
BROKEN = {"en": "The {stack} generator failed at {place}: {cause}", "zh": "{stack} 生成器在 {place} 出错：{cause}"}
OTHER_CONTRACT = {
    "en": "the built-in pages call the built-in back end's API, and this back end has its own",
    "zh": "内置页面调用的是内置后端的接口，而本项目的后端有自己的接口约定",
}
UNVERIFIED = {
    "en": "the team's templates in {folder} have not been verified since they last changed",
    "zh": "{folder} 中的团队模板在最近一次修改后尚未验证",
}
TEMPLATES_GONE = {
    "en": "it was generated from the team's templates, and {folder} no longer has any for this part",
    "zh": "它原先由团队模板生成，而 {folder} 中已没有这部分的模板",
}
NO_MODULE_OPTION = {
    "en": "The team's templates put every module in the same place, so leave out --module.",
    "zh": "团队模板把所有模块放在同一位置，--module 不起作用，请去掉它。",
}
NO_NAME_OPTION = {
    "en": "The team's templates name every module after its table, so leave out --name.",
    "zh": "团队模板一律按表名命名模块，--name 不起作用，请去掉它。",
}
NOT_COMPILED = {
    "en": "These templates were accepted without a trial build. Compile the module before you rely on it.",
    "zh": "这些模板启用时没有经过试编译，请先编译该模块再使用。",
}
LEARN = {
    "en": "Next: `handrail crud learn` drafts templates from the repository's own code, once for all later tables.",
    "zh": "下一步：运行 `handrail crud learn`，根据仓库自己的代码起草模板；只需一次，之后的表都能直接生成。",
}
OR_BUILT_IN = {
    "en": " Only if the team wants the built-in shape beside its own, pass --built-in.",
    "zh": "只有团队确实想在自己的写法之外使用内置写法时，才加 --built-in。",
}
EXTEND = {
    "en": "Next: change the table, or extend the templates with `handrail crud learn`, or write this module by hand.",
    "zh": "下一步：调整表结构，或用 `handrail crud learn` 扩展模板，或手写这个模块。",
}
VERIFY_AGAIN = {"en": "Next: `handrail crud learn --verify`.", "zh": "下一步：运行 `handrail crud learn --verify`。"}


class Planner:
    def __init__(self, project: Project, schema: Schema, entity: Entity, baseline: Baseline, options: Namespace):
        self.project, self.schema, self.entity, self.baseline = project, schema, entity, baseline
        self.options = options
        self.repository = Repository.at(project.root).without(baseline.files)
        self.templates = TemplateSet.load(project, INSTALLED) if has_templates(project, INSTALLED) else None
        self._known = project.facts["parts"]
        self._learned_parts = self.templates.parts if self.templates else []
        names = [name for name in PARTS if name in self._known or name in self._learned_parts]
        # A stack that the installer did not recognise can still be learned.
        wanted = [name for name in PARTS if name in options.only] if options.only else names or ["backend"]
        wanted = [name for name in wanted if name in names] or wanted
        self.parts = {name: self._known.get(name, {}).get("stack", "other") for name in wanted}
        # A run without the back end gives the front ends the path that the back end chose last time.
        self.route = ("" if "backend" in self.parts else baseline.route) or f"/api/{entity.name.plural.kebab}"
        self._next_step = ""

    def plan(self, part: str) -> Plan:
        """A module that exists keeps the templates that made it."""
        was_learned = part in self.baseline.learned
        wants_learned = part in self._learned_parts and not self.options.built_in
        is_learned = wants_learned if self._is_first(part) else was_learned
        self._next_step = ""
        plan = self._learned(part) if is_learned else self._built_in(part)
        self.baseline.learned = [name for name in self.baseline.learned if name != part] + [part] * is_learned
        is_route_unknown = is_learned and part == next(iter(self.parts))  # the contract's default would be a guess
        self.route = plan.route or ("" if is_route_unknown else self.route)
        return plan

    def advice(self, part: str, guided: Guided) -> dict[str, Any]:
        """What to follow, and what to do next, for a part that was not generated."""
        if guided.examples is not None:
            return {"reason": str(guided), "examples": guided.examples, "next": self._next_step}
        modules, folder = Modules(self.repository, self.schema), self._request(part).folder
        found = ([path for path in module.paths if path.startswith(folder)] for module in modules.plainest)
        examples = next(filter(None, found), [])[:MAX_EXAMPLES]
        step = self._next_step or (self.project.say(LEARN) if examples else "")
        return {"reason": str(guided), "examples": examples, "next": step}

    def _learned(self, part: str) -> Plan:
        templates, baseline, say = self.templates, self.baseline, self.project.say
        if templates is None or part not in templates.parts:
            raise Guided(say(TEMPLATES_GONE, folder=INSTALLED))
        if not (proof := templates.proof):
            self._next_step = say(VERIFY_AGAIN)
            raise Guided(say(UNVERIFIED, folder=INSTALLED), [])
        if self.options.module and not templates.uses("module"):
            raise Refusal(say(NO_MODULE_OPTION), "NEED_INPUT")
        if self.options.name and not (templates.uses("name") or templates.uses("full_name")):
            raise Refusal(say(NO_NAME_OPTION), "NEED_INPUT")
        self._next_step = say(EXTEND)
        choices = {"name": baseline.name, "module": baseline.module}
        renderer = Renderer(templates, self.schema, self.repository, self.entity.table, baseline.remembered, **choices)
        renderer.require_fit(proof["kinds"])
        plan = renderer.plan(part, is_first=self._is_first(part))
        self._refuse_clashes(self._request(part), plan)
        plan.verify = proof["build"]
        plan.notes += [] if plan.verify or part != templates.parts[0] else [say(NOT_COMPILED)]
        return plan

    def _refuse_clashes(self, request: Request, plan: Plan) -> None:
        """A second class of one name, or a second handler of one route, compiles and then fails at start-up."""
        if not request.is_first or any(map(self.repository.exists, plan.files)):
            return
        for path in plan.files:
            name = path.rpartition("/")[2]
            if name.endswith((".java", ".kt")):
                refuse_clash(request, next(iter(self.repository.find(name)), ""), name.rpartition(".")[0])
        if plan.route and request.part == "backend":
            sources = {f"*{PurePosixPath(path).suffix}" for path in plan.files} - {"*", "*.sql"}
            serving = self.repository.search(rf"""["']{re.escape(plan.route)}/?["']""", *sources, under=request.folder)
            refuse_clash(request, next((path for path, _ in serving), ""), plan.route)

    def _built_in(self, part: str) -> Plan:
        request, say = self._request(part), self.project.say
        if part == "backend":
            guidance.require_no_own_generator(request)
        if (plan := planner(request.stack)) is None:
            self._next_step = say(LEARN)
            raise Guided(say(NO_TEMPLATE, stack=request.stack))
        if request.is_first:
            fit.require_versions(request)
            if not self.options.built_in:
                self._next_step = say(LEARN) + say(OR_BUILT_IN)
                fit.require_no_own_modules(request)
                if part != "backend" and self._has_own_back_end():
                    raise Guided(say(OTHER_CONTRACT))
                self._next_step = ""
        guidance.require_templates_fit(self.project, self.entity)
        try:
            return plan(request)
        except (Guided, Refusal):
            raise
        except Exception as error:  # teams edit templates and targets, so say where the mistake is
            frames = traceback.extract_tb(error.__traceback__)
            frame = next((each for each in reversed(frames) if "stacks" in each.filename), frames[-1])
            place = f"{self.project.relative(frame.filename) or frame.filename}:{frame.lineno}"
            raise Refusal(say(BROKEN, stack=request.stack, place=place, cause=repr(error))) from None

    def _has_own_back_end(self) -> bool:
        if "backend" in self.baseline.parts:
            return "backend" in self.baseline.learned
        if "backend" not in self._known:
            return "backend" in self._learned_parts
        request = self._request("backend")
        return planner(request.stack) is None or bool(fit.own_modules(request))

    def _is_first(self, part: str) -> bool:
        return not any(map(self.repository.exists, self.baseline.parts.get(part, ())))

    def _request(self, part: str) -> Request:
        known = self._known.get(part, {"dir": ".", "stack": "other"})
        return Request(
            self.project,
            self.repository,
            self.entity,
            self.schema.tables,
            part,
            known["stack"],
            "" if known["dir"] == "." else f"{known['dir']}/",
            self.route,
            self.baseline.module,
            self._is_first(part),
        )
