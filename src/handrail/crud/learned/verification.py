"""`handrail crud learn --verify`: the evidence that a team's templates write that team's kind of module."""

from __future__ import annotations

import difflib
import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from posixpath import basename

from ...checks.checker import Checker
from ...core.errors import Refusal
from ...core.file_kinds import is_test
from ..baseline import Baseline
from ..changes import Changes
from ..model import Table
from ..repository import Repository
from ..tables import Schema, entity_for, table_named
from ..target import Guided, Plan
from .data_files import syntax_error
from .generators import UNFINISHED
from .leftovers import Leftovers
from .mentions import pattern_of
from .modules import Modules
from .rendering import Renderer
from .ruff_runs import Violation, violations
from .samples import Samples
from .template_set import TemplateSet

MAX_LEFTOVERS = 12  # shown for each file
LEAST_SHARE = 0.3  # of generated lines that the real modules have; far fewer means some other kind of module

NOT_FINISHED = {
    "en": "{template} is still the generator's: finish it, then delete its {mark} line.",
    "zh": "{template} 还是生成器的原稿：请改写完成后删除其中的 {mark} 行。",
}
REFUSED = {"en": "The templates refuse the table {table}: {reason}.", "zh": "模板拒绝了表 {table}：{reason}。"}
SAME_PATH = {
    "en": "{path} is written for every table, or exists already. Put the name in its path, or mark it `shared`.",
    "zh": "{path} 对每张表都相同，或已经存在。请在路径中加入实体名，或把它标为 `shared`。",
}
LEFT_OVER = {
    "en": "{path} has words of {example}. Mend the template, or list a word or phrase that belongs under "
    "`keep_words`:\n{lines}",
    "zh": "{path} 中残留了 {example} 的词。请修改模板；确实需要的词或短语请列入 `keep_words`：\n{lines}",
}
NO_COLUMNS = {
    "en": "The {part} templates write nothing for the columns {columns} of the sample table. Loop over `columns`.",
    "zh": "{part} 模板没有为样例表的 {columns} 这些列生成任何内容，请遍历 `columns`。",
}
MALFORMED = {
    "en": "{path} cannot be read once the sample modules are in place: {cause}",
    "zh": "加入样例模块后，{path} 无法解析：{cause}",
}
NOT_REQUIRED = {
    "en": "The templates treat required text differently from optional text, but write the same code for {type} NOT "
    "NULL as for an optional one. A request that leaves it out would store 0, or fail in the database. Require it "
    "too, with a type that can tell 0 from nothing.",
    "zh": "模板区分了必填和可选的文本列，但对 {type} NOT NULL 列生成的代码与可选列完全相同。"
    "请求中缺少该字段时会存入 0，或在数据库中出错。请同样校验必填，并使用能区分 0 和未提供的类型。",
}
FINDING = {"en": "check: {path}:{line} {rule}: {reason}", "zh": "check：{path}:{line} {rule}：{reason}"}
UNLIKE = {
    "en": "Only {share:.0%} of the lines written for {tables} are in the real modules. Keep to the repository's own "
    "code and paths, or set `compare` to a table whose module is plainer.",
    "zh": "为 {tables} 生成的代码只有 {share:.0%} 的行出现在真实模块中。"
    "请贴近仓库自己的写法和路径，或把 `compare` 改为模块更简单的表。",
}
SAME_TABLE = {"en": "`compare` must name a table other than the example.", "zh": "`compare` 必须是示例之外的另一张表。"}
COMPARED = {
    "en": "{table}: {share:.0%} of the generated lines are in its real module; {found} of the {count} files exist.",
    "zh": "{table}：生成的代码有 {share:.0%} 的行出现在真实模块中；{count} 个文件中有 {found} 个已存在。",
}
OTHER_NAMES = {
    "en": "For {table} the templates write {ours}, and its real module has {real}. Make sure that you mean that.",
    "zh": "模板为 {table} 生成的是 {ours}，而真实模块中是 {real}，请确认这是有意的。",
}
NO_SECOND = {
    "en": "No second table has a module, so only the example's was compared.",
    "zh": "没有第二张带模块的表，因此只与示例模块做了比较。",
}
NOT_SERVED = {
    "en": "Tables with such a column will get GUIDED: {reason}.",
    "zh": "含这类列的表将得到 GUIDED：{reason}。",
}
AS_EXISTING = {
    "en": "check: {rule} also fails in the existing modules, so it is not held against the templates.",
    "zh": "check：现有模块同样不符合 {rule}，因此不计为模板的问题。",
}


@dataclass
class Report:
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    diff: str = ""
    texts: dict[str, str] = field(default_factory=dict)  # the sample modules, and the files that they are registered in
    by_part: dict[str, list[str]] = field(default_factory=dict)  # the sample modules' own files
    kinds: dict[str, str] = field(default_factory=dict)

    @property
    def new_paths(self) -> list[str]:
        return [path for paths in self.by_part.values() for path in paths]


class _WithSamples(Repository):
    """Each sample sees the earlier ones, as a later table would, so that it takes the next free number."""

    def __init__(self, changes: Changes) -> None:
        super().__init__(changes.project.root, Repository.at(changes.project.root).paths)
        self._changes = changes

    def read(self, path: str) -> str:
        return self._changes.texts.get(path) or super().read(path)


class Verification:
    def __init__(self, templates: TemplateSet, schema: Schema) -> None:
        self.templates, self.manifest, self.project = templates, templates.manifest, templates.project
        self.schema, self.say = schema, templates.project.say
        self.changes = Changes(self.project, Baseline(""), restore=False)
        self.repository = _WithSamples(self.changes)
        self.modules = Modules(self.repository, schema, self.manifest.table_prefixes)
        self.example = self.modules.by_table[table_named(self.project, schema, self.manifest.example)]
        self.report = Report()

    def run(self) -> Report:
        report = self.report
        for name, text in self.templates.texts.items():
            if f"<%# {UNFINISHED}" in text:
                report.problems.append(self.say(NOT_FINISHED, template=name, mark=UNFINISHED))
        if not report.problems:
            self._compare_with_real_modules()
            self._try_samples()
        report.problems, report.remarks = list(dict.fromkeys(report.problems)), list(dict.fromkeys(report.remarks))
        return report

    def _renderer(self, table: Table) -> Renderer:
        return Renderer(self.templates, self.schema, self.repository, table, {})

    def _plans(self, renderer: Renderer, *, tidy: bool = True) -> dict[str, Plan]:
        return {part: renderer.plan(part, tidy=tidy) for part in self.templates.parts}

    def _compare_with_real_modules(self) -> None:
        report, example = self.report, self.example.table
        second = (
            self.manifest.compare and self.schema.tables[table_named(self.project, self.schema, self.manifest.compare)]
        )
        if second is example or (not second and self.modules.neighbours(self.example)):
            report.problems.append(self.say(SAME_TABLE))
            return
        shares = {}
        for table in [example, second] if second else [example]:
            try:
                plans = self._plans(self._renderer(table))
            except Guided as reason:
                said = report.remarks if second and table is example else report.problems
                said.append(self.say(REFUSED, table=table.name, reason=reason))
                continue
            files = {path: text for plan in plans.values() for path, text in plan.files.items()}
            paths = self.modules.by_table[table.name].paths
            real = {path: place for path in files if (place := self._real_file(path, paths))}
            theirs = set(_code_lines("\n".join(map(self.repository.read, {*real.values(), *paths}))))
            ours = _code_lines("\n".join(files.values()))
            shares[table.name] = share = sum(line in theirs for line in ours) / max(len(ours), 1)
            report.remarks.append(self.say(COMPARED, table=table.name, share=share, found=len(real), count=len(files)))
            if paths and not real and table is example:
                report.remarks.append(
                    self.say(OTHER_NAMES, table=table.name, ours=next(iter(files), ""), real=paths[0])
                )
            differences = [_difference(place, self.repository.read(place), files[path]) for path, place in real.items()]
            report.diff = "\n".join(filter(None, differences)) if real else report.diff
        report.remarks += [] if second else [self.say(NO_SECOND)]
        if shares and max(shares.values()) < LEAST_SHARE:
            report.problems.append(self.say(UNLIKE, share=max(shares.values()), tables=", ".join(shares)))

    def _real_file(self, path: str, module: list[str]) -> str:
        """Another module may have the same file in another folder."""
        namesakes = [each for each in module if basename(each) == basename(path)]
        return path if self.repository.exists(path) else namesakes[0] if len(namesakes) == 1 else ""

    def _try_samples(self) -> None:
        report, samples = self.report, Samples(self.templates, self.schema, self.example.table)
        changes = self.changes
        tables = [samples.full(self._served_columns(samples)), *samples.bare()]
        known = [
            column for name in (*self.manifest.requires, *self.manifest.handles) if (column := tables[0].column(name))
        ]
        entity = entity_for(self.project, self.example.table, "", self.manifest.table_prefixes)
        leftovers = Leftovers(self.modules, self.example, entity, self.manifest.keep_words)
        reported: set[str] = set()
        for table in tables:
            renderer = self._renderer(table)
            try:
                renderer.require_fit({})
                plans = self._plans(renderer)
            except Guided as reason:
                report.problems.append(self.say(REFUSED, table=table.name, reason=reason))
                continue
            report.kinds |= {
                each.column.name.lower(): each.kind for each in renderer.entity.fields if each.column in known
            }
            for part, plan in plans.items():
                taken = [path for path in plan.files if changes.current(path) is not None]
                report.problems += [self.say(SAME_PATH, path=path) for path in taken]
                changes.add(f"{table.name} {part}", plan)
                report.by_part.setdefault(part, []).extend(path for path in plan.files if path not in taken)
            written = [item for plan in plans.values() for item in plan.files.items()] + renderer.insertion_texts()
            self._require_columns(renderer, plans)
            for path, text in written:
                found = dict(leftovers.found(path, text, renderer.entity, is_new=path in report.new_paths))
                place = pattern_of(renderer.entity.name).sub("*", path)
                fresh = {word: line for word, line in found.items() if f"{place} {word}" not in reported}
                reported |= {f"{place} {word}" for word in fresh}
                if lines := [f"    {word}: {line[:110]}" for word, line in fresh.items()][:MAX_LEFTOVERS]:
                    report.problems.append(
                        self.say(LEFT_OVER, path=path, example=entity.table.name, lines="\n".join(lines))
                    )
        report.texts = dict(changes.texts)
        for path, text in report.texts.items():
            was_valid = path in report.new_paths or not syntax_error(path, changes.stored(path) or "")
            if was_valid and (cause := syntax_error(path, text)):
                report.problems.append(self.say(MALFORMED, path=path, cause=cause))
        self._run_checks()
        if model := self.schema.models.get(self.example.table.name):
            added = "".join(samples.prisma_text[table.name] for table in tables)
            report.texts[model.path] = self.repository.read(model.path) + added
        self._require_validation(samples)

    def _served_columns(self, samples: Samples) -> list[str]:
        """The typed columns that the templates do not refuse. They may refuse rare types, but not plain text."""
        served = []
        for name in samples.typed:
            try:
                self._plans(
                    self._renderer(samples.full(["sample_lima", name] if name != "sample_lima" else [name])), tidy=False
                )
                served.append(name)
            except Guided as reason:
                self.report.remarks += [self.say(NOT_SERVED, reason=reason)]
        return served or list(samples.typed)

    def _require_columns(self, renderer: Renderer, plans: dict[str, Plan]) -> None:
        """A page may show only some columns, but a back end must know them all."""
        inserted = "\n".join(text for _, text in renderer.insertion_texts())
        fields = renderer.entity.editable
        for part, plan in plans.items():
            text = "\n".join([*plan.files.values(), inserted])
            absent = [each.column.name for each in fields if not pattern_of(each.name).search(text)]
            absent = [name for name in absent if name.startswith("sample_")]
            if absent and (part == "backend" or len(absent) == len(fields)):
                self.report.problems.append(self.say(NO_COLUMNS, part=part, columns=", ".join(absent)))

    def _require_validation(self, samples: Samples) -> None:
        """A repository that validates nothing may go on so. One that requires text must require numbers too."""

        def code(table: Table) -> list[str]:
            renderer = self._renderer(table)
            files = renderer.plan("backend", tidy=False).files
            written = [*files.items(), *renderer.insertion_texts()]
            texts = [text for path, text in written if not (is_test(path) or path.endswith((".xml", ".sql")))]
            return _code_lines("\n".join(texts))

        def tells_apart(name: str) -> bool:
            optional = samples.full([name])
            required = deepcopy(optional)
            for table in (optional, required):
                next(each for each in table.columns if each.name == name).nullable = table is optional
            return code(optional) != code(required)

        for name, sql in {"sample_delta": "bigint", "sample_echo": "decimal"}.items():
            with suppress(Guided):
                if tells_apart("sample_bravo") and not tells_apart(name):
                    self.report.problems.append(self.say(NOT_REQUIRED, type=sql))

    def _run_checks(self) -> None:
        """Handrail's checks, and the repository's Ruff. A rule that its own modules break is not held against these."""
        checker, report = Checker(self.project), self.report

        def errors(files: dict[str, str]) -> list[Violation]:
            found = (each for path, text in files.items() for each in checker.findings(path, text))
            ours = [
                Violation(each.path, each.line, each.rule, each.reason) for each in found if each.severity == "error"
            ]
            return ours + violations(self.repository, files)

        existing = [path for module in [self.example, *self.modules.neighbours(self.example)] for path in module.paths]
        found = errors({path: report.texts[path] for path in report.new_paths})
        usual = {each.rule for each in errors({path: self.modules.read(path) for path in existing if found})}
        for each in {(each.rule, each.path.rpartition(".")[2]): each for each in found}.values():
            if each.rule in usual:
                report.remarks.append(self.say(AS_EXISTING, rule=each.rule))
            else:
                report.problems.append(self.say(FINDING, **each._asdict()))
        if checker.faults:
            raise Refusal("\n".join(checker.faults))


def _difference(path: str, real: str, generated: str) -> str:
    """Without indentation, blank lines and imports, whose differences would crowd out the others."""
    old, new = (
        [line for line in map(str.strip, text.splitlines()) if line and not re.match(r"(?:from \S+ )?import ", line)]
        for text in (real, generated)
    )
    return "\n".join(difflib.unified_diff(old, new, path, "generated", n=1, lineterm=""))


def _code_lines(text: str) -> list[str]:
    """Without spacing, comments and lines of bare punctuation, which say nothing of a module's kind."""
    lines = ("".join(line.split()) for line in text.splitlines())
    return [line for line in lines if re.search(r"\w", line) and not line.startswith(("//", "/*", "*", "#", "<!--"))]
