"""The `crud` section of handrail.json. The doctor reads it too, without crud's libraries."""

from __future__ import annotations

from typing import Any

from ..core.project import Project

TABLE_PREFIXES = ["b_", "biz_", "t_", "tb_", "tbl_"]


def crud_choices(project: Project) -> dict[str, Any]:
    return project.choices("crud", {"table_prefixes": TABLE_PREFIXES, "roles": {}})
