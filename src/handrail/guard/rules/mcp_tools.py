"""Tools of MCP servers whose names say that they delete a whole store or resource."""

# ruff: noqa: SIM905 (long lists of names read better as text)
from __future__ import annotations

from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

DELETE = Rule(
    "mcp.delete",
    ASK,
    {
        "en": "This tool deletes or resets a whole database, store or hosted resource.",
        "zh": "这个工具会删除或重置整个数据库、存储或线上资源。",
    },
    {
        "en": "List what is there first, and let the user delete it.",
        "zh": "先列出其中的内容，再由用户来删除。",
    },
)
RULES = [DELETE]

VERBS = {*"delete drop destroy truncate purge flush wipe reset terminate".split()}
WHOLE_THINGS = {
    *"""database db table collection schema keyspace bucket project repository repo volume cluster namespace instance
    stack branch queue topic dataset all""".split()
}


def _check(call: Call, case: Case) -> None:
    """The call is `mcp SERVER TOOL`. The thing is named last, or just before the verb: not so in `delete_table_row`."""
    words = [word.removesuffix("s") for word in "".join(call.arguments[1:2]).split("_")]
    things = [word for word in words if word not in VERBS][-1:]
    if not VERBS.isdisjoint(words) and not WHOLE_THINGS.isdisjoint(things):
        case.report(DELETE, call)


HANDLERS = {"mcp": _check}
