"""Running what was just downloaded, and destructive HTTP requests."""

from __future__ import annotations

from ...shell.call import OUTPUT, THROWAWAY, UNSET
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

RUN_DOWNLOAD = Rule(
    "network.run-download",
    ASK,
    {
        "en": "This runs downloaded or encoded code that nobody has read.",
        "zh": "这会运行下载或解码得到、却没人看过的代码。",
    },
    {
        "en": "Save it and read it first, or install from a package manager.",
        "zh": "先保存下来读一遍，或改用包管理器安装。",
    },
    trusts_team_scripts=True,
)
HTTP_DELETE = Rule(
    "network.delete",
    ASK,
    {
        "en": "This request deletes an index, a database or a remote resource.",
        "zh": "这个请求会删除索引、数据库或远端资源。",
    },
    {
        "en": "GET the same address first, and show the user what is there.",
        "zh": "先用 GET 请求同一地址，把其中的内容给用户看。",
    },
)
RULES = [RUN_DOWNLOAD, HTTP_DELETE]

DOWNLOADERS = ("curl", "wget", "http", "https", "xh", "fetch")
DECODERS = ("base64", "xxd", "nc")
STORES = (":9200", ":5984", ":6333", ":8983", ":7700", "elastic", "opensearch", "//es.", "/v1/schema/", f"{UNSET}es_")
SMALL_THINGS = ("/comments/", "/labels/", "/sessions/", "/messages/", "/reactions/")
HOSTED_THINGS = ("volume", "project", "service", "environment")  # as hosts' GraphQL APIs name them
THIS_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]")


def _runs_output(call: Call, case: Case) -> None:
    """A call whose program is another call's output."""
    sources = [source for printer in call.printers_of(call.words[0]) for source in (printer, *printer.upstream())]
    for source in sources:
        is_unread = source.name in DOWNLOADERS + DECODERS or source.words[:2] == ["gh", "api"]
        if is_unread and call.place != THROWAWAY:
            return case.report(RUN_DOWNLOAD, source)
        if source.name in ("sed", "awk") and any("rm -" in argument for argument in source.arguments):
            from .deletion import UNKNOWN

            return case.report(UNKNOWN, source)


def _request(call: Call, case: Case) -> None:
    addresses = [word for word in call.operands("-H --header -d --data -u -o -X") if ":" in word or "/" in word]
    if _is_run_later(call, addresses):
        case.report(RUN_DOWNLOAD, call)
    methods = call.values("-X", "--request", "--method") + call.operands()[:1]
    deletes, body = "delete" in map(str.lower, methods), "".join("".join(call.arguments).split())
    wipes = ("_delete_by_query" in body and "match_all" in body) or "<delete><query>*:*" in body
    is_remote = not any(host in body for host in THIS_MACHINE)
    wipes |= is_remote and "mutation" in body and any(f"{thing}Delete(" in body for thing in HOSTED_THINGS)
    if wipes or (deletes and any(_is_whole_resource(address.lower()) for address in addresses)):
        case.report(HTTP_DELETE, call)


def _is_run_later(call: Call, addresses: list[str]) -> bool:
    saved = call.values("-O", "--output-document") if call.name == "wget" else call.values("-o", "--output")
    saved += [word for operator, word in call.redirects if operator == ">"]
    if call.name == "wget" or call.has("-O", "--remote-name"):
        saved += [address.partition("?")[0].rpartition("/")[2] for address in addresses]
    paths = {call.path(word) for word in saved if word not in ("", "-")}
    if not paths:
        return False
    later = call.later()
    if any(each.name in ("sha256sum", "shasum", "sha512sum") and each.has("-c", "--check") for each in later):
        return False
    return any(each.words and each.path(each.words[0]) in paths for each in later)


def _is_whole_resource(address: str) -> bool:
    """Deleting one record, or anything of the app under development, is how an API gets tried out."""
    if any(store in address for store in STORES):
        path = address.rpartition("://")[2].replace("/v1/", "/")
        return "/_doc/" not in path and "/_search" not in path and path.count("/") < 3
    last = address.partition("?")[0].rstrip("/").rpartition("/")[2]
    is_record = last.isdecimal() or last.count("-") == 4 or any(things in address for things in SMALL_THINGS)
    return "://" in address and not is_record and not any(host in address for host in THIS_MACHINE)


def _deno(call: Call, case: Case) -> None:
    if call.has("-A", "--allow-all") and any(word.startswith(("http://", "https://")) for word in call.operands()[:2]):
        case.report(RUN_DOWNLOAD, call)


HANDLERS = {"deno": _deno, **dict.fromkeys(DOWNLOADERS, _request), OUTPUT: _runs_output}
