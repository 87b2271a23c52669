"""JSON through the standard library's C scanner: `import json` pulls in `re` and doubles a hook's time."""

from __future__ import annotations

from _json import encode_basestring_ascii, make_scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Options:
    strict = True
    object_hook = object_pairs_hook = array_hook = None
    parse_int = int
    parse_float = parse_constant = float


_scan = make_scanner(_Options)  # type: ignore[arg-type]


def loads(text: str) -> Any:
    """Parse JSON, or raise `json.JSONDecodeError` with the line at fault."""
    body = text.strip()
    try:
        value, end = _scan(body, 0)
        if end == len(body):
            return value
    except (StopIteration, ValueError, SystemError):
        pass
    import json  # only it can word the error

    return json.loads(text)


def dumps(value: object) -> str:
    """Write one line of ASCII JSON."""
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    if isinstance(value, dict):
        return "{" + ",".join(f"{dumps(key)}:{dumps(item)}" for key, item in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(dumps, value)) + "]"
    return "null" if value is None else repr(value).lower()
