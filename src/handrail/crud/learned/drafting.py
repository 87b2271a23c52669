"""The first draft of a team's templates: an existing module, or its generator's templates, with the names replaced."""

from __future__ import annotations

import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce

from ...core.project import Project
from ..entity import Entity
from ..names import Name
from ..tables import entity_for
from . import generators
from .mentions import pattern_of, shared_usages, usage_around
from .modules import Module, Modules
from .registrations import registrations_of
from .rendering import PLAIN_ROLES, key_type
from .template_set import FORMAT, MANIFEST
from .variables import Words

KINDS = (
    "text",
    "integer",
    "long",
    "decimal",
    "float",
    "boolean",
    "date",
    "time",
    "datetime",
    "instant",
    "uuid",
    "json",
)
# For each language: the suffixes of its files, and its usual type for each of KINDS.
TYPES = {
    "java": (
        ".java",
        "String Integer Long BigDecimal Double Boolean LocalDate LocalTime LocalDateTime OffsetDateTime String String",
    ),
    "jdbc": (".xml", "VARCHAR INTEGER BIGINT DECIMAL DOUBLE BIT DATE TIME TIMESTAMP TIMESTAMP VARCHAR VARCHAR"),
    "go": (".go", "string int int64 float64 float64 bool time.Time string time.Time time.Time string string"),
    "python": (".py", "str int int Decimal float bool date time datetime datetime UUID dict"),
    "ts": (".ts .tsx", "string number string string number boolean Date string Date Date string any"),
}
FORMS = ("camel", "snake", "pascal", "kebab", "upper", "flat", "title", "text")
SNAKE_CASE_FILES = (".py", ".rb", ".erb", ".rs", ".ex", ".sql")
MAX_SUGGESTED = 12
_BEFORE_TABLE = re.compile(r"(?i)(?:(?:table\w*|@entity)\W+|\b(?:into|from|update|join)\s+`?)$")

ALSO_USED = {
    "en": "Other tables also have these, which the templates could handle: {columns}",
    "zh": "其他表还有这些列，模板也可以处理它们：{columns}",
}


@dataclass
class Draft:
    texts: dict[str, str] = field(default_factory=dict)  # by file in the draft's folder
    sources: dict[str, str] = field(default_factory=dict)  # what each template was made from
    unused: list[str] = field(default_factory=list)  # the generator's templates that match none of the module's files
    registered: list[str] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)  # files that name the module and seem not to register it


class NameReplacer:
    """Leaves alone a column that holds the entity's name (`post_code`) and a framework's word (`@PostMapping`)."""

    def __init__(self, example: Module, entity: Entity, framework_words: set[str], modules: Modules) -> None:
        longer = [each for each in modules.neighbours(example) if len(each.name.words) > 1]
        self.longer = {each: "\n".join([*each.paths, modules.text_of(each)]) for each in longer}
        self.example, self.label, self.framework_words = example, entity.label, framework_words
        self.column_labels = [each.label for each in entity.fields if entity.label in each.label]
        table = example.table
        self.key = Name.of(table.key[0]) if len(table.key) == 1 and len(Name.of(table.key[0]).words) > 1 else None
        columns = [Name.of(column.name) for column in table.columns]
        self.columns = [name for name in columns if example.pattern.search(name.snake) and name not in example.names]
        singulars = [name.singular for name in example.names]
        self.pattern = pattern_of(*example.names, *singulars, *self.columns, *filter(None, [self.key]))

    def __call__(self, text: str, path: str, *, is_path: bool = False) -> str:
        def replaced(match: re.Match[str]) -> str:
            if not is_path and usage_around(match) in self.framework_words and not self._is_distinctive(match[0]):
                return match[0]
            choices = list(self._expressions(match, path, is_path))
            choices = choices[:1] if choices[:1] == ["table.name"] else choices
            found = max(choices, key=lambda choice: self._times_seen(choice, match), default=None)
            return f"<%= {found} %>" if found else match[0]

        text = self.pattern.sub(replaced, text.replace("<%", "\0"))
        if not self.label.isascii():  # an English label is the name itself
            labels = "|".join(map(re.escape, [*self.column_labels, self.label]))
            text = re.sub(labels, lambda match: "<%= label %>" if match[0] == self.label else match[0], text)
        return text.replace("\0", "<%%")

    def _times_seen(self, expression: str, match: re.Match[str]) -> int:
        """`brand` fits several forms; `price-list` at the same place in another module shows which is meant."""
        subject, *forms = expression.split(".")
        before, after = match.string[max(0, match.start() - 4) : match.start()], match.string[match.end() :][:1]
        count = 0
        for module, text in self.longer.items():
            words = {"name": Words(module.name), "full_name": Words(module.full_name)}
            if subject in words:
                count += f"{before}{reduce(getattr, forms, words[subject])}{after}" in text
        return count

    def _is_distinctive(self, spelled: str) -> bool:
        return len(Name.of(spelled).words) > 1

    def _expressions(self, match: re.Match[str], path: str, is_path: bool) -> Iterator[str]:
        example, spelled = self.example, match[0]
        before, after = match.string[max(0, match.start() - 1) : match.start()], match.string[match.end() :][:1]
        subjects = {"name": example.name, "full_name": example.full_name}
        subjects |= {f"{word}.plural": name.plural for word, name in subjects.items()}
        subjects |= {"name.singular": example.name.singular, "full_name.singular": example.full_name.singular}
        subjects |= {"table.words": Name.of(example.table.name)} | ({"key.name": self.key} if self.key else {})
        is_table = spelled == example.table.name and not is_path
        is_after_sql = _BEFORE_TABLE.search(match.string[max(0, match.start() - 40) : match.start()])
        if is_table and (
            "_" in spelled or (is_after_sql and not re.match(r"[\w.]* import", match.string[match.end() :]))
        ):
            yield "table.name"
        # One lower-case word reads the same in several forms, so its surroundings choose.
        is_snake = path.endswith(SNAKE_CASE_FILES) or "_" in before + after or (is_path and path.endswith(".go"))
        is_kebab = path.endswith((".ts", ".js")) and (is_path or before == "/") and not after.isupper()
        is_package = path.endswith((".java", ".kt")) and before + after in ("//", "..", ".;")
        first = ["snake"] * is_snake + ["flat"] * is_package + ["kebab"] * is_kebab
        for word, name in subjects.items():
            yield from (f"{word}.{form}" for form in (*first, *FORMS) if getattr(Words(name), form) == spelled)


def draft_of(project: Project, modules: Modules, example: Module, *, use_generator: bool) -> Draft:
    entity = entity_for(project, example.table, "", modules.prefixes)
    neighbours = modules.neighbours(example)
    around = list(map(modules.text_of, neighbours)) if len(neighbours) > 1 else modules.texts_beside(example)
    # With few texts to compare, a word that they share may only show that they use the example.
    framework_words = shared_usages(example.pattern, around, max(0.5, 2 / max(len(around), 1)))
    second, keeps_plural = modules.most_like(example), modules.keeps_plural(example)
    named = replace(example, name=example.name.plural, full_name=example.full_name.plural) if keeps_plural else example
    replacer = NameReplacer(named, entity, framework_words, modules)
    files = {path: modules.read(path) for path in example.paths}
    own = generators.generator_templates(modules.repository) if use_generator else []
    pairs = generators.matched(files, {path: modules.read(path) for path in own})
    is_prefixed = any(example.full_name.pascal in path for path in files) and example.name != example.full_name
    class_name = "full_name" if is_prefixed else "name"
    meanings = generators.meanings(
        {source: modules.read(source) for source in pairs.values()},
        {source: replacer(files[path], path) for path, source in pairs.items()},
    )
    draft, listed = Draft(unused=[path for path in own if path not in pairs.values()]), []
    for path, name in _template_names(example).items():
        draft.sources[name] = source = pairs.get(path, path)
        if path in pairs:
            mark = f"<%# {generators.UNFINISHED}: {source} -> {path} %>\n"
            draft.texts[name] = mark + generators.translated(source, modules.read(source), class_name, meanings[source])
        else:
            draft.texts[name] = replacer(files[path], path)
        listed += [f"  - template: {_quoted(name)}", f"    path: {_quoted(replacer(path, path, is_path=True))}"]
        listed += _part_line(project, path)
    registrations = registrations_of(modules, example)
    draft.registered, draft.uses = list(registrations.entries), registrations.uses
    entities = [entity, *(entity_for(project, each.table, "", modules.prefixes) for each in neighbours)]
    counts = Counter(each.column.name for one in entities for each in one.fields if each.role not in PLAIN_ROLES)
    managed = [each.column.name for each in entity.fields if each.role not in PLAIN_ROLES]
    usual = [name for name in managed if counts[name] > 0.75 * len(entities)]
    keys = [key_type(entity), *{"auto long": ["auto integer"], "auto integer": ["auto long"]}.get(key_type(entity), [])]
    settings = {
        "version": FORMAT,
        "example": example.table.name,
        "compare": second.table.name if second else "",
        "generator": generators.folder_of(own) if pairs else "",
        "module": "",
        "route": "",
        "table_prefixes": modules.prefixes,
        **({"singular_names": False} if keeps_plural else {}),
        "keys": keys,
        "requires": [name for name in example.table.key if name.lower() == "id"] + usual,
        "handles": [name for name in managed if name not in usual],
    }
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in settings.items()]
    if others := [name for name, _ in counts.most_common(MAX_SUGGESTED) if name not in managed]:
        lines.append(f"# {project.say(ALSO_USED, columns=', '.join(others))}")
    lines += [
        "roles: {}",
        "types:",
        *_type_lines(files, "\n".join(around)),
        "variables: {}",
        "files:",
        *listed,
        "registrations:",
    ]
    for path, entries in registrations.entries.items():
        lines += _registration_lines(project, path, modules.read(path).split("\n"), entries, replacer)
    draft.texts[MANIFEST] = "\n".join([*lines, "notes: []", "keep_words: []", ""])
    return draft


def _template_names(example: Module) -> dict[str, str]:
    """For each file, the shortest end of its path that is its alone, without the example's name."""

    def name(path: str, depth: int) -> str:
        stem, suffix = posixpath.splitext("-".join(path.split("/")[-depth:]))
        plain = re.sub(r"[\W_]+", "-", example.pattern.sub("", stem)).strip("-")
        return f"{plain}{suffix}.jinja" if len(plain) > 1 else ""

    names: dict[str, str] = {}
    for path in example.paths:
        choices = (name(path, depth) for depth in range(1, path.count("/") + 2))
        taken = {each.lower() for each in names.values()}
        fallback = f"{len(names)}{posixpath.splitext(path)[1]}.jinja"
        names[path] = next((each for each in choices if each and each.lower() not in taken), fallback)
    return names


def _type_lines(files: dict[str, str], neighbours: str) -> Iterator[str]:
    everything = "\n".join(files.values())
    for language, (suffixes, names) in TYPES.items():
        if language == "java" and (everything + neighbours).count(" Date ") > (everything + neighbours).count(
            " LocalDate"
        ):
            names = re.sub(r"\b(?:Local|Offset)\w+", "Date", names)
        is_used = any(path.endswith(tuple(suffixes.split())) for path in files)
        if is_used and (language != "jdbc" or "jdbcType" in everything):
            yield f"  {language}: {{{', '.join(f'{kind}: {name}' for kind, name in zip(KINDS, names.split()))}}}"


def _registration_lines(
    project: Project, path: str, source: list[str], entries: list[range], replacer: NameReplacer
) -> Iterator[str]:
    for entry in entries:
        lines = source[entry.start : entry.stop]
        yield f"  - path: {_quoted(path)}"
        yield from _part_line(project, path)
        named = [line for line in lines if replacer.example.pattern.search(line)]
        anchor = rf"^[ \t]*{_as_pattern(named[-1])}"
        if named[-1] != lines[-1]:  # a closing bracket alone would match anywhere
            indent = re.findall(r"^\s*", lines[-1])[0].replace("\t", r"\t")
            anchor = rf"^[ \t]*{_as_pattern(named[0])}[\s\S]*?^{indent}{_as_pattern(lines[-1])}"
        yield f"    after: {_quoted(anchor)}"
        yield "    text: |2"
        yield from (f"      {replacer(line, path)}" for line in lines)


def _as_pattern(line: str) -> str:
    start = re.findall(r".{0,100}(?=\s|$)", line.strip())[0] or line
    return r"\s+".join(re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", word) for word in start.split())


def _part_line(project: Project, path: str) -> list[str]:
    folders = {name: f"{part['dir']}/".removeprefix("./") for name, part in project.facts["parts"].items()}
    holding = [name for name, folder in folders.items() if path.startswith(folder)]
    deepest = max(holding, key=lambda name: len(folders[name]), default="backend")
    is_route = re.search(r"(?:^|/)api/.*route\.[jt]s$", path)  # Next.js keeps its back end among its pages
    return [] if deepest == "backend" or is_route or len(folders) == 1 else [f"    part: {deepest}"]


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
