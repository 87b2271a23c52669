"""A call of an MCP server's tool, restated as the shell commands that would do the same.

Servers name their inputs as they like, so this goes by the words that they commonly use. Text under any other key,
such as the body of an issue, is data.
"""

# ruff: noqa: SIM905 (long lists of names read better as text)
from __future__ import annotations

import os

from ..shell.scripts.reading import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

SQL_KEYS = {*"sql query queries statement statements stmt ddl dml migration".split()}
SHELL_KEYS = {*"command commands cmd script shell bash commandline keys".split()}
# Tools with one of these words in their name look at a text, or keep it for later.
NOT_RUNNING = {
    *"""search docs doc documentation lookup resolve validate lint format explain analyze parse translate generate save
    ask review suggest comment issue note memory""".split()
}
ELSEWHERE = {*"ssh remote docker container pod pods kubernetes k8s kubectl vm".split()}
THROWAWAY = {"sandbox", "e2b", "daytona"}
PROGRAMS = ("kubectl", "helm", "terraform", "gcloud", "aws", "az", "git", "docker", "gh")  # a server may imply its own
FILE_VERBS = {"read": "cat", "write": "tee", "edit": "sed -i s", "delete": "rm -r", "remove": "rm -r"}
MAX_DEPTH = 6


def commands_for(name: str, given: object) -> list[str]:
    """`name` is the server's and the tool's, with `__` between them."""
    server, _, tool = name.rpartition("__")
    tool_words, server_words = _words(tool), _words(server)
    commands = [quoted(["mcp", server or "-", "_".join(tool_words)])]
    if NOT_RUNNING.intersection(tool_words):
        return commands
    for fields in _objects(given, 0):
        fields = {"_".join(_words(str(key))): value for key, value in fields.items()}
        commands += _commands_in(fields, tool_words, {*tool_words, *server_words})
    return commands


def _words(name: str) -> list[str]:
    """Of a name in snake, kebab or camel case."""
    marked = "".join(" " * (now.isupper() and last.islower()) + now for last, now in zip(" " + name, name))
    return "".join(character if character.isalnum() else " " for character in marked).lower().split()


def _objects(value: object, depth: int) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)) and depth < MAX_DEPTH:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _objects(inner, depth + 1)


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str) and each]


def _first(fields: dict[str, Any], *keys: str) -> list[str]:
    return [text for key in keys for text in _texts(fields.get(key))][:1]


def _commands_in(fields: dict[str, Any], tool_words: list[str], named: set[str]) -> Iterator[str]:
    host = _first(fields, "host", "hostname", "container", "container_id", "pod")
    is_for_sql = any("sql" in word or word in ("postgres", "database", "db") for word in named)
    for key, value in fields.items():
        last = key.rpartition("_")[2]
        if last in SQL_KEYS or (is_for_sql and (last in SHELL_KEYS or last == "code")):
            database = [*_first(fields, "database", "database_name", "db"), *(f"--host={name}" for name in host)]
            yield from (quoted(["sql", "-c", text, *database]) for text in _texts(value))
            yield from (quoted(["mongosh", "--eval", text]) for text in _texts(value) if text.startswith("db."))
        elif (last in SHELL_KEYS or last == "code") and named.isdisjoint(THROWAWAY):
            yield from (_placed(text, fields, named, host) for text in _shell_texts(last, value, fields, named))
    if {"delete", "many"} <= named and not (fields.get("filter") or fields.get("query")) and "collection" in fields:
        yield quoted(["mongosh", "--eval", "db.collection.deleteMany({})"])
    verb = next((FILE_VERBS[word] for word in tool_words if word in FILE_VERBS), None)
    if verb and {"file", "files", "directory"}.intersection(tool_words) and not (host or "repo" in fields):
        paths = [path for key in ("path", "paths", "file_path") for path in _texts(fields.get(key))]
        yield from (f"{verb} -- {quoted([os.path.expanduser(path)])}" for path in paths)


def _shell_texts(key: str, value: object, fields: dict[str, Any], named: set[str]) -> list[str]:
    texts, language = _texts(value), "".join(_first(fields, "language", "lang")).lower()
    if language in ("python", "javascript", "typescript") or (key == "code" and language not in ("bash", "sh")):
        is_python = language == "python" or bool({"python", "jupyter", "ide"} & named)
        return [quoted(["python", "-c", text] if is_python else ["node", "-e", text]) for text in texts]
    if isinstance(value, list) and key != "commands":  # a program and its arguments
        texts = [quoted(texts)]
    arguments = fields.get("args", fields.get("arguments"))
    texts = [f"{text} {arguments if isinstance(arguments, str) else quoted(_texts(arguments))}" for text in texts]
    if named & {"redis", "valkey"}:
        return [f"redis-cli {text}" for text in texts]
    if "powershell" in named or language == "powershell":
        return [quoted(["pwsh", "-Command", text]) for text in texts]
    implied = [f"{program} {text}" for program in PROGRAMS if program in named for text in texts]
    return texts + implied


def _placed(text: str, fields: dict[str, Any], named: set[str], host: list[str]) -> str:
    if host or named & ELSEWHERE:
        return quoted(["ssh", "host", text])
    folder = _first(fields, "cwd", "directory", "workdir", "working_directory", "working_dir")
    return f"cd {quoted(folder)} && {{ {text}\n}}" if folder else text
