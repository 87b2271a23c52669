"""What a rule may say, kind by kind. A mistake raises ValueError with its cause in the project's language."""

from __future__ import annotations

from ..core.fastjson import dumps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Say = Callable[..., str]  # `Project.say`
    Matcher = dict[str, Any]  # one form of a check: `kind`, and keys of FILE_KEYS and of that kind
    Rule = dict[str, Any]  # `kind`, keys of RULE_KEYS, and either `match`, a list of matchers, or a guard kind's keys

VERSION = 1
SEVERITIES = ("error", "warning")
DECISIONS = ("ask", "deny")
UNITS = ("handler", "writing handler", "method", "class", "element", "file")
PATTERNS = (
    *("pattern", "instead", "body_has", "body_lacks", "line_lacks", "file_has", "file_lacks", "stop_at"),
    *("warn_near", "trace_after", "has", "lacks", "where", "unless", "inside", "never", "from_path", "as"),
)
EXAMPLES = ("bad", "good")
EXAMPLE_KEYS = {"text": str, "path": str, "with": dict, "branch": str}
SAID_BY_USER = "user"  # the `source` of a rule that somebody dictated

# Each key has an example of its value, or a tuple of the values that it may have.
_REGEX, _GLOBS, _PLACES = "\\bprint\\(", ["src/**/*.py"], ("code", "strings", "anywhere")
_EXAMPLE_LISTS = {"bad": ["print(order)"], "good": ["log.info(order)"]}
RULE_KEYS: dict[str, Any] = {
    "id": "no-print",
    "severity": SEVERITIES,
    "reason": "Printed text never reaches the log.",
    "fix": "Use the logger.",
    "source": "AGENTS.md",
    "quote": "Never use print.",
    "secret": True,  # its lines hold secrets
    "historic": True,  # it is about a step that is past mending once committed, such as a migration
}
FILE_KEYS: dict[str, Any] = {
    "files": _GLOBS,
    "warn_in": ["scripts/"],
    "needs": ["print"],
    "file_has": _REGEX,
    "file_lacks": _REGEX,
    "tests": ("skip", "too", "only"),
    **_EXAMPLE_LISTS,
}
_PATTERN_KEYS = ("instead", "body_has", "body_lacks", "line_lacks", "stop_at", "warn_near", "trace_after")
_OTHER_FILES = {"from_path": "plugins/(?P<plugin>\\w+)/", "in_each": True}
# For each kind, the keys that it must have and those that it may have. A check also takes FILE_KEYS.
CHECK_KINDS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "pattern": ({"pattern": _REGEX}, {"in": _PLACES, **dict.fromkeys(_PATTERN_KEYS, _REGEX)}),
    "every": (
        {"each": UNITS},
        {"has": "@Log\\b", **dict.fromkeys(("lacks", "where", "unless"), _REGEX), "in": ("code", "anywhere")},
    ),
    "text": ({}, dict.fromkeys(("inside", "unless", "instead"), _REGEX)),
    "imports": ({"never": "\\.mapper\\."}, {}),
    "placement": ({"belongs_in": ["**/service/impl/"]}, {}),
    "companion": ({"companion": ["tests/test_<name>.py"]}, _OTHER_FILES),
    "defined": (
        {"defined_in": ["locales/en.json"]},
        {"pattern": "\\bt\\('(?P<name>[\\w.]+)'", "as": "register\\(<name>\\)", "in": _PLACES, **_OTHER_FILES},
    ),
    "together": ({"also_change": ["**/migrations/"]}, {"pattern": _REGEX, "in": _PLACES, **_OTHER_FILES}),
    "generated": ({"from": ["api/openapi.yml"]}, {"decision": DECISIONS}),
}
OTHER_KINDS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "command": ({"command": ["make deploy"]}, {"on_branch": ["main"], "decision": DECISIONS, **_EXAMPLE_LISTS}),
    "protected": ({}, {"files": _GLOBS, "branches": ["release/*"], "decision": DECISIONS}),
    "review": ({}, {"files": _GLOBS}),
}
KINDS = (*CHECK_KINDS, *OTHER_KINDS)
GUARD_KINDS = ("command", "protected", "generated")

MISSING = {"en": 'it needs "{key}", such as {example}', "zh": '缺少 "{key}"，例如 {example}'}
MISWRITTEN = {"en": 'write "{key}" like {example}', "zh": '请把 "{key}" 写成类似 {example} 的形式'}
UNKNOWN_KEY = {"en": 'unknown key "{key}"; use one of: {known}', "zh": '未知的键 "{key}"，可用的有：{known}'}
NOT_OBJECT = {"en": "write a rule as a JSON object", "zh": "规则应写成 JSON 对象"}
BACKSPACE = {"en": "JSON needs each backslash doubled, as in \\\\b", "zh": "JSON 中的反斜杠要写两次，例如 \\\\b"}
BAD_PATTERN = {"en": "its pattern is no regular expression ({error})", "zh": "它的正则表达式有误（{error}）"}
NO_GROUP = {"en": '"{key}" needs a group (?P<{group}>...)', "zh": '"{key}" 中需要有 (?P<{group}>...) 分组'}
QUOTED = {"en": '"{quote}" ({source})', "zh": "“{quote}”（{source}）"}


def parse_rule(say: Say, entry: object) -> Rule:
    """A check holds the keys of one matcher itself, or a list of matchers under `match`."""
    if not isinstance(entry, dict):
        raise ValueError(say(NOT_OBJECT))
    if isinstance(entry.get("match"), list) and entry["match"]:
        rule = _values(say, {key: entry[key] for key in entry if key != "match"}, RULE_KEYS)
        kinds = tuple(kind for kind in CHECK_KINDS if kind not in GUARD_KINDS)
        rule["match"] = [_form(say, one, {}, kinds) for one in entry["match"]]
        rule["kind"] = rule["match"][0]["kind"]
    else:
        form = _form(say, entry, RULE_KEYS, KINDS)
        rule = {key: form.pop(key) for key in RULE_KEYS if key in form}
        rule |= {"kind": form["kind"], "match": [form] if form["kind"] in CHECK_KINDS else []}
        if form["kind"] in GUARD_KINDS:
            rule |= {"decision": "ask", **form}
        elif form["kind"] == "review":
            rule |= form
    _require(say, rule, RULE_KEYS, "id", "source" if "quote" in rule else "reason")
    if "quote" in rule:
        quoted = rule["quote"] if rule["source"] == SAID_BY_USER else say(QUOTED, **rule)
        rule["reason"] = f"{quoted} {rule.get('reason', '')}".strip()
    return {"severity": "error", "fix": "", **rule}


def compile_patterns(say: Say, rule: Rule) -> None:
    """A hook finds a wrong pattern only when it comes to use it. This finds them all."""
    import re

    for matcher in rule["match"]:
        for key in filter(matcher.__contains__, PATTERNS):
            try:
                re.compile(matcher[key])
            except (re.error, OverflowError) as error:
                raise ValueError(say(BAD_PATTERN, error=f"{key}: {error}")) from None


def _form(say: Say, entry: object, other_keys: dict[str, Any], kinds: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise ValueError(say(NOT_OBJECT))
    named = {key: value for key, value in entry.items() if key.lower() == "kind"}
    kind = _values(say, named, {"kind": kinds}).get("kind", "pattern")
    required, optional = {**CHECK_KINDS, **OTHER_KINDS}[kind]
    if kind in CHECK_KINDS:
        required, optional = {"files": _GLOBS, **required}, {**FILE_KEYS, **optional}
    form = {"kind": kind, **_values(say, entry, {"kind": kinds, **other_keys, **required, **optional})}
    _require(say, form, required, *required)
    if kind == "protected" and "branches" not in form:
        _require(say, form, optional, "files")
    if kind == "every" and "lacks" not in form:
        _require(say, form, optional, "has")
    if kind == "defined" and "(?P<name>" not in form.get("pattern", "(?P<name>"):
        raise ValueError(say(NO_GROUP, key="pattern", group="name"))
    for glob in (glob for key in ("companion", "defined_in", "also_change") for glob in form.get(key, [])):
        for part in (piece.partition(">")[0] for piece in glob.split("<")[1:]):
            if part not in ("folder", "name") and f"(?P<{part}>" not in form.get("from_path", ""):
                raise ValueError(say(NO_GROUP, key="from_path", group=part))
    return {"tests": "too", **form} if kind == "generated" else form


def _require(say: Say, values: dict[str, Any], keys: dict[str, Any], *required: str) -> None:
    for key in required:
        if key not in values:
            raise ValueError(say(MISSING, key=key, example=_shown(keys[key])))


def _values(say: Say, entry: dict[str, Any], keys: dict[str, Any]) -> dict[str, Any]:
    """The entry with its keys in lower case, single texts put in lists, and empty values left out."""
    values = {}
    for typed, value in entry.items():
        key = typed.lower()
        if key not in keys:
            raise ValueError(say(UNKNOWN_KEY, key=typed, known=", ".join(keys)))
        example = keys[key]
        if isinstance(example, tuple):
            value = str(value).lower()
            fits = value in example
        elif isinstance(example, list):
            value = value if isinstance(value, list) else [value]
            fits = all(isinstance(item, str) or (key in EXAMPLES and _is_example(item)) for item in value)
        else:
            fits = type(value) is type(example)
        if not fits:
            raise ValueError(say(MISWRITTEN, key=typed, example=_shown(example)))
        if key in PATTERNS and "\b" in value:  # valid JSON, and a pattern that would never match
            raise ValueError(say(BACKSPACE))
        if value:
            values[key] = value
    return values


def _is_example(item: object) -> bool:
    if not isinstance(item, dict) or any(type(value) is not EXAMPLE_KEYS.get(key) for key, value in item.items()):
        return False
    return all(isinstance(text, str) for text in item.get("with", {}).values())


def _shown(example: object) -> str:
    return " | ".join(map(dumps, example)) if isinstance(example, tuple) else dumps(example)
