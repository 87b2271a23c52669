"""What the files of one kind have in common: a base class, annotations, an import, a folder, a header."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .drafting import Drafter, having, name_in, roles_with, skill_of_role
from .survey import count_traits, folders_of
from .traits import Unit
from .wording import code_span

if TYPE_CHECKING:
    from .stored import Fact

FILES_AT_LEAST = 6
SHARE = 0.9
ROLES_AT_MOST = 14
CHECKED_FROM = 12  # files. With fewer, a shared import or annotation may be chance: it is stated, but not checked
OPENINGS = {"licence-header": "header:licence", "future-annotations": "from:annotations:__future__"}
# These go without saying, or the compiler asks for them.
OBVIOUS = frozenset(
    [
        "Serializable",
        "RestController",
        "Controller",
        "RequestMapping",
        "Service",
        "Component",
        "Configuration",
        "Injectable",
        "Module",
        "Entity",
    ]
)


def role_habits(drafter: Drafter) -> Iterator[Fact]:
    area = drafter.area
    roles = {role: files for role, files in area.by_role.items() if len(files) >= FILES_AT_LEAST}
    roles = dict(list(roles.items())[:ROLES_AT_MOST])
    for role, files in roles.items():
        paths = {file.path for file in files}
        yield from _class_habits(drafter, role, [unit for unit in area.of("class") if unit.path in paths])
        yield from _shared_import(drafter, role, files)
        yield from _folder(drafter, role, files)
    yield from _places(drafter, roles)
    yield from _markers(drafter)
    for id, trait in OPENINGS.items():
        if len(keepers := having(area.files, [trait])) >= max(CHECKED_FROM, SHARE * len(area.files)):
            text = drafter.counted(drafter.words.say(id, who=drafter.subject("file")), keepers, len(area.files))
            yield drafter.fact(id, "header", "code-patterns", text, unit="file", any_of=[trait])


def _common(units: list[Unit], prefix: str, share: float = SHARE) -> list[str]:
    counts = count_traits(units).most_common()
    enough = max(FILES_AT_LEAST, share * len(units))
    return [trait for trait, count in counts if count >= enough and trait.startswith(prefix)]


def _class_habits(drafter: Drafter, role: str, classes: list[Unit]) -> Iterator[Fact]:
    words = drafter.words
    for kind, share in (("base", 0.8), ("annotation", SHARE)):
        traits = [trait for trait in _common(classes, f"{kind}:", share) if trait.partition(":")[2] not in OBVIOUS]
        if not traits:
            continue
        keepers = [unit for unit in classes if all(trait in unit.traits for trait in traits)] or having(classes, traits)
        sentence = words.say(kind, who=drafter.subject("class", role), what=words.listed(map(name_in, traits)))
        is_checked = len(keepers) >= max(CHECKED_FROM if kind == "annotation" else 0, 0.85 * len(classes))
        check = {"unit": "class", "all_of": traits} if is_checked else {}
        text = drafter.counted(sentence, keepers, len(classes))
        yield drafter.fact(f"{role}-{kind}", kind, skill_of_role(role), text, files=[role], **check)


def _shared_import(drafter: Drafter, role: str, files: list[Unit]) -> Iterator[Fact]:
    """Classes show what they share by their bases and annotations; modules of functions show it by their imports."""
    area = drafter.area
    is_markup = role.endswith((".vue", "sx"))  # a word such as `Header` at the end of its name makes no kind of file
    if area.language == "jvm" or is_markup or sum("handler file" in file.kinds for file in files) > len(files) / 2:
        return
    bases = {trait.replace("base:", "name:") for unit in area.of("class") for trait in unit.traits}
    for trait in [trait for trait in _common(files, "name:", 0.85) if area.is_own(trait) and trait not in bases][:1]:
        name, keepers = name_in(trait), having(files, [trait])
        what = f"{code_span(name)} ({code_span(area.own_names[name])})"
        sentence = drafter.words.say("uses", who=drafter.subject("file", role), what=what)
        check = {"unit": "file", "any_of": [trait]} if len(keepers) >= max(CHECKED_FROM, SHARE * len(files)) else {}
        text = drafter.counted(sentence, keepers, len(files))
        yield drafter.fact(f"{role}-{name}", "import", skill_of_role(role), text, files=[role], **check)


def _folder(drafter: Drafter, role: str, files: list[Unit]) -> Iterator[Fact]:
    """Checked, but not stated: where things are is one line for all kinds."""
    counts = drafter.area.counts
    telling = [trait for trait in _common(files, "folder:") if counts[trait] < 0.6 * len(drafter.area.files)]
    if role.startswith("*") and "/" not in role and telling and len(files) >= 8:
        trait = min(telling, key=counts.__getitem__)
        if not counts[trait] > 3 * len(files):  # else the folder is a module that happens to hold them all
            sentence = drafter.words.say("folder", who=drafter.subject("file", role), what=code_span(name_in(trait)))
            text = drafter.counted(sentence, having(files, [trait]), len(files))
            check = {"unit": "file", "any_of": [trait], "stated": False}
            yield drafter.fact(f"{role}-folder", "placement", "project-navigator", text, files=[role], **check)


def _places(drafter: Drafter, roles: dict[str, list[Unit]]) -> Iterator[Fact]:
    items = []
    for role, files in list(roles.items())[:8]:
        folder = _folder_of_most([file.path for file in files])
        if folder and (count := sum(file.path.startswith(folder) for file in files)) >= FILES_AT_LEAST:
            items.append(drafter.words.say("helper", name=code_span(role), count=count, path=code_span(folder)))
    if items:
        text = drafter.words.say("places", what=drafter.words.say("comma").join(items))
        yield drafter.fact("places", "places", "project-navigator", text, files=[])


def _folder_of_most(paths: list[str]) -> str:
    """The innermost folder that holds four in five of them, or else the top folder that holds most."""
    counts = Counter(folder for path in paths for folder in folders_of(path))
    holding_most = [folder for folder, count in counts.items() if count >= 0.8 * len(paths)]
    return max(holding_most, key=len) if holding_most else max(counts, key=lambda it: (counts[it], len(it)), default="")


def _markers(drafter: Drafter) -> Iterator[Fact]:
    """The kind of file that holds an annotation which could stand in several, such as `@Transactional`."""
    for trait in (trait for trait in drafter.area.counts if trait.startswith("marker:")):
        files = having(drafter.area.files, [trait])
        for role, members in drafter.area.by_role.items():
            if len(keepers := having(members, [trait])) >= max(FILES_AT_LEAST, SHARE * len(files)):
                sentence = drafter.words.say("marker", what=code_span(name_in(trait)), where=code_span(role))
                text = drafter.counted(sentence, keepers, len(files))
                yield drafter.fact(name_in(trait), "marker", "crud-development", text, files=roles_with(files))
                break
