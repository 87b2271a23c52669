"""The few YAML forms that skills and agents use in their frontmatter. `doctor` does the strict reading."""

from __future__ import annotations

from . import fastjson


def split(text: str) -> tuple[dict[str, str], str]:
    """A Markdown file's top-level fields, each as text, and its body."""
    lines = text.lstrip().split("\n")
    fences = [number for number, line in enumerate(lines) if line.rstrip() == "---"]
    if len(fences) < 2 or fences[0]:
        return {}, text.strip()
    fields: dict[str, list[str]] = {}
    current: list[str] = []
    for line in lines[1 : fences[1]]:
        key, colon, rest = line.partition(":")
        if colon and key[:1].isalpha():
            current = fields[key.strip().lower()] = [] if rest.strip()[:1] in ("|", ">") else [rest.strip()]
        elif not line.lstrip().startswith("#"):
            current.append(line.strip())
    values = {key: _unquoted("\n".join(parts).strip()) for key, parts in fields.items()}
    return values, "\n".join(lines[fences[1] + 1 :]).strip()


def items(value: str) -> list[str]:
    """A field as a list, whether it is written `[a, b]`, `a, b` or one `- a` a line."""
    found, depth = [""], 0
    for character in value.removeprefix("[").removesuffix("]"):
        depth += (character == "{") - (character == "}")  # a comma in `*.{ts,tsx}` separates nothing
        if character == "\n" or (character == "," and not depth):
            found.append("")
        else:
            found[-1] += character
    return [_unquoted(item.strip().removeprefix("- ").strip()) for item in found if item.strip()]


def is_true(value: str) -> bool:
    return value.partition("#")[0].strip().lower() in ("true", "yes", "on", "1")


def _unquoted(value: str) -> str:
    if len(value) < 2 or value[0] != value[-1] or value[0] not in "'\"":
        return value
    if value[0] == "'":
        return value[1:-1].replace("''", "'")
    try:
        return str(fastjson.loads(value))
    except ValueError:
        return value[1:-1]
