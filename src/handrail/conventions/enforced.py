"""What the repository's CI holds a change to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .survey import Read
from .wording import Words, code_span

if TYPE_CHECKING:
    from .stored import Fact

COMMANDS_AT_MOST = 8
PIPELINE = re.compile(r"\.(?:github|gitea)/workflows/[^/]+\.ya?ml|\.gitlab-ci\.yml|\.circleci/config\.yml|\.drone\.yml")
COVERAGE_FILE = re.compile(r"(?:[^/]+/)?(?:pyproject\.toml|setup\.cfg|\.coveragerc|pytest\.ini|tox\.ini|Makefile)")
# The whole line must be plain words, so that no secret or address in a pipeline reaches a skill.
COMMAND = re.compile(r"(?m)^[ \t]*(?:- )?(?:run: |script: )?((?:\./)?[a-z][\w./-]*(?: [\w./:@-]+){0,7})[ \t]*$")
ACTION = re.compile(r"uses: [\w-]+/(golangci-lint|ruff|biome|pre-commit)\b|uses: (pre-commit)/")
GATE = re.compile(
    r"lint|\btests?\b|pytest|\bcheck|\bverify\b|typecheck|\btsc\b|mypy|pyright|ruff|flake8|black|prettier|\bvet\b"
    r"|spotless|rubocop|rspec|phpunit|phpstan|pre-commit|vitest|jest"
)
NO_GATE = re.compile(
    r"^(?:echo|cd|cp|mv|rm|mkdir|docker|git|curl|sudo|export|cat|chmod|if|test)\b"
    r"|install|//|(?i:token|secret|passw|key)|\badd\b|\b(?:publish|deploy)\b"
)
SWITCHED_OFF = re.compile(r"--(?:no|skip)-\S+|-x test\b")
COVERAGE = re.compile(r"fail[-_]under\W{1,3}([1-9]\d*)")


def enforced_by_ci(paths: list[str], read: Read, words: Words) -> Iterator[Fact]:
    pipelines = {path: read(path) for path in paths if PIPELINE.fullmatch(path)}
    found: dict[str, str] = {}
    for path, text in pipelines.items():
        commands = [*COMMAND.findall(text), *map("".join, ACTION.findall(text))]
        gates = (one for one in commands if GATE.search(SWITCHED_OFF.sub("", one)) and not NO_GATE.search(one))
        found |= {one: path for one in gates if " " in one or GATE.fullmatch(one) or "lint" in one}
    place = {"kind": "ci", "skill": "test-development", "within": "", "language": "", "files": []}
    if listed := list(found)[:COMMANDS_AT_MOST]:
        files = words.listed(dict.fromkeys(found[command] for command in listed))
        yield {"id": "ci", **place, "text": words.say("ci", what=words.listed(listed), example=files)}
    for path in [*pipelines, *filter(COVERAGE_FILE.fullmatch, paths)] if pipelines else []:
        if floor := COVERAGE.search(read(path)):
            text = words.say("coverage", share=floor[1], example=code_span(path))
            yield {"id": "ci-coverage", **place, "files": ["*.py"], "text": text}
            return
