"""A rule against its own examples: each bad one must be stopped, and no good one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..checks import scope
from ..checks.checker import Checker
from ..checks.trees import ExampleTree, Tree
from ..core.globs import best_match
from ..core.project import Project
from ..rulebook.schema import EXAMPLES, compile_patterns

if TYPE_CHECKING:
    from ..rulebook.schema import Matcher, Rule

NO_EXAMPLES = {
    "en": 'it needs an example under "bad" and one under "good"',
    "zh": '"bad" 和 "good" 下各需要至少一个示例',
}
WRONG = {
    "bad": {"en": "bad example {number} is not stopped", "zh": "第 {number} 个 bad 示例没有被拦下"},
    "good": {"en": "good example {number} is stopped", "zh": "第 {number} 个 good 示例被拦下了"},
}
AS_FILE = {"en": " (tried as {path})", "zh": "（当作 {path} 检查）"}
IS_TEST = {
    "en": '; that is a test file, which is read only with "tests": "too"',
    "zh": '；这是测试文件，只有写上 "tests": "too" 才会检查',
}
NOT_READ = {
    "en": '; the rule does not read that path: see "files" (where ? and [] are plain characters) and checks.exclude',
    "zh": '；该规则不会读取这个路径，请检查 "files"（其中 ? 和 [] 只是普通字符）和 checks.exclude',
}
NO_UNIT = {
    "en": '; it holds no {each} that "where", "unless", "file_has" and "file_lacks" let through. Write the whole '
    "declaration, with its class or route",
    "zh": '；其中没有能通过 "where"、"unless"、"file_has"、"file_lacks" 的 {each}。'
    "请写出完整的声明，连同所在的类或路由",
}
NO_TEXT = {
    "en": "; no words were found in its markup. In JSX, write a whole expression, such as const A = () => <p>Hi</p>",
    "zh": "；没有在其标记中找到文字。JSX 请写出完整的表达式，例如 const A = () => <p>你好</p>",
}
IN_STRING = {
    "en": '; a match that starts inside a string or a comment needs "in": "strings" or "anywhere"',
    "zh": '；从字符串或注释内部开始的匹配需要写上 "in": "strings" 或 "anywhere"',
}


def lacks_examples(rule: Rule) -> bool:
    return any(kind not in form for form in _forms(rule) for kind in EXAMPLES)


def example_faults(project: Project, rule: Rule, tree: Tree) -> list[str]:
    try:
        compile_patterns(project.say, rule)
    except ValueError as error:
        return [str(error)]
    return [fault for form in _forms(rule) for fault in _faults(project, rule, form, tree)]


def _forms(rule: Rule) -> list[Matcher]:
    """What has examples. A rule that only names paths has nothing to try."""
    return [rule] if rule["kind"] == "command" else [one for one in rule["match"] if one["kind"] != "generated"]


def _faults(project: Project, rule: Rule, form: Matcher, tree: Tree) -> Iterator[str]:
    for kind in EXAMPLES:
        for number, written in enumerate(form.get(kind, []), 1):
            example = written if isinstance(written, dict) else {"text": written}
            stopped, hint = (_try_command if form is rule else _try_file)(project, rule, form, example, tree)
            if stopped != (kind == "bad"):
                yield project.say(WRONG[kind], number=number) + hint


def _try_command(project: Project, rule: Rule, form: Matcher, example: dict[str, Any], tree: Tree) -> tuple[bool, str]:
    from ..guard.team_rules import stops

    return stops(project, rule, example.get("text", ""), example.get("branch")), ""


def _try_file(project: Project, rule: Rule, form: Matcher, example: dict[str, Any], tree: Tree) -> tuple[bool, str]:
    path, text = example.get("path") or _path_for(form, tree), example.get("text", "") + "\n"
    checker = Checker(project, [{**rule, "match": [form]}])
    places = checker.places(path, text, ExampleTree(tree, {**example.get("with", {}), path: text}))
    stopped = any(place.breaks for _, _, place in places)
    hint = project.say(AS_FILE, path=path)
    if checker.faults:
        hint += f"; {checker.faults[0]}"
    elif not checker.covers(path):
        hint += project.say(IS_TEST if scope.is_test(path) and best_match(form["files"], path) else NOT_READ)
    elif form["kind"] == "every" and not places:
        hint += project.say(NO_UNIT, each=form["each"])
    elif form["kind"] == "text" and not places:
        hint += project.say(NO_TEXT)
    elif not places and "in" not in form and "pattern" in form and re.search(form["pattern"], text, re.MULTILINE):
        hint += project.say(IN_STRING)
    return stopped, hint


def _path_for(form: Matcher, tree: Tree) -> str:
    """A path of the kind that the first glob names: one that exists if it says no suffix, or else a made-up one."""
    first = next((glob for glob in form["files"] if not glob.startswith("!")), "*")
    while (chosen := re.sub(r"\{([^,{}]*)[^{}]*\}", r"\1", first)) != first:
        first = chosen
    made_up = (first + "*" * first.endswith("/")).removeprefix("/").replace("**/", "").replace("*", "x")
    folders = ("tests/", "") if form.get("tests") == "only" else ("", "src/")
    candidates = [folder + made_up for folder in folders] if "." in made_up.rpartition("/")[2] else []

    def is_read(path: str) -> bool:
        fits = scope.takes_kind(form, scope.kind_of(path)) and scope.takes(form, path)
        return fits and not scope.is_foreign(path)

    return next(filter(is_read, candidates), None) or next(filter(is_read, tree.matching(form["files"])), made_up)
