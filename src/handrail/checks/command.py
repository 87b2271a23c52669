"""`handrail check`."""

from __future__ import annotations

import os

from ..core import git
from ..core.errors import Refusal
from ..core.fastjson import dumps
from ..core.skills import Catalog
from . import report
from .changes import Change, change_since, everything, excuse_history
from .checker import Checker, Finding
from .parallel import findings_on_all_cores
from .scope import is_foreign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

FORMATS = ("--json", "--github", "--sarif", "--gitlab")
SWITCHES = ("--all", "--staged", "--branch-rules", "--rules", "--help", "-h", *FORMATS)
WITH_VALUE = ("--since", "--in")
RIVALS = (("--all", "--staged", "--since"), FORMATS)
GOVERNED_FILES_READ, GOVERNED_FILES_SHOWN = 200, 3

HELP = {
    "en": """Usage: handrail check [PATH...] [--all | --staged | --since REF] [--json | --github | --sarif | --gitlab]
       handrail check --rules [ID...]

Reports what your uncommitted changes add. Exits 1 on an error, and 2 if a rule could not be run.
  PATH            only these files and folders
  --all           old lines too
  --staged        what is staged, for a pre-commit hook
  --since REF     everything since this branch left REF, judged by REF's rules, for CI
  --branch-rules  with --since, judge by this branch's own rules
  --in FOLDER     check another checkout, so that none of its code is run
  --json          for programs
  --github        as GitHub Actions annotations
  --sarif         as SARIF 2.1.0
  --gitlab        as a GitLab code quality report
  --rules         list the rules in force, or show some with their examples""",
    "zh": """用法：handrail check [路径...] [--all | --staged | --since 引用] [--json | --github | --sarif | --gitlab]
      handrail check --rules [规则 ID...]

报告未提交的改动带来的问题。有错误时退出码为 1，有规则无法运行时为 2。
  路径            只检查这些文件和目录
  --all           连同旧代码一起检查
  --staged        检查暂存区，用于 pre-commit 钩子
  --since 引用    按该引用的规则，检查本分支从它分出以来的改动，用于 CI
  --branch-rules  与 --since 连用，改按本分支自己的规则检查
  --in 目录       检查另一个工作目录，不运行其中的任何代码
  --json          输出 JSON
  --github        输出 GitHub Actions 注解
  --sarif         输出 SARIF 2.1.0
  --gitlab        输出 GitLab 代码质量报告
  --rules         列出生效的规则，或查看指定规则及其示例""",
}
BAD_OPTION = {
    "en": "{option} is unknown or lacks its value. See `handrail check --help`.",
    "zh": "选项 {option} 不存在或缺少取值，请查看 `handrail check --help`。",
}
ONLY_ONE = {"en": "Use only one of {options}.", "zh": "{options} 只能选用一个。"}
NO_PATH = {"en": "There is no {path} in this project.", "zh": "本项目中没有 {path}。"}
NO_RULE = {
    "en": "No rule {id} is in force. `handrail check --rules` lists them.",
    "zh": "没有名为 {id} 的生效规则，可用 `handrail check --rules` 查看全部。",
}
COUNTS = {"en": "Errors: {errors}, warnings: {warnings}.", "zh": "错误 {errors} 个，警告 {warnings} 个。"}
CHANGED = {"en": "Changed files: {count}.", "zh": "改动的文件 {count} 个。"}
UNCHANGED = {
    "en": "No source file has changed; --all checks old lines too.",
    "zh": "源文件没有改动；加 --all 可连同旧代码一起检查。",
}
WHOLE = {"en": "Files, old lines included: {count}.", "zh": "文件 {count} 个（含旧代码）。"}
NO_COMMIT = {
    "en": "Git has no commit to compare with, so every line counts as new.",
    "zh": "Git 中没有可供比较的提交，因此所有代码都按新增处理。",
}
INCOMPLETE = {"en": "Some rules could not be run.", "zh": "有规则未能运行。"}
SILENCING = {
    "en": "Where a finding is wrong, say why in a comment on or above its line: `handrail-ignore RULE: reason`.",
    "zh": "如属误报，请在该行或上一行用注释写明理由：`handrail-ignore 规则: 理由`。",
}
NOTICES = {"en": "For whoever approves this change:", "zh": "请审批这次改动的人留意："}
GOVERNING = {"en": "Skills that govern the changed files:", "zh": "管辖这些改动文件的技能："}
EXAMPLES = {"bad": {"en": "Fails:", "zh": "不通过："}, "good": {"en": "Passes:", "zh": "通过："}}


def main(project: Project, arguments: list[str]) -> int:
    options, names = _parsed(project, arguments)
    if "--help" in options or "-h" in options:
        print(project.say(HELP))
        return 0
    if "--rules" in options:
        return _show_rules(Checker(project), names, "--json" in options)
    paths = _paths(project, options, names)
    if "--in" in options:
        project.root = os.path.abspath(options["--in"])
    since = options.get("--since")
    change = everything(project) if "--all" in options else change_since(project, since, "--staged" in options)
    if not since:
        return _check(project, Checker(project), change, paths, options, [])
    from .base import notices, with_rules_of

    with with_rules_of(project, None if "--branch-rules" in options else since) as judge:
        checker = Checker(judge)
        return _check(project, checker, change, paths, options, notices(checker, change))


def _check(
    project: Project,
    checker: Checker,
    change: Change,
    paths: list[str],
    options: dict[str, str],
    notices: list[Finding],
) -> int:
    whole = "--all" in options
    prefixes = tuple("" if path == "." else f"{path}/" for path in paths)
    wanted = (path for path in change.files if f"{path}/".startswith(prefixes))
    change.files = {path: change.files[path] for path in wanted if not is_foreign(path) or checker.covers(path)}
    findings = findings_on_all_cores(checker, change)
    if whole:
        excuse_history(checker, findings)
    code = 1 if any(finding.severity == "error" for finding in findings) else 2 if checker.faults else 0
    status = "ERROR" if code else "READY"
    skills = {} if whole else _governing(project, list(change.files))
    if "--json" in options:
        answer = {"status": status, "findings": report.for_programs(findings), "skills": skills}
        problems = list(dict.fromkeys(project.problems))
        print(dumps({**answer, "notices": report.for_programs(notices), "problems": problems}))
        return code
    prefix = (git.run(project.root, "rev-parse", "--show-prefix") or "")[:-1] if options.keys() & FORMATS else ""
    if options.keys() & {"--sarif", "--gitlab"}:
        document = report.for_sarif if "--sarif" in options else report.for_gitlab
        print(dumps(document(findings + notices, prefix)))
        return code
    paragraphs = [f"{status} {_summary(checker, change, findings, whole)}"]
    if "--github" in options:
        paragraphs.append(report.for_github(findings + notices, prefix))
    if findings:
        paragraphs += (report.for_people(project, findings), project.say(SILENCING))
    if notices:
        rows = (f"  {notice.path}:{notice.line}: {notice.reason}" for notice in notices)
        paragraphs.append("\n".join([project.say(NOTICES), *rows]))
    if skills:
        rows = (f"  {skill}: {_shortened(paths)}" for skill, paths in skills.items())
        paragraphs.append("\n".join([project.say(GOVERNING), *rows]))
    print("\n\n".join(filter(None, paragraphs)))
    return code


def _parsed(project: Project, arguments: list[str]) -> tuple[dict[str, str], list[str]]:
    options: dict[str, str] = {}
    names: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        option, _, value = argument.partition("=")
        if argument == "--":
            names += rest
        elif argument in SWITCHES:
            options[argument] = ""
        elif option in WITH_VALUE and (value := value or next(rest, "")) and not value.startswith("-"):
            options[option] = value
        elif argument.startswith("-"):
            raise Refusal(project.say(BAD_OPTION, option=argument))
        else:
            names.append(argument)
    for rivals in RIVALS:
        if len(options.keys() & rivals) > 1:
            raise Refusal(project.say(ONLY_ONE, options=", ".join(rivals)))
    return options, names


def _paths(project: Project, options: dict[str, str], names: list[str]) -> list[str]:
    """The files and folders to check, from the project's top. With --in they are given that way."""
    root = options.get("--in", project.root)
    if not os.path.isdir(root):
        raise Refusal(project.say(NO_PATH, path=root))
    paths = []
    for name in names:
        path = os.path.normpath(name).replace(os.sep, "/") if "--in" in options else project.relative(name)
        if path is None or not os.path.lexists(os.path.join(root, path)):
            raise Refusal(project.say(NO_PATH, path=name))
        paths.append(path)
    return paths or ["."]


def _governing(project: Project, paths: list[str]) -> dict[str, list[str]]:
    catalog = Catalog(project)
    governed: dict[str, list[str]] = {}
    for path in paths[:GOVERNED_FILES_READ]:
        for skill in catalog.governing(path):
            governed.setdefault(skill.id, []).append(path)
    return governed


def _shortened(paths: list[str]) -> str:
    more = len(paths) - GOVERNED_FILES_SHOWN
    return ", ".join(paths[:GOVERNED_FILES_SHOWN]) + (f" (+{more})" if more > 0 else "")


def _summary(checker: Checker, change: Change, findings: list[Finding], whole: bool) -> str:
    say = checker.project.say
    errors = sum(finding.severity == "error" for finding in findings)
    extent = WHOLE if whole else NO_COMMIT if change.base is None else CHANGED if change.files else UNCHANGED
    sentences = [say(COUNTS, errors=errors, warnings=len(findings) - errors), say(extent, count=len(change.files))]
    return " ".join(sentences + ([say(INCOMPLETE)] if checker.faults else [])).replace("。 ", "。")


def _show_rules(checker: Checker, ids: list[str], as_json: bool) -> int:
    project = checker.project
    by_id = {rule["id"].lower(): rule for rule in checker.rules}
    for id in ids:
        if id.lower() not in by_id:
            raise Refusal(project.say(NO_RULE, id=id))
    rules = [by_id[id.lower()] for id in ids] or checker.rules
    if as_json:
        print(dumps({"rules": rules}))
    for rule in [] if as_json else rules:
        print(report.heading(project, rule["severity"], rule["id"], rule["skill"] or rule["origin"], rule["reason"]))
        if ids:
            print(f"  {project.say(report.FIX, fix=rule['fix'])}")
            for kind, label in EXAMPLES.items():
                for example in (example for matcher in rule["match"] for example in matcher.get(kind, [])):
                    text = (
                        example if isinstance(example, str) else f"{example.get('path', '')}\n{example.get('text', '')}"
                    )
                    print("\n    ".join([f"  {project.say(label)}", *text.strip("\n").split("\n")]))
    return 2 if checker.faults else 0
