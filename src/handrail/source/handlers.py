"""Which functions answer HTTP requests, and with which method."""

from __future__ import annotations

import re

from .declarations import Declarations, Function

VERBS = "get|post|put|patch|delete"
ROUTE_ANNOTATION = re.compile(
    r"@(?:\w*(Get|Post|Put|Patch|Delete|Request)Mapping\b|(GET|POST|PUT|PATCH|DELETE)\b|(Get|Post|Put|Patch|Delete)\("
    r"|(?!admin\.|action\(\s*(?:description|permissions)=)"  # those are actions of Django's admin
    rf"(?:[\w.]+\.)?({VERBS}|route|api_route|api_view|action)\(|require_(GET|POST)\b)|\[Http(Get|Post|Put|Patch|Delete)"
)
NAMED_METHOD = re.compile(
    r"(?i)(?:RequestMethod\.|methods?\s*=\W*|api_view\W*|@Router\s.*\[)(get|post|put|patch|delete)"
)
GO_SIGNATURE = re.compile(
    r"\((?:\w+ \*?(?:gin\.Context|echo\.Context|fiber\.Ctx|iris\.Context|ghttp\.Request)|\w+ http\.ResponseWriter, \w+ "
    r"\*http\.Request|\w+ context\.Context, \w+ \*app\.RequestContext)\)(?: \(?(?:err )?error\)?)? *$"
    r"|\(\) \(?(?:\w+\.Handler(?:Func|FuncE)?)\)? *$"
)
NODE_SIGNATURE = re.compile(r"[^{]{0,80}?\(\s*_?req(?:uest)?\b[^,()]*,\s*(?:res(?:ponse)?|reply)\b")
PYTHON_SIGNATURE = re.compile(r"\w+\(\s*(?:self,\s*)?request\b")
INLINE_ROUTE = re.compile(rf"\b(?:\w*[rR]outer?|app|api|server|fastify)\s*\.({VERBS})\(\s*['\"`]")
VIEW_METHODS = re.compile(rf"(?:{VERBS}|list|retrieve|create|(?:partial_)?update|destroy)$")
MIDDLEWARE = re.compile(r"\.Next\(\)|\bnext(?:\.ServeHTTP\(|\(\)|\(c\))")
# What a name says of the method, where nothing declares it.
VERB_OF_NAME = {
    "DELETE": r"del|remove|destroy",
    "PUT": r"update|edit|modify|put|patch|set|change|reset|partial_update",
    "POST": r"create|add|insert|save|store|post|upload|import",
    "GET": r"get|list|find|query|search|index|show|page|retrieve|export|download",
}
_NAME_START = re.compile(rf"(?i)(?:handle_?|batch_?)?(?:{'|'.join(f'({words})' for words in VERB_OF_NAME.values())})")


def mark_handlers(path: str, language: str, text: str, bare: str, found: Declarations) -> None:
    """Set each handler's verb, and add the routes whose callback is written in place."""
    for function in found.functions:
        if bare[function.body : function.body + 1] != ";":  # an interface's method, such as a Feign client's
            function.verb = _verb(path, language, text, bare, function)
    if language == "js":
        for route in INLINE_ROUTE.finditer(bare):
            opener = route.end(1)
            end = found.after(opener)
            if callback := re.compile(r"=>|\bfunction\b").search(bare, opener, end):
                name = re.split("['\"`]", text[route.end() : end])[0]
                function = Function(f"{route[1]} {name}", route.start(), route.start(), callback.end(), end, None)
                function.verb = route[1].upper()
                found.functions.append(function)


def _verb(path: str, language: str, text: str, bare: str, function: Function) -> str:
    if function.name.startswith("test_") and "patch(" in bare[function.start : function.offset]:
        return ""  # that is `mock.patch`
    if route := ROUTE_ANNOTATION.search(bare, function.start, function.offset):
        said = route[route.lastindex or 0].lower()
        if re.fullmatch(VERBS, said):
            return said.upper()
    elif language == "js" and re.fullmatch(VERBS.upper(), function.name):
        return function.name
    elif not _looks_like_one(path.lower(), language, bare, function):
        return ""
    if named := NAMED_METHOD.search(text, function.start, function.offset):
        return named[1].upper()
    start = _NAME_START.match(function.name)
    return list(VERB_OF_NAME)[start.lastindex - 1] if start and start.lastindex else "ANY"


def _looks_like_one(path: str, language: str, bare: str, function: Function) -> bool:
    if "middleware" in path or MIDDLEWARE.search(bare, function.body, function.end):
        return False
    if language == "go":
        return bool(GO_SIGNATURE.match(bare[function.offset + len(function.name) : function.body]))
    if language == "js":
        is_nitro = "defineEventHandler" in bare[function.offset : function.body]
        return is_nitro or bool(NODE_SIGNATURE.match(bare, function.offset, function.end))
    if language == "python":
        is_view = VIEW_METHODS.match(function.name) if function.owner else "view" in path and function.name[0] != "_"
        return bool(is_view and PYTHON_SIGNATURE.match(bare, function.offset))
    if path.endswith("_controller.rb"):
        return not re.compile(r"(?m)^\s*(?:private|protected)\s*$").search(bare, 0, function.start)
    is_public = "public" in bare[function.start : function.offset] and function.name[0] != "_"
    return path.endswith("controller.php") and is_public
