"""Where the repository uses one thing and never its rivals: libraries, error types, layers and namesakes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .drafting import Drafter, having, name_in, roles_with
from .rivals import TOPICS, Topic
from .survey import count_traits
from .traits import LAYERS, NAME_STYLES, Unit
from .wording import code_span

if TYPE_CHECKING:
    from .stored import Fact

FILES_AT_LEAST = 5
RARE = 0.06  # of the files that do the job at all
BESIDE_A_HELPER = 0.12  # the helper's own files use the library that it wraps
TOLERATED = {"translation": 0.2, "logging": 0.1}  # signs that also turn up where they are harmless
NAMESAKES_AT_MOST = 60
GENERIC_ERRORS = {
    "jvm": ("RuntimeException", "IllegalArgumentException", "IllegalStateException", "Exception"),
    "js": ("Error",),
    "python": ("Exception", "ValueError", "RuntimeError", "HTTPException"),
    "php": ("Exception", "RuntimeException"),
}
PLAIN_WORDS = re.compile(r"[A-Za-z][\w-]* \w|[A-Z][a-z]+$")  # a way's name that is a description or a product, not code


def choice_habits(drafter: Drafter) -> Iterator[Fact]:
    yield from _errors(drafter)
    yield from _layers(drafter)
    for topic in TOPICS:
        yield from _way(drafter, topic)
    yield from _name_styles(drafter)
    yield from _namesakes(drafter)


def _usual_and_rare(units: list[Unit], traits: list[str], rare: float = RARE) -> tuple[list[str], list[str]]:
    """Both are empty if too few units have any. One use of a rival is allowed for: the helper that wraps it."""
    counts = {trait: len(having(units, [trait])) for trait in traits}
    total = len(having(units, traits))
    limit = max(rare * total, total >= 10)
    usual = sorted((trait for trait in traits if counts[trait] > limit), key=lambda trait: -counts[trait])
    is_settled = total >= FILES_AT_LEAST and len(having(units, usual)) >= 0.85 * total
    return (usual, [trait for trait in traits if trait not in usual]) if is_settled else ([], [])


def _way(drafter: Drafter, topic: Topic) -> Iterator[Fact]:
    area, words = drafter.area, drafter.words
    if area.language not in topic.ways:
        return
    own = [f"name:{name}" for name in sorted(area.own_names) if topic.own and re.search(topic.own, name)]
    traits = [*own, *(f"way:{topic.id}:{name}" for name in topic.ways[area.language])]
    usual, rare = _usual_and_rare(area.files, traits, BESIDE_A_HELPER if own else TOLERATED.get(topic.id, RARE))
    if not usual or usual[0].endswith(UNWORTHY):
        return
    usual, rare = [trait for trait in usual if not trait.endswith(UNWORTHY)], [it for it in rare if it not in own]
    total = len(having(area.files, traits))
    stated = bool(topic.title) and len(having(area.files, usual[:1])) >= 0.7 * total
    if not (rare or stated):
        return

    def shown(trait: str) -> str:
        name = trait.split(":", 2)[-1]
        if trait in own:
            return f"{code_span(name)} ({code_span(area.own_names[name])})"
        return words.way(name) if PLAIN_WORDS.match(name) else code_span(name)

    what, title = words.say("or").join(map(shown, usual)), topic.title and words.pick(topic.title)
    sentence = words.say("way" if title else "untitled way", title=title, what=what)
    keepers = [unit for unit in having(area.files, usual) if not having([unit], rare)] or having(area.files, usual)
    text = drafter.counted(sentence, keepers, total)
    check = {"unit": "file", "none_of": rare} if rare else {}
    shown_with = roles_with(keepers, at_least=2)
    yield drafter.fact(topic.id, "choice", topic.skill, text, shown_with=shown_with, stated=stated, **check)


# Being usual makes none of these a convention that a better way would depart from.
UNWORTHY = tuple(
    f":{name}"
    for name in [
        "console",
        "print",
        "System.out",
        "fmt.Print",
        "printStackTrace",
        "literal text",
        "subList",
        "alert()",
        "process.env",
        "os.environ",
        "@Transactional",
    ]
)


def _errors(drafter: Drafter) -> Iterator[Fact]:
    """Helpers often throw the language's own errors while services never do, so each kind of file is tried too."""
    area, words = drafter.area, drafter.words
    generic = [f"throws:{name}" for name in GENERIC_ERRORS.get(area.language, ())]
    for role, files in {"*": area.files, **area.by_role}.items():
        own = [trait for trait in count_traits(files) if trait.startswith("throws:") and trait not in generic]
        usual, rare = _usual_and_rare(files, [*own, *generic], 0.1)
        total = len(having(files, [*own, *generic]))
        usual = [trait for trait in usual if len(having(files, [trait])) >= max(3, 0.2 * total)]
        keepers = having(files, usual[:3])
        if not usual or usual[0] in generic[:1] or len(keepers) < 0.75 * total:
            continue
        who = drafter.subject("file", "" if role == "*" else role)
        sentence = words.say("throws", who=who, what=words.listed(map(name_in, usual[:3]), "or"))
        banned = [trait for trait in rare if trait in generic]
        check = {"unit": "file", "none_of": banned} if banned else {}
        text = drafter.counted(sentence, keepers, total)
        yield drafter.fact(f"{role}-errors", "errors", "error-handler", text, files=[role], **check)
        if role == "*":
            return


def _layers(drafter: Drafter) -> Iterator[Fact]:
    area, words = drafter.area, drafter.words
    layers = [f"way:layer:{layer}" for layer in ("services", "repositories", "the database")]
    services = [(role, files) for role, files in area.by_role.items() if "service" in role.lower()]
    groups = [("handler file", "", area.of("handler file"), layers)]
    groups += [("file", role, files, layers[1:]) for role, files in services if having(files, layers[1:])][:1]
    for unit, role, files, traits in groups:
        usual, rare = _usual_and_rare(files, traits, 0.1)
        if banned := [trait for trait in rare if traits.index(trait) > max(map(traits.index, usual))]:
            names = {trait: words.say(trait.split(":")[2]) for trait in layers}
            names[layers[0]] = _name_of_services(drafter, files)
            way, other = (words.say("or").join(map(names.__getitem__, some)) for some in (usual, banned))
            sentence = words.say(
                "not", sentence=words.say("layer", who=drafter.subject(unit, role), what=way), what=other
            )
            keepers = [file for file in having(files, usual) if not having([file], banned)]
            text = drafter.counted(sentence, keepers, len(having(files, traits)))
            scope = {"files": [role] if role else roles_with(files), "unit": unit}
            yield drafter.fact(
                f"{role or 'handler'}-layer", "layering", "architecture-design", text, **scope, none_of=banned
            )


def _name_of_services(drafter: Drafter, files: list[Unit]) -> str:
    """What the repository calls that layer, if it has another word for it."""
    imports = (trait for file in files for trait in sorted(file.traits) if trait.startswith("module:"))
    names = Counter(found[0].lower() for trait in imports if (found := LAYERS["services"].search(trait)))
    name = max(names, key=names.__getitem__, default="service")
    return (
        drafter.words.say("services") if name == "service" else drafter.words.say("named layer", name=code_span(name))
    )


def _name_styles(drafter: Drafter) -> Iterator[Fact]:
    traits = [f"style:{style}" for style in NAME_STYLES]
    for suffix in sorted({file.path.rpartition(".")[2] for file in drafter.area.files}):
        files = having([file for file in drafter.area.files if file.path.endswith(f".{suffix}")], traits)
        usual, rare = _usual_and_rare(files, traits, 0.04)
        if len(usual) == 1 and len(files) >= 20:
            sentence = drafter.words.say("style", who=drafter.subject("file", f"*.{suffix}"), what=name_in(usual[0]))
            text = drafter.counted(sentence, having(files, usual), len(files))
            check = {"files": [f"*.{suffix}"], "unit": "file", "none_of": rare, "stated": False}
            yield drafter.fact(f"{suffix}-names", "naming", "code-patterns", text, **check)


def _namesakes(drafter: Drafter) -> Iterator[Fact]:
    """A name that several libraries offer, such as `useTranslation` or `@Param`, always comes from the same one."""
    area = drafter.area
    sources = [(trait, count) for trait, count in area.counts.most_common() if trait.startswith("from:") and count >= 8]
    for trait, count in sources[:NAMESAKES_AT_MOST]:
        _, name, module = trait.split(":", 2)
        if count >= 0.95 * (total := area.counts[f"name:{name}"]) and name != "*" and area.language != "go":
            sentence = drafter.words.say("from", name=code_span(name), what=code_span(module))
            text = drafter.counted(sentence, having(area.files, [trait])[:1] * count, total)
            check = {"unit": "file", "name": name, "module": module, "stated": False}
            yield drafter.fact(f"import-{name}", "namesake", "code-patterns", text, **check)
