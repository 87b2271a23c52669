"""Files that change together, from the history, and files that come in pairs, from the tree."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..core import git
from ..core.globs import matches
from ..source.languages import language_of
from .drafting import skill_of_role, slug
from .layers import folder_role
from .roles import name_role, subject_of
from .wording import Words, code_span

if TYPE_CHECKING:
    from .stored import Fact

COMMITS = 1_500
FILES_A_COMMIT = 40  # a larger commit is a sweep, which says nothing about what belongs together
TIMES_AT_LEAST = 6
SHARE = 0.8
LISTED_AT_MOST = 6
COMPANIONS_AT_MOST = 3
LANGUAGES_BY_HAND = 4  # more that change at once come from a translation service
NOISE = re.compile(
    r"(?i)lock\.|_journal\.json|_snapshot\.json|\.(?:lock|sum|png|jpg|svg|ico)$|(?:^|/)(?:\.|readme|package\.json|pom\.xml|go\.mod|version)"
)
LISTS_THINGS = re.compile(
    r"(?i)\.(?:sql|prisma|json|ya?ml|xml|properties|po|md)$|\b(?:routers?|urls|menus?|enter|wire\w*|app\.module|models)\.\w+$|(?<!\[)locale|/lang/"
)
TRANSLATIONS = re.compile(r"(?i)(?<!\[)locale|i18n|/lang|translation|\.po$")
OF_ONE_RELEASE = re.compile(r"\d[._]\d|\d{6}")  # the next change goes into another file
TEST = re.compile(r"(?i)test|spec")

Commit = dict[str, str]  # each path's status letter


def companions(root: str, paths: list[str], words: Words) -> list[Fact]:
    """`paths` are all the team's files, tests included."""
    twins = list(_twins(paths, words))
    paired = {fact["id"] for fact in twins}
    together = [fact for fact in _together(_commits(root), set(paths), words) if fact["id"] not in paired]
    return [*twins[: LISTED_AT_MOST // 2], *together[:LISTED_AT_MOST]]


def _commits(root: str) -> list[Commit]:
    log = ["log", f"-{COMMITS}", "--no-merges", "--no-renames", "--name-status", "--relative", "--format=%x01", "-z"]
    commits = []
    for entry in (git.run(root, *log, "--", ".") or "").split("\x01"):
        fields = entry.strip("\0\n").split("\0")
        commit = {path: status for status, path in zip(fields[::2], fields[1::2]) if not NOISE.search(path)}
        if 0 < len(commit) <= FILES_A_COMMIT:
            commits.append(commit)
    return commits


def _kind_of(path: str) -> str:
    is_migration = re.search(r"migrat|/versions/|changelog/", path)
    return folder_role(path) if is_migration else name_role(path) or folder_role(path)


def _together(commits: list[Commit], present: set[str], words: Words) -> Iterator[Fact]:
    """A trigger is a new file of some kind, or a change to one file; a companion is one file, or any of a kind."""
    times: Counter[tuple[str, str]] = Counter()
    changed: Counter[str] = Counter()
    with_it: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    example: dict[str, str] = {}
    for commit in commits:
        kinds = {path: _kind_of(path) for path in commit if path in present}
        example |= {kind: path for path, kind in kinds.items() if kind not in example}
        lists = [path for path in kinds if LISTS_THINGS.search(path) and not OF_ONE_RELEASE.search(path)]
        touched = {f"/{path}" for path in lists} | set(filter(None, kinds.values()))
        changed.update(touched)
        triggers = {
            ("added", kind) for path, kind in kinds.items() if kind and commit[path] == "A" and not TEST.search(kind)
        }
        triggers |= {("changed", f"/{path}") for path in lists if commit[path] == "M"}
        for event in triggers:
            times[event] += 1
            with_it[event].update(sorted(touched))
    said: set[str] = set()
    for (how, trigger), total in sorted(times.items(), key=lambda pair: (pair[0][0], -pair[1], pair[0][1])):
        often = {
            name: kept
            for name, kept in with_it[how, trigger].most_common()
            if kept >= max(TIMES_AT_LEAST, SHARE * total)
        }
        own_file = example.get(trigger, trigger[1:])
        telling = [name for name in often if _is_telling(how, name) and not matches(name, own_file)]
        found = [name for name in telling if changed[name] <= 0.5 * len(commits)]
        languages = sum(kept >= total / 2 for name, kept in with_it[how, trigger].items() if TRANSLATIONS.search(name))
        is_translation_service = how == "changed" and TRANSLATIONS.search(trigger) and languages > LANGUAGES_BY_HAND
        if found and trigger not in said and not is_translation_service:
            found = found[:COMPANIONS_AT_MOST]
            yield _fact(
                words, how, trigger, found, "commits", often[found[-1]], total, example.get(found[0], found[0][1:])
            )
        said.update(found)


def _is_telling(how: str, companion: str) -> bool:
    """A new controller's service goes without saying; one named file, a migration or a test does not."""
    return companion[0] == "/" or "migrat" in companion or (how == "added" and bool(TEST.search(companion)))


def _twins(paths: list[str], words: Words) -> Iterator[Fact]:
    """Such as a mapper's XML, or a test for each service. Twins in one language are left to the compiler."""
    subjects: dict[str, dict[str, str]] = defaultdict(dict)
    for path in paths:
        if role := name_role(path):
            subjects[role][subject_of(path)] = path
    kinds = {role: found for role, found in subjects.items() if len(found) >= TIMES_AT_LEAST}
    for role, own in kinds.items():
        for other, theirs in kinds.items():
            is_test = TEST.search(other) and not TEST.search(role)
            if language_of(role) and (is_test or not language_of(other)):
                ending = re.sub(r"[\W_]", "", role.rpartition(".")[0]).lower() if is_test else ""
                found = [theirs[subject + ending] for subject in own if subject + ending in theirs]
                if len(found) >= max(TIMES_AT_LEAST, SHARE * len(own)) and (
                    is_test or role.split(".")[0] == other.split(".")[0]
                ):
                    yield _fact(words, "twin", role, [other], "count", len(found), len(own), found[0])


def _fact(
    words: Words, how: str, trigger: str, companions: list[str], form: str, kept: int, total: int, example: str
) -> Fact:
    sentence = words.say(
        how, trigger=code_span(trigger.lstrip("/")), companion=words.listed(name.lstrip("/") for name in companions)
    )
    form = "commits alone" if f"/{example}" in companions else form
    text = words.say(form, sentence=sentence, kept=kept, total=total, example=code_span(example))
    id = slug(f"{trigger.rpartition('/')[2]}-with-{companions[0].rpartition('/')[2]}")
    place = {"within": "", "language": "", "files": [trigger]}
    return {
        "id": id,
        "kind": "companion",
        "skill": skill_of_role(trigger),
        "text": text,
        **place,
        "companions": companions,
        "how": how,
    }
