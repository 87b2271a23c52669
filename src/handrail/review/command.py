"""`handrail review`: a change, with all that a reviewer needs to judge it by this repository's own ways."""

from __future__ import annotations

import argparse
import os
from difflib import SequenceMatcher

from ..checks import scope
from ..checks.changes import Change, change_since, findings_in
from ..checks.checker import Checker
from ..checks.report import for_people
from ..conventions.roles import roles_of
from ..conventions.stored import current_text, facts_in_force, is_shown_with
from ..conventions.together import missing_companions
from ..core import git
from ..core.errors import Refusal
from ..core.files import read_text
from ..core.project import Project
from ..core.skills import Catalog
from ..guard.places import is_secret
from ..rulebook.files import review_lines

DIFF_CHARACTERS = 18_000  # the client cuts a command's output at 30,000
NEIGHBOURS_A_FILE = 2
FILES_AT_MOST = 200

DESCRIPTION = {
    "en": "Show a change with its neighbours, the team's rules, the counted facts and the checks' findings.",
    "zh": "列出一次改动，以及它的同类文件、团队规则、统计出的做法和检查结果。",
}
PATH_HELP = {"en": "only the changes at or below these", "zh": "只看这些路径下的改动"}
SINCE_HELP = {
    "en": "the work since the branch left REF, not only what is uncommitted",
    "zh": "查看分支从 REF 分出以来的改动",
}
NOTHING = {"en": "Nothing has changed there, so there is nothing to review.", "zh": "那里没有改动，无需审查。"}
TOO_MANY = {
    "en": "{count} files have changed. Name up to {limit} of them, or their folders.",
    "zh": "改动了 {count} 个文件。请指定其中不超过 {limit} 个文件，或它们所在的目录。",
}
HEADINGS = {
    "files": {"en": "Changed files, each with its neighbours of the same kind", "zh": "改动的文件及其同类文件"},
    "team": {"en": "The team's own rules", "zh": "团队自己的规则"},
    "facts": {"en": "What this repository does, by count", "zh": "统计出的本仓库做法"},
    "companions": {"en": "Usually changed too, but not here", "zh": "通常会一起改、但这次没改的"},
    "findings": {"en": "What the checks found", "zh": "检查结果"},
    "skills": {"en": "Skills with more on these files", "zh": "与这些文件有关的技能"},
    "diff": {"en": "The change", "zh": "改动内容"},
}
LEFT_OUT = {"en": "Too long to show here; read it yourself: {path}", "zh": "内容太长，请自行阅读：{path}"}
WITHHELD = {"en": "May hold secrets, so it is not shown: {path}", "zh": "可能含有密钥，未显示：{path}"}


def main(project: Project, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("handrail review", description=project.say(DESCRIPTION))
    parser.add_argument("paths", nargs="*", metavar="PATH", help=project.say(PATH_HELP))
    parser.add_argument("--since", metavar="REF", help=project.say(SINCE_HELP))
    options = parser.parse_args(arguments)
    change = _chosen(project, options.paths, options.since)
    paths = sorted(change.touched)
    added = [path for path, earlier in change.files.items() if earlier is None]
    catalog = Catalog(project)
    skills = {skill.id: skill for path in paths for skill in catalog.governing(path)}.values()
    facts = (
        fact for fact in facts_in_force(project) if fact["stated"] and any(is_shown_with(fact, path) for path in paths)
    )
    findings = findings_in(Checker(project), change)
    sections = {
        "files": [f"- {path}: {', '.join(_neighbours(project.root, path, paths))}".rstrip(": ") for path in paths],
        "team": [*(f"- {line}" for line in review_lines(project, paths)), *(skill.team_rules() for skill in skills)],
        "facts": [f"- {text}" for fact in facts if (text := current_text(project, fact))],
        "companions": [f"- {text}" for text in missing_companions(project, added, paths)],
        "findings": [for_people(project, findings)],
        "skills": [", ".join(skill.id for skill in skills)],
        "diff": _diff(project, change, {finding.path for finding in findings if finding.source.startswith("<secret")}),
    }
    print("READY")
    for name, lines in sections.items():
        if text := "\n".join(filter(None, lines)):
            print(f"\n## {project.say(HEADINGS[name])}\n{text}")
    return 0


def _chosen(project: Project, typed: list[str], since: str | None) -> Change:
    change = change_since(project, since)
    folders = tuple(f"{project.relative(path)}/".removeprefix("./") for path in typed) or ("",)

    def is_wanted(path: str) -> bool:
        return f"{path}/".startswith(folders) and not scope.is_foreign(path)

    change.files = {path: earlier for path, earlier in change.files.items() if is_wanted(path)}
    change.touched = set(filter(is_wanted, {*change.touched, *change.files}))
    if not change.touched:
        raise Refusal(project.say(NOTHING), "NEED_INPUT")
    if len(change.files) > FILES_AT_MOST:
        raise Refusal(project.say(TOO_MANY, count=len(change.files), limit=FILES_AT_MOST), "NEED_INPUT")
    return change


def _neighbours(root: str, path: str, changed: list[str]) -> list[str]:
    """The unchanged files of the same kind in its folder whose names are most like its own."""
    folder, _, name = path.rpartition("/")
    names = os.listdir(os.path.join(root, folder)) if os.path.isdir(os.path.join(root, folder)) else []
    alike = [other for other in names if os.path.splitext(other)[1] == os.path.splitext(name)[1]]
    alike = [other for other in sorted(alike) if f"{folder}/{other}".lstrip("/") not in changed]
    alike.sort(key=lambda other: (roles_of(other) != roles_of(name), -SequenceMatcher(None, name, other).ratio()))
    return alike[:NEIGHBOURS_A_FILE]


def _diff(project: Project, change: Change, with_secrets: set[str]) -> list[str]:
    parts, room = [], DIFF_CHARACTERS
    for path in sorted(change.touched - {*change.files.values()} | {*change.files}):
        location, earlier = os.path.join(project.root, path), change.files.get(path, path)
        if path in with_secrets or is_secret(location) or os.path.islink(location):
            parts.append(project.say(WITHHELD, path=path))
            continue
        if earlier is None:
            text = f"+++ {path}\n{read_text(location) or ''}"
        else:
            diff = ["--literal-pathspecs", "diff", "--no-ext-diff", "--no-textconv", "--no-color", "--relative", "-U8"]
            text = git.run(project.root, *diff, change.base or "HEAD", "--", earlier, path) or ""
        fits = len(text) <= room and "\0" not in text
        parts.append(text if fits else project.say(LEFT_OUT, path=path))
        room -= len(parts[-1])
    return parts
