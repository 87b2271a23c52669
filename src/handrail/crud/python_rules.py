"""A table's rules as Python source, for the back ends whose support module `rules` runs them."""

from __future__ import annotations

import textwrap

from .escaping import literal
from .rules import Check, Rules

_LINE = 64  # of SQL or a message, which leaves room for the indentation


def python_rules(rules: Rules) -> str:
    """The expression, unformatted."""
    lists = {
        "limits": [
            _call(
                "Limit",
                field=_text(each.field.name.camel),
                operator=_text(each.operator),
                **{"other" if each.other else "bound": _text(each.other.name.camel if each.other else each.bound)},
                message=_text(each.message[rules.language]),
            )
            for each in rules.limits
        ],
        "before_save": [_check(each) for each in rules.before_save],
        "before_delete": [_check(each) for each in rules.before_delete],
        "parents": [
            _call("Parent", **{name: _text(text) for name, text in vars(each).items()}) for each in rules.parents
        ],
        "scopes": [_call("Scope", column=_text(each.field.column.name), sql=_text(each.sql)) for each in rules.scopes],
    }
    return _call("Rules", **{name: f"[{', '.join(items)}]" for name, items in lists.items() if items})


def _check(check: Check) -> str:
    fields, finding = f"[{', '.join(map(literal, check.fields))}]", {"must_find": "True"} if check.must_find else {}
    return _call(
        "Check", code=_text(check.code), fields=fields, message=_text(check.message), sql=_text(check.sql), **finding
    )


def _call(name: str, **arguments: str) -> str:
    return f"rules.{name}({', '.join(f'{keyword}={value}' for keyword, value in arguments.items())})"


def _text(text: str) -> str:
    lines = textwrap.wrap(text, _LINE, drop_whitespace=False, break_long_words=False, replace_whitespace=False)
    return f"({' '.join(map(literal, lines))})" if len(lines) > 1 else literal(text)
