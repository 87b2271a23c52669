"""`handrail crud learn`: drafting the team's templates, and verifying them."""

from __future__ import annotations

import shutil
from argparse import Namespace
from pathlib import Path
from typing import Any

from ...core.errors import Refusal
from ...core.files import read_text
from ...core.json_answer import as_json
from ...core.project import Project
from ..repository import Repository
from ..schema import scripts
from ..tables import Schema, read_schema, table_named, ways_forward
from ..target import entering
from .drafting import draft_of
from .generators import folder_of
from .modules import Modules
from .template_set import (
    DRAFT,
    INSTALLED,
    MANIFEST,
    TABLES,
    TemplateSet,
    checksum_of,
    has_templates,
    texts_in,
    write_files,
)
from .trial_build import build_problem
from .verification import Report, Verification

PREVIEW = f"{DRAFT}/preview"
ORIGIN = ".origin"  # in a draft: the checksum of the templates that it will replace
MAX_SHOWN, MAX_DIFF_LINES = 12, 80
COMPILE_COMMANDS = {
    "pom.xml": "mvn -q -B compile",
    "build.gradle*": "./gradlew -q classes",
    "go.mod": "go build ./...",
    "Cargo.toml": "cargo check",
    "*.{sln,csproj}": "dotnet build",
    "manage.py": "python manage.py check",
    "{pyproject.toml,requirements.txt}": 'python -c "import YOUR_APPLICATION"',
    "Gemfile": "bin/rails zeitwerk:check",
    "artisan": "php artisan route:list",
    "tsconfig.json": "npx tsc --noEmit",
    "package.json": "npm run build",
}

NO_MODULE = {
    "en": "No existing module was found for {tables}. Name a table and its module's files: "
    "`handrail crud learn TABLE --files PATH...`.",
    "zh": "没有找到 {tables} 对应的现有模块。请指定一张表及其模块的文件：`handrail crud learn 表名 --files 路径...`。",
}
ANY_TABLE = {"en": "any table", "zh": "任何表"}
NO_TABLES = {
    "en": "Learning needs the tables of two existing modules, and none was found. The quickest way is to write their "
    "CREATE TABLE statements, from the models, to {path} and run this again.\n{ways}",
    "zh": "学习需要两个现有模块的表结构，但一张也没有找到。最快的办法是根据模型写出它们的 CREATE TABLE 语句，"
    "保存到 {path} 后重新运行。\n{ways}",
}
NO_FILE = {"en": "{path} is not a file of this repository.", "zh": "{path} 不是本仓库中的文件。"}
DRAFTED = {
    "en": "A first draft is in {folder}/, from the module of {table}. It is not usable yet: finish it, then run "
    "`handrail crud learn --verify`.",
    "zh": "已根据 {table} 的模块在 {folder}/ 写出初稿。"
    "它还不能使用：请先改写完成，再运行 `handrail crud learn --verify`。",
}
RESUMED = {
    "en": "{folder}/ holds the templates to work on. Edit them, then run `handrail crud learn --verify`. To discard "
    "them and draft again, add --restart.",
    "zh": "待修改的模板在 {folder}/ 中。改好后运行 `handrail crud learn --verify`；"
    "如要丢弃并重新起草，请加上 --restart。",
}
FROM_GENERATOR = {
    "en": "Templates from the generator still use its variables: replace those, and delete the UNFINISHED line. Where "
    "the generator and the real modules differ, follow the newer. `--restart --no-generator` drafts from the module "
    "alone: {paths}",
    "zh": "来自生成器的模板仍在使用生成器的变量：请替换它们，并删除 UNFINISHED 那一行。"
    "生成器与真实模块不一致时，以较新的为准。`--restart --no-generator` 可改为只根据该模块起草：{paths}",
}
UNUSED = {
    "en": "The generator in {folder} also has these templates; add any that a new module needs: {names}",
    "zh": "{folder} 中的生成器还有这些模板，新模块需要的请补上：{names}",
}
REGISTERED = {"en": "It seems to be registered in: {paths}", "zh": "它似乎注册在：{paths}"}
USED = {
    "en": "These name it too, and seem only to use it. Add a registration if every module needs one there: {paths}",
    "zh": "这些文件也提到了它，但似乎只是在使用它；如果每个模块都需要在其中注册，请补上：{paths}",
}
OTHERS = {
    "en": "Other examples (`handrail crud learn TABLE --restart`): {tables}",
    "zh": "其他可选的示例（`handrail crud learn 表名 --restart`）：{tables}",
}
NOTHING_TO_VERIFY = {
    "en": "There are no templates yet. Run `handrail crud learn`.",
    "zh": "还没有模板，请先运行 `handrail crud learn`。",
}
BOTH_CHANGED = {
    "en": "{installed}/ has changed since {draft}/ was begun, and the draft would overwrite it. Move the draft away, "
    "run `handrail crud learn`, and make its edits again.",
    "zh": "{draft}/ 建立之后，{installed}/ 又有改动，启用草稿会覆盖这些改动。"
    "请先把草稿移走，运行 `handrail crud learn`，再重新应用草稿中的修改。",
}
PROBLEMS = {
    "en": "The templates are not verified. Mend these and run this again:",
    "zh": "模板未通过验证，请修正以下问题后重新运行：",
}
NEEDS_BUILD = {
    "en": "The templates pass, and have yet to be compiled. Run `handrail crud learn --verify --build '{command}'`, or "
    "give a better command. It runs repeatedly in a copy of the repository, so allow it time. Only if nothing here can "
    "compile this code, pass --no-build.",
    "zh": "模板已通过检查，但尚未编译。请运行 `handrail crud learn --verify --build '{command}'`"
    "（也可换成更合适的命令）。"
    "它会在仓库的副本中执行多次，请留足时间。只有在本机无法编译这些代码时，才改用 --no-build。",
}
VERIFIED = {
    "en": "The templates are verified, and are in {folder}/; the draft is removed. Commit them; `handrail crud TABLE` "
    "now uses them.",
    "zh": "模板已通过验证，位于 {folder}/，草稿已删除。请提交它们；此后 `handrail crud 表名` 会使用这些模板。",
}
PREVIEWED = {
    "en": "The whole difference and the sample modules, each file with .txt added, are in {folder}/. Read them "
    "before the build: accepting the templates removes the draft.",
    "zh": "完整的差异和样例模块（文件名加了 .txt）在 {folder}/ 中。请在编译前阅读：模板启用后草稿会被删除。",
}


def learn(project: Project, options: Namespace) -> int:
    if options.reference:
        return _answer("READY", [_reference(project)], options)
    if options.verify or options.build or options.no_build:
        return _verify(project, options)
    wants_new = options.restart or options.table
    if not wants_new and not has_templates(project, DRAFT) and has_templates(project, INSTALLED):
        _write_draft(project, {**texts_in(project, INSTALLED), ORIGIN: _installed_checksum(project)})
    if has_templates(project, DRAFT) and not options.restart:
        return _answer("GUIDED", [project.say(RESUMED, folder=DRAFT), "", _reference(project)], options)
    return _draft(project, options)


def _draft(project: Project, options: Namespace) -> int:
    schema, repository = _schema(project, options, DRAFT), Repository.at(project.root)
    modules = Modules(repository, schema)
    example = modules.by_table[table_named(project, schema, options.table)] if options.table else None
    if example and options.files:
        example.paths = [project.relative(name) or name for name in options.files]
        if missing := next((path for path in example.paths if path not in repository.paths), None):
            raise Refusal(project.say(NO_FILE, path=missing))
    example = example or next(iter(modules.plainest), None)
    if not example or not example.paths or (options.files and not options.table):
        raise Refusal(project.say(NO_MODULE, tables=options.table or project.say(ANY_TABLE)), "NEED_INPUT")
    draft = draft_of(project, modules, example, use_generator=not (options.no_generator or options.files))
    for earlier in Path(project.root, DRAFT).glob("*.jinja"):
        earlier.unlink()
    _write_draft(project, {**draft.texts, ORIGIN: _installed_checksum(project)})
    lines = [project.say(DRAFTED, folder=DRAFT, table=example.table.name), f"  {MANIFEST}"]
    lines += [f"  {name}  <-  {source}" for name, source in draft.sources.items()]
    if any(source not in example.paths for source in draft.sources.values()):
        lines.append(project.say(FROM_GENERATOR, paths=", ".join(example.paths)))
    if draft.unused:
        folder = folder_of(draft.unused)
        names = ", ".join(path[len(folder) :] for path in draft.unused[: 2 * MAX_SHOWN])
        lines.append(project.say(UNUSED, folder=folder, names=names))
    if draft.registered:
        lines.append(project.say(REGISTERED, paths=", ".join(draft.registered)))
    if draft.uses:
        lines.append(project.say(USED, paths=", ".join(draft.uses[:MAX_SHOWN])))
    if others := modules.neighbours(example):
        lines.append(project.say(OTHERS, tables=", ".join(module.table.name for module in others)))
    return _answer(
        "GUIDED", [*lines, "", _reference(project)], options, example=example.table.name, sources=draft.sources
    )


def _verify(project: Project, options: Namespace) -> int:
    folder = next((each for each in (DRAFT, INSTALLED) if has_templates(project, each)), None)
    if folder is None:
        raise Refusal(project.say(NOTHING_TO_VERIFY), "NEED_INPUT")
    if folder == DRAFT and (read_text(str(Path(project.root, DRAFT, ORIGIN))) or "") != _installed_checksum(project):
        raise Refusal(project.say(BOTH_CHANGED, installed=INSTALLED, draft=DRAFT), "NEED_INPUT")
    templates = TemplateSet.load(project, folder)
    report = Verification(templates, _schema(project, options, folder)).run()
    if options.build and not report.problems:
        report.problems += filter(None, [build_problem(project, options.build, report.texts, report.by_part)])
    remarks = [f"- {remark}" for remark in report.remarks]
    if not report.problems and (options.build or options.no_build):
        templates.install(options.build or "", report.kinds)
        return _answer("READY", [project.say(VERIFIED, folder=INSTALLED), *remarks], options)
    if report.problems:
        lines = [project.say(PROBLEMS), *(f"- {problem}" for problem in report.problems), "", *remarks]
    else:
        lines = [project.say(NEEDS_BUILD, command=_compile_command(templates, report)), *remarks]
        lines += report.diff.split("\n")[:MAX_DIFF_LINES]
    if report.texts:
        shutil.rmtree(Path(project.root, PREVIEW), ignore_errors=True)
        # With another suffix, no compiler or editor takes them for the project's own.
        shown = {f"preview/{path}.txt": text for path, text in report.texts.items()}
        _write_draft(project, {**shown, "preview/compare.diff": report.diff})
        lines.append(project.say(PREVIEWED, folder=PREVIEW))
    return _answer("GUIDED", lines, options, problems=report.problems)


def _schema(project: Project, options: Namespace, folder: str) -> Schema:
    """With the tables that were written out for learning, where the repository has its schema in code."""
    schema, extra = read_schema(project, options), Path(project.root, folder, TABLES)
    if extra.is_file():
        catalog = scripts.read_named(project, [str(extra)], options.dialect)
        schema.tables = catalog.by_name() | schema.tables
    if not schema.tables:
        raise Refusal(project.say(NO_TABLES, path=f"{DRAFT}/{TABLES}", ways=ways_forward(project)), "NEED_INPUT")
    return schema


def _compile_command(templates: TemplateSet, report: Report) -> str:
    """One that builds every part."""
    repository = Repository.at(templates.project.root)
    commands = list(dict.fromkeys(_command_for(repository, paths) for paths in report.by_part.values()))
    return commands[0] if len(commands) == 1 else " && ".join(f"({command})" for command in commands)


def _command_for(repository: Repository, paths: list[str]) -> str:
    """For the build file that covers most of the files. Only a package's own build reads .vue."""
    found: list[tuple[int, int, str, str]] = []
    has_components = any(path.endswith(".vue") for path in paths)
    for pattern, command in COMPILE_COMMANDS.items():
        if has_components and pattern != "package.json":
            continue
        for path in repository.find(pattern):
            folder = path[: path.rfind("/") + 1]
            found.append((-sum(each.startswith(folder) for each in paths), len(found), folder, command))
    _, _, folder, command = min(found, default=(0, 0, "", "COMMAND"))
    return entering(folder) + command


def _installed_checksum(project: Project) -> str:
    return checksum_of(texts_in(project, INSTALLED)) if has_templates(project, INSTALLED) else ""


def _write_draft(project: Project, texts: dict[str, str]) -> None:
    write_files(project, DRAFT, {".gitignore": "*\n", **texts})


def _reference(project: Project) -> str:
    return (read_text(str(Path(__file__).with_name(f"reference.{project.language}.md"))) or "").strip()


def _answer(status: str, lines: list[str], options: Namespace, **facts: Any) -> int:
    message = "\n".join(lines)
    print(as_json({"status": status, "message": message, **facts}) if options.json else f"{status} {message}")
    return 0 if status == "READY" else 3
