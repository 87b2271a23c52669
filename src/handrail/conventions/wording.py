"""A fact's sentence. Each states what was counted; none tells the model what to do."""

from __future__ import annotations

import re
from collections.abc import Iterable

WORDS = {
    "count": (
        "{sentence} ({kept} of {total}, as in {example}).",
        "{sentence}（{total} 处中有 {kept} 处，例如 {example}）。",
    ),
    "commits": (
        "{sentence} ({kept} of {total} commits, as in {example}).",
        "{sentence}（{total} 次提交中有 {kept} 次，例如 {example}）。",
    ),
    "commits alone": ("{sentence} ({kept} of {total} commits).", "{sentence}（{total} 次提交中有 {kept} 次）。"),
    "inside": ("In {where}: ", "在 {where} 中，"),
    "outside": ("Outside {where}: ", "在 {where} 之外，"),
    "the rest": ("Outside the larger packages: ", "在较大的几个包之外，"),
    "comma": (", ", "、"),
    "or the like": ("{what} or the like", "{what} 等"),
    "or": (" or ", " 或 "),
    "handler": ("Handlers", "接口方法"),
    "replying handler": ("Handlers", "接口方法"),
    "writing handler": ("Handlers that write", "写操作的接口方法"),
    "replying writing handler": ("Handlers that write", "写操作的接口方法"),
    "handler file": ("Files with handlers", "含接口方法的文件"),
    "file": ("Files", "文件"),
    "class": ("Classes", "类"),
    "in": ("{who} in {where}", "{where} 中的{who}"),
    "named": ("{who} named {where}", "名为 {where} 的{who}"),
    "annotation": ("{who} carry {what}", "{who}带 {what}"),
    "comment": ("{who} have a Swagger comment with {what}", "{who}有带 {what} 的 Swagger 注释"),
    "keyword": ("{who} are declared {what}", "{who}声明为 {what}"),
    "option": ("{who} set {what} on their route", "{who}在路由上设置 {what}"),
    "returns": ("{who} return {what}", "{who}返回 {what}"),
    "uses": ("{who} use {what}", "{who}使用 {what}"),
    "permission": ("{who} check a permission, with {what}", "{who}用 {what} 校验权限"),
    "login": ("{who} know who is calling from {what}", "{who}通过 {what} 识别调用方"),
    "base": ("{who} extend {what}", "{who}继承 {what}"),
    "folder": ("{who} are in a folder named {what}", "{who}放在名为 {what} 的目录下"),
    "future-annotations": (
        "{who} open with `from __future__ import annotations`",
        "{who}开头有 `from __future__ import annotations`",
    ),
    "licence-header": ("{who} open with the licence header", "{who}开头都有版权声明"),
    "style": ("{who} are named in {what}", "{who}的命名风格是 {what}"),
    "marker": ("{what} sits in {where}", "{what} 写在 {where} 中"),
    "throws": ("{who} report a failure with {what}", "{who}用 {what} 报告失败"),
    "way": ("{title}: files use {what}", "{title}：使用 {what}"),
    "untitled way": ("Files use {what}", "使用 {what}"),
    "layer": ("{who} reach stored data through {what}", "{who}通过 {what} 访问数据"),
    "not": ("{sentence}, not {what}", "{sentence}，不用 {what}"),
    "services": ("services", "服务层"),
    "named layer": ("the {name} layer", " {name} 层"),
    "repositories": ("the data-access layer", "数据访问层"),
    "the database": ("queries of their own", "直接查询"),
    "from": ("{name} is imported from {what}", "{name} 从 {what} 导入"),
    "helpers": (
        "The most reused helpers, by the files that use each: {what}.",
        "复用最多的工具（括号内是使用它的文件数）：{what}。",
    ),
    "components": (
        "The most reused components, by the files that use each: {what}.",
        "复用最多的组件（括号内是使用它的文件数）：{what}。",
    ),
    "helper": ("{name} ({count}, {path})", "{name}（{count}，{path}）"),
    "places": (
        "Where most files of each kind are, and how many: {what}.",
        "各类文件的主要位置（括号内是那里的文件数）：{what}。",
    ),
    "added": ("A commit that adds {trigger} also changes {companion}", "新增 {trigger} 的提交也会改动 {companion}"),
    "changed": (
        "A commit that changes {trigger} also changes {companion}",
        "改动 {trigger} 的提交也会改动 {companion}",
    ),
    "twin": ("Each {trigger} has a {companion} of the same name", "每个 {trigger} 都有同名的 {companion}"),
    "ci": ("CI runs {what} ({example}).", "CI 会运行 {what}（{example}）。"),
    "coverage": ("Tests must cover {share}% of the code ({example}).", "测试覆盖率须达到 {share}%（{example}）。"),
}
# The ways to do a job that have a description for a name.
WAYS_IN_CHINESE = {
    "hand-written getters": "手写的 getter",
    "MyBatis mappers": "MyBatis 的 Mapper",
    "SQL in annotations": "写在注解里的 SQL",
    "raw SQL": "原生 SQL",
    "a configuration service": "配置服务",
    "Django settings": "Django 的 settings",
    "aliased imports": "路径别名导入",
    "relative imports from two folders up": "向上两级的相对导入",
    "absolute imports": "绝对导入",
    "relative imports": "相对导入",
    "wrapping helpers": "包装错误的函数",
    "coded errors": "带错误码的错误",
    "the Options API": "选项式 API",
    "the translation functions": "翻译函数",
    "components for buttons": "按钮组件",
    "components for inputs": "输入框组件",
    "components for selects": "下拉框组件",
    "components for tables": "表格组件",
    "MUI icons": "MUI 图标",
    "Ant Design icons": "Ant Design 图标",
}
SPACE_WITHIN_CHINESE = re.compile(r"((`+).*?\2)|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")  # code keeps its spaces


class Words:
    def __init__(self, language: str) -> None:
        self._column = int(language == "zh")

    def say(self, key: str, **values: object) -> str:
        return SPACE_WITHIN_CHINESE.sub(r"\1", self.pick(WORDS[key]).format(**values))

    def way(self, name: str) -> str:
        return self.pick((name, WAYS_IN_CHINESE.get(name, name)))

    def pick(self, pair: tuple[str, str]) -> str:
        return pair[self._column]

    def listed(self, names: Iterable[str], joint: str = "comma") -> str:
        return self.say(joint).join(map(code_span, names))


def code_span(text: str) -> str:
    """Someone's text as inline code on one line, whatever backticks it holds."""
    text = " ".join(text.strip().splitlines())
    fence = "`"
    while fence in text:
        fence += "`"
    padding = " " if "`" in text or text.endswith("!") else ""
    return f"{fence}{padding}{text}{padding}{fence}"
