"""From the team's templates and one table to a plan, or to the reason why they do not serve that table."""

from __future__ import annotations

import posixpath
import re
import traceback
from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ...core.errors import Refusal
from .. import escaping, guidance
from ..entity import Entity, Field
from ..model import Table
from ..names import RESERVED, identifier
from ..repository import Repository
from ..tables import Schema, entity_for, prefix_of
from ..target import Guided, Plan, Registration
from . import insertions
from .template_set import MANIFEST, Insertion, TemplateSet
from .tidying import Tidier
from .variables import NoType, SchemaValue, Words, variables_of

LANGUAGES = {".java": "java", ".py": "python", ".go": "go", ".ts": "typescript", ".js": "typescript"}
BARE_PROPERTIES = ("java", "python")  # where a field cannot have a reserved word for its name
PLAIN_ROLES = ("data", "key", "computed")
ALIKE_KINDS = {"instant": "datetime", "long": "integer", "boolean": "integer"}
# A line that holds only statements, comments, a refusal or a whole definition.
_DEFINITION = r"<% *(set|macro) [^=%\n]*%>.*<% *end\2 *%>"
_STATEMENT = r"<%(?!=(?!\s*refuse\())(?:(?!%>)[\s\S])*%>"
_STATEMENT_LINE = re.compile(rf"^[ \t]*({_DEFINITION}|(?:{_STATEMENT})+?)[ \t]*\n", re.MULTILINE)

KEY = {
    "en": "the team's templates serve keys of the types [{known}] (`keys`), and this table's is `{found}`",
    "zh": "团队模板支持的主键类型是 [{known}]（`keys`），而这张表的是 `{found}`",
}
LACKS = {
    "en": "the team's modules need the columns {columns} (`requires`), which this table lacks",
    "zh": "团队的模块需要 {columns} 这些列（`requires`），而这张表没有",
}
UNHANDLED = {
    "en": "{column} has the role {role}, and the team's templates do nothing about such a column (`handles`). If it is "
    "ordinary data, say so under crud.roles in .claude/handrail.json",
    "zh": "{column} 的角色是 {role}，而团队模板没有处理这样的列（`handles`）。"
    "如果它只是普通数据，请在 .claude/handrail.json 的 crud.roles 中说明",
}
OTHER_KIND = {
    "en": "the team's templates expect {column} to be of the kind {expected}, and here it is {type}",
    "zh": "团队模板要求 {column} 的类型是 {expected}，而这里是 {type}",
}
NO_TYPE = {
    "en": "the team's templates have no {language} type for {column} ({type}) under `types`",
    "zh": "团队模板的 `types` 中没有 {column}（{type}）对应的 {language} 类型",
}
RESERVED_COLUMN = {
    "en": "the column {column} is a reserved word in {language}",
    "zh": "列名 {column} 是 {language} 的保留字",
}
RESERVED_NAME = {
    "en": "{name} is a reserved word in {language}. Choose another name with --name.",
    "zh": "{name} 是 {language} 的保留字，请用 --name 另取名字。",
}
UNQUOTED = {
    "en": "a template writes the value {value} without the `literal` filter, which would break the code around it",
    "zh": "模板输出取值 {value} 时没有使用 `literal` 过滤器，会破坏周围的代码",
}
NOT_TEXT = {
    "en": "this is not text; for a name, choose a form such as .camel, and test a value that may be none",
    "zh": "这不是文本；名称请选用 .camel 等形式，可能为 none 的值请先判断",
}
SANDBOX = {
    "en": " Templates cannot change a list or call Python: use filters such as `selectattr`, or a `namespace()`.",
    "zh": " 模板不能修改列表或调用 Python：请改用 `selectattr` 等过滤器，或 `namespace()`。",
}
NO_SOURCES = {
    "en": "{folder} does not exist, so no build would include the module. Choose another with --module.",
    "zh": "{folder} 不存在，任何构建都不会包含这个模块。请用 --module 另选位置。",
}
BAD_PATH = {"en": "{path} is no place for a module's file", "zh": "{path} 不能用作模块文件的路径"}
NO_PLACE = {
    "en": "{path} is missing, or nothing in it matches `{pattern}`, so the module cannot be registered there",
    "zh": "{path} 不存在，或其中没有内容匹配 `{pattern}`，无法在那里注册模块",
}
EDITED = {
    "en": "The lines generated in {path} have been edited. Bring them in line with:\n{text}",
    "zh": "{path} 中生成的内容已被修改过，请参照以下内容手工更新：\n{text}",
}
UNFORMATTED = {
    "en": "{tool} could not be run here. Run it on the new files.",
    "zh": "未能运行 {tool}，请用它格式化新文件。",
}
NO_TEMPLATE = {"en": "The template {path} does not exist.", "zh": "模板 {path} 不存在。"}
MISTAKE = {"en": "{place}: {cause}", "zh": "{place}：{cause}"}


class Renderer:
    """One table's module. `remembered` holds what must be the same on every run, and is kept with the baseline."""

    def __init__(
        self,
        templates: TemplateSet,
        schema: Schema,
        repository: Repository,
        table: Table,
        remembered: dict[str, str],
        *,
        name: str = "",
        module: str = "",
    ) -> None:
        self.templates, self.repository, self.module = templates, repository, module
        self.project, self.manifest = templates.project, templates.manifest
        self.remembered = remembered
        self.model = schema.models.get(table.name)
        self.prefix = prefix_of(table.name, self.manifest.table_prefixes)
        name = name or (self.model.name if self.model else "")
        name = name or ("" if self.manifest.singular_names else table.name[len(self.prefix) :])
        self.entity = entity_for(self.project, table, name, self.manifest.table_prefixes, self.manifest.roles)
        self._tidier = Tidier(repository)

    def require_fit(self, kinds: dict[str, str]) -> None:
        """`kinds` are those of the required and handled columns that the templates were verified with."""
        say, manifest, table = self.project.say, self.manifest, self.entity.table
        guidance.require_plain_names(self.project, table)
        if key_type(self.entity) not in manifest.keys:
            raise Guided(say(KEY, known=", ".join(manifest.keys), found=key_type(self.entity)))
        if lacking := [name for name in manifest.requires if not table.column(name)]:
            raise Guided(say(LACKS, columns=", ".join(lacking)))
        known = {name.lower() for name in (*manifest.requires, *manifest.handles)}
        for field in self.entity.fields:
            column, expected = field.column, kinds.get(field.column.name.lower(), field.kind)
            if needs_handling(field) and not {column.name.lower(), field.role} & known:
                raise Guided(say(UNHANDLED, column=column.name, role=field.role))
            if field.role != "key" and ALIKE_KINDS.get(expected, expected) != ALIKE_KINDS.get(field.kind, field.kind):
                raise Guided(say(OTHER_KIND, column=column.name, expected=expected, type=column.type.sql))

    def plan(self, part: str, *, is_first: bool = True, tidy: bool = True) -> Plan:
        plan = Plan(route=self._filled(self.manifest.route))
        for file in self.manifest.files:
            if file.part == part and self._holds(file.when):
                (plan.shared if file.shared else plan.files)[self._path(file.path)] = self._rendered(file.template)
        self._require_free_names(plan)
        if tidy:
            tidied = self._tidier.new_files(plan.files | plan.shared)
            plan.files, plan.shared = ({path: tidied[path] for path in each} for each in (plan.files, plan.shared))
        seen: Counter[str] = Counter()
        for each in self.manifest.registrations:
            place = f"{each.path} {each.after or each.before}"
            seen[place] += 1
            if each.part == part and self._holds(each.when):
                filled = {key: self._filled(getattr(each, key)) for key in ("text", "after", "before")}
                insertion = replace(each, path=self._path(each.path), **filled)  # type: ignore[arg-type]
                plan.registrations += self._registration(insertion, f"{place} {seen[place]}", plan, is_first)
        if part == self.templates.parts[0]:
            plan.notes = [note for note in map(self._filled, self.manifest.notes) if note.strip()]
        plan.notes += [self.project.say(UNFORMATTED, tool=tool) for tool in dict.fromkeys(self._tidier.unavailable)]
        return plan

    def insertion_texts(self) -> list[tuple[str, str]]:
        wanted = (each for each in self.manifest.registrations if self._holds(each.when))
        return [(self._path(each.path), self._filled(each.text)) for each in wanted]

    def _registration(self, insertion: Insertion, key: str, plan: Plan, is_first: bool) -> list[Registration]:
        """Nothing if the lines are there, or if the team has changed lines that would come out as before."""
        path, say = insertion.path, self.project.say
        source = self.repository.read(path) or plan.shared.get(path, "")
        earlier, self.remembered[key] = None if is_first else self.remembered.get(key), insertion.text
        if earlier == insertion.text or insertions.located(source, insertion.text, inline=insertion.inline):
            return []
        try:
            has_place = (self.repository.exists(path) or source) and insertions.inserted(source, insertion)
        except re.error as error:
            raise Refusal(say(MISTAKE, place=self._place(MANIFEST), cause=f"{error.pattern!r}: {error}")) from None
        if not (earlier or has_place):
            raise Guided(say(NO_PLACE, path=path, pattern=insertion.after or insertion.before))

        def apply(old: str) -> str | None:
            new = insertions.replaced(old, earlier, insertion) if earlier else insertions.inserted(old, insertion)
            return new and self._tidier.edited(path, old, new)

        return [Registration(path, apply, say(EDITED, path=path, text=insertion.text))]

    def _require_free_names(self, plan: Plan) -> None:
        say, name = self.project.say, self.entity.name
        for path, text in plan.files.items():
            language = LANGUAGES.get(posixpath.splitext(path)[1], "")
            reserved = RESERVED.get(language, "").split()
            if name.camel in reserved:
                raise Refusal(say(RESERVED_NAME, name=name.camel, language=language), "NEED_INPUT")
            for field in self.entity.fields if language in BARE_PROPERTIES else ():
                word = field.name.camel
                if word in reserved and re.search(rf"(?m)\w {word} *[;=]|^\s*{word} *(?:: \w|=)", text):
                    raise Guided(say(RESERVED_COLUMN, column=field.column.name, language=language))

    def _path(self, template: str) -> str:
        path = posixpath.normpath(self._filled(template).strip())
        if re.search(r"^/|^\.$|[\\:]|(?:^|/)\.(?:\.|git|claude)(?:/|$)", path, re.IGNORECASE):
            cause = self.project.say(BAD_PATH, path=path)
            raise Refusal(self.project.say(MISTAKE, place=self._place(MANIFEST), cause=cause))
        project_folder, is_nested, _ = path.partition("/src/")
        if is_nested and not self.repository.exists(project_folder):
            raise Refusal(self.project.say(NO_SOURCES, folder=project_folder), "NEED_INPUT")
        return path

    def _holds(self, condition: str) -> bool:
        return not condition or bool(self._filled(f"<% if {condition} %>yes<% endif %>"))

    @cached_property
    def _variables(self) -> dict[str, Any]:
        values = variables_of(self.entity, self.prefix, self.manifest.types, self.model)
        values |= {
            "refuse": _refuse,
            "exists": self.repository.exists,
            "next_number": self._next_number,
            "created": self._created,
        }
        values["module"] = self.module or self._run(self.manifest.module, values)
        for name, template in self.manifest.variables.items():
            values[name] = self._run(template, values)
        return values

    def _created(self, form: str = "%Y-%m-%d") -> str:
        moment = self.remembered.setdefault("created", datetime.now().isoformat(timespec="seconds"))
        return datetime.fromisoformat(moment).strftime(form)

    def _next_number(self, path: str, pattern: str, step: int = 1) -> int:
        """More than the largest number that the pattern's group finds in the file."""
        found = (re.sub(r"\D", "", each) for each in re.findall(pattern, self.repository.read(path), re.MULTILINE))
        fresh = max((int(each) for each in found if each), default=0) + step
        return int(self.remembered.setdefault(f"number {path} {pattern} {step}", str(fresh)))

    def _filled(self, text: str) -> str:
        return self._run(text, self._variables)

    def _rendered(self, name: str) -> str:
        return self._run("", self._variables, name).lstrip("\n")  # nothing may precede `<?xml`, `<?php` or `#!`

    def _run(self, text: str, values: dict[str, Any], name: str = "") -> str:
        environment = self._environment
        environment.globals.update(values)  # so that imported macros see them too
        try:
            template = environment.get_template(name) if name else environment.from_string(_trimmed(text))
            return template.render(values)
        except NoType as error:
            column, sql, language = error.args
            raise Guided(self.project.say(NO_TYPE, column=column, type=sql, language=language)) from None
        except (Guided, Refusal):
            raise
        except jinja2.TemplateNotFound as error:
            raise Refusal(self.project.say(NO_TEMPLATE, path=self._place(str(error.name)))) from None
        except Exception as error:  # any mistake in a team's template
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.endswith(".jinja")]
            where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name or f"{MANIFEST} `{text[:80]}`"
            cause = f"{type(error).__name__}: {error}"
            cause += self.project.say(SANDBOX) if isinstance(error, jinja2.exceptions.SecurityError) else ""
            raise Refusal(self.project.say(MISTAKE, place=self._place(where), cause=cause)) from None

    def _place(self, name: str) -> str:
        return f"{self.templates.folder}/{name}"

    @cached_property
    def _environment(self) -> jinja2.Environment:
        """Braces belong to the languages that are generated, so tags have other marks. Templates run no Python."""
        texts = self.templates.texts
        environment = ImmutableSandboxedEnvironment(
            *("<%", "%>", "<%=", "%>", "<%#", "%>"),
            loader=jinja2.FunctionLoader(lambda name: (_trimmed(texts[name]), name, None) if name in texts else None),
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
            finalize=self._printable,
        )
        environment.filters.update(
            literal=escaping.literal,
            python_literal=escaping.python_literal,
            markup=escaping.markup,
            sql_literal=lambda value: escaping.sql_literal(value, self.entity.table.dialect),
            identifier=identifier,
            words=Words,
        )
        return environment

    def _printable(self, value: object) -> object:
        if isinstance(value, SchemaValue) and value.needs_quoting:
            raise Guided(self.project.say(UNQUOTED, value=repr(str(value))))
        if not isinstance(value, (str, int, float, jinja2.Undefined)):
            raise TypeError(self.project.say(NOT_TEXT))
        return value


def key_type(entity: Entity) -> str:
    keys = [field for field in entity.fields if field.column.name in entity.table.key]
    if len(keys) != 1:
        return "composite"
    return "auto " * keys[0].column.auto_increment + keys[0].kind


def needs_handling(field: Field) -> bool:
    """Whether a module that took the column for ordinary data would leak rows, or leave it unfilled."""
    if field.role in ("created_at", "updated_at") and field.column.default_expression:
        return False
    return field.role not in PLAIN_ROLES


def _refuse(reason: str) -> NoReturn:
    raise Guided(reason)


def _trimmed(source: str) -> str:
    """A statement on a line of its own leaves no line behind. Its line end moves inside, so line numbers stay true."""
    source = source.replace("<%%", '<%= "<%" %>')  # for ERB, EJS and JSP, which have the same marks
    return _STATEMENT_LINE.sub(lambda match: f"{match[1]}<%#\n%>", source)
