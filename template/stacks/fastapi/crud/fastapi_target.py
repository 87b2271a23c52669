"""A FastAPI module for one table."""

from __future__ import annotations

from handrail.crud.target import Guided, Plan, Request

NO_TEMPLATE = {"en": "there is no template for {library}", "zh": "没有适用于 {library} 的模板"}


def plan(request: Request) -> Plan:
    raise Guided(request.project.say(NO_TEMPLATE, library=request.project.facts["persistence"]))
