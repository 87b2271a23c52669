"""The seven steps: what each asks for, and which of them a project has."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project, Text

CLARIFY, DESIGN, DATABASE, BACK_END, FRONT_END, VERIFY, DOCS = range(1, 8)
SKIPPABLE = (DATABASE, BACK_END, FRONT_END)


class Step:
    def __init__(self, title: Text, skills: str, task: Text) -> None:
        self.title = title
        self.skills = skills.split()
        self.task = task


STEPS = {
    CLARIFY: Step(
        {"en": "clarify", "zh": "澄清需求"},
        "brainstorm project-navigator",
        {
            "en": "Read the code that this feature touches. Ask the user only what would change the result, all in one "
            "message. Then write {spec} with a section `## Requirements`: who needs what, the business rules, what is "
            "out of scope, and how to tell that it works.",
            "zh": "先阅读与该功能相关的代码。只向用户询问会影响结果的问题，并一次问完。然后新建 {spec}，写一节 `## "
            "需求`："
            "谁要做什么、业务规则、不做什么、如何验收。",
        },
    ),
    DESIGN: Step(
        {"en": "design", "zh": "设计"},
        "architecture-design api-development",
        {
            "en": "Add a section `## Design` to {spec}, a page at most: the API (routes, inputs, errors), the modules "
            "and tables to add or change, and who is permitted to do what.",
            "zh": "在 {spec} 中增加一节 `## 设计`，不超过一页：接口（路由、入参、错误）、要新增或修改的模块和数据表、"
            "以及谁有权做什么。",
        },
    ),
    DATABASE: Step(
        {"en": "database", "zh": "数据库"},
        "database-ops",
        {
            "en": "Write the schema change the way this project migrates, with its keys and indexes, and with any "
            "dictionary, menu and permission rows. Do not apply it to a shared database.",
            "zh": "按本项目的迁移方式写出表结构变更，包括主键和索引，以及所需的字典、菜单和权限数据。"
            "不要在共用的数据库上执行。",
        },
    ),
    BACK_END: Step(
        {"en": "back end", "zh": "后端"},
        "crud-development api-development error-handler",
        {
            "en": "Build the API of the design, with its permissions and tests. For a new table, start from "
            "`handrail crud TABLE` and add the business rules.",
            "zh": "实现设计中的接口，连同权限和测试。如果是新表，先运行 `handrail crud 表名`，再补业务规则。",
        },
    ),
    FRONT_END: Step(
        {"en": "front end", "zh": "前端"},
        "ui-pc ui-mobile store-pc store-mobile",
        {
            "en": "Build the screens with the project's own components, each with its route or menu entry and its "
            "loading, empty and error states.",
            "zh": "用项目已有的组件实现页面，配好路由或菜单，并处理加载中、无数据和出错三种状态。",
        },
    ),
    VERIFY: Step(
        {"en": "verify", "zh": "验证"},
        "test-development",
        {
            "en": "See that each requirement has a test, then run `handrail dev verify`. It runs the project's tests "
            "and the checks itself. Mend what fails and run it again; never weaken a test to pass.",
            "zh": "确认每条需求都有测试，然后运行 `handrail dev verify`，它会亲自运行项目测试和检查规则。"
            "失败就修复后重跑，不要靠削弱测试来通过。",
        },
    ),
    DOCS: Step(
        {"en": "docs and progress", "zh": "文档与进度"},
        "git-workflow",
        {
            "en": "Bring {spec} and the affected docs in line with what was built. In {notes}, record the feature as "
            "done (`- [x]`) and what it leaves for later (`- [ ]`).",
            "zh": "让 {spec} 和相关文档与实际实现一致。在 {notes} 中把该功能记为已完成（`- [x]`），遗留事项记为 `- [ "
            "]`。",
        },
    ),
}


def present(project: Project) -> list[int]:
    """The steps that this project's stack has."""
    parts = project.facts.get("parts", {})
    lacks = {
        DATABASE: project.facts.get("database", "none") == "none",
        BACK_END: "backend" not in parts and bool(parts),  # with no part named, its code still needs a step
        FRONT_END: not {"web", "mobile"} & set(parts),
    }
    return [number for number in STEPS if not lacks.get(number)]
