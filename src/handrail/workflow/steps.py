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
        "project-navigator",
        {
            "en": "Read the code that this feature touches. If open questions would change the result, ask them all in "
            "one message. Then write {spec} with a section `## Requirements`: who needs what, the business rules, "
            "what is out of scope, and how to tell that it works.",
            "zh": "先阅读与该功能相关的代码。只向用户询问会影响结果的问题，并一次问完。然后新建 {spec}，写一节 `## "
            "需求`："
            "谁要做什么、业务规则、不做什么、如何验收。",
        },
    ),
    DESIGN: Step(
        {"en": "design", "zh": "设计"},
        "architecture-design api-development",
        {
            "en": "Add a section `## Design` to {spec}, a page at most: the existing code that the feature is modelled "
            "on, the routes, modules and tables to add or change, and who may call each route and what enforces that.",
            "zh": "在 {spec} 中增加一节 `## 设计`，不超过一页：参照的现有代码、要新增或修改的路由、模块和数据表，"
            "以及每个路由谁可以调用、靠什么来保证。",
        },
    ),
    DATABASE: Step(
        {"en": "database", "zh": "数据库"},
        "database-ops",
        {
            "en": "Write the change to the schema the way this project does. If it keeps dictionaries, menus or "
            "permissions as rows, those of this feature belong here too, even when no table changes. Do not apply "
            "any of it to a shared database.",
            "zh": "按本项目的方式写出表结构变更。如果本项目把字典、菜单或权限存为数据，"
            "本功能所需的这些数据也在这一步写，即使表结构不变。不要在共用的数据库上执行。",
        },
    ),
    BACK_END: Step(
        {"en": "back end", "zh": "后端"},
        "crud-development api-development error-handler",
        {
            "en": "Build the back end of the design the way its neighbours are built, with the permissions that it "
            "names. For a new table that needs the usual list, add, edit and delete, start from `handrail crud TABLE`.",
            "zh": "参照同类代码的写法实现设计中的后端，并落实设计里的权限。如果是需要常规增删改查的新表，"
            "先运行 `handrail crud 表名`。",
        },
    ),
    FRONT_END: Step(
        {"en": "front end", "zh": "前端"},
        "ui-pc ui-mobile store-pc store-mobile",
        {
            "en": "Build the screens the way the project's similar screens are built, and make each reachable as "
            "those are.",
            "zh": "参照项目中同类页面的写法实现页面，并用同样的方式配好入口。",
        },
    ),
    VERIFY: Step(
        {"en": "verify", "zh": "验证"},
        "test-development",
        {
            "en": "Test the requirements as this project tests such code. `handrail dev next` then asks for what is "
            "left: how each new handler is protected, a review, and `handrail dev verify`, which runs the project's "
            "tests and the checks. Never weaken a test to pass.",
            "zh": "按本项目测试同类代码的方式测试各条需求。之后 `handrail dev next` 会逐项要求剩下的事：每个新接口如何"
            "受到保护、一次审查，以及运行项目测试和检查规则的 `handrail dev verify`。不要靠削弱测试来通过。",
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
