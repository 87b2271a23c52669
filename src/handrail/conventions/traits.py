"""A file as units (itself, its main class, each handler) with traits. A habit is a trait that nearly all units have."""

from __future__ import annotations

import posixpath
import re
from functools import cache, lru_cache

from ..source.handlers import ROUTE_ANNOTATION
from .rivals import TOPICS, Topic, ways_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source.declarations import Function, Type
    from ..source.imports import Import
    from ..source.outline import Outline

# What a name that a handler uses is for. Other names are incidental, however common.
PURPOSES = {
    "permission": re.compile(
        r"(?i)(?<!un)authori[sz]|perm(?!anent)|(?-i:^can[A-Z_])|secured|(?:requires?|check|has)_?role|\broles\b|rbac"
        r"|(?:check|has|ensure|verify|team|allow)_?access|notallowed|interfaceauth|superuser|^checks?$"
    ),
    "login": re.compile(r"(?i)auth(?!or(?!i[sz]))|guard|login_?required|current_?user|tokento|jwt|verify_?user"),
    "reply": re.compile(r"(?i)resp(?:onse|ond)?(?![a-z]*(?:body|status))|result|reply|^(?:r|ok|success)$"),
    "input": re.compile(r"(?i)valid|bind|parse_?request|lib/request"),
    "audit": re.compile(r"(?i)^(?:oper\w*|sys|audit|web)?_?log$|audit"),
}
ACCESS = ("permission", "login")  # a permission check implies a login
# Data and documentation, such as `AuthLoginDto` or `@ApiBearerAuth`.
CHECKS_NOTHING = re.compile(r"(?:Dto|DTO|V[oO]|Schema|Entity|Enum|[._/-](?:dto|schema|entity|enum)s?)$|^Api\w+Auth$")
NO_ENVELOPE = re.compile(
    r"(?i)download|export(?! )|stream|callback|notify|webhook|redirect|captcha|preview|template|ServletResponse"
    r"|SseEmitter|Flux<|byte\[|FileResponse|ModelAndView|\bModel \w"
)
ANNOTATION = re.compile(r"@([\w.]+)")
NOT_HABITS = frozenset(("Override", "SuppressWarnings", "Deprecated", "ResponseBody", "staticmethod", "classmethod"))
WORD = re.compile(r"(?<![\w.$])[A-Za-z_$][\w$]*")
CALL = re.compile(r"\.(\w+)\(")
WRAPPER_TYPE = r"(?:(?:Promise|Observable|Mono|Task|CompletableFuture)<)?"
RETURNED_AFTER = re.compile(rf"\)\s*(?:->|:)\s*{WRAPPER_TYPE}([A-Z]\w*)")
RETURNED_BEFORE = re.compile(rf"(?<![\w@.<]){WRAPPER_TYPE}(\w+)(?:<.*>)?\s+\Z")
ROUTE_OPTION = re.compile(r"\b(response_model|summary|dependencies|operation_id)=(\w*)")
GUARDS_ALL_ROUTES = re.compile(r"(?:Router|\.use)\([^;]{0,400}?\)[;\n]", re.S)
THROWN = re.compile(r"\b(?:throw new |raise |throw (?=\w*(?:[eE]xception|[eE]rror)))([\w.]+)\(|\b(Asserts?\.fail)\(")
HTML_TAG = (
    r"(?:button|select|option|section|header|footer|dialog|textarea|iframe|progress|details|article|canvas)[\s/>]"
)
TAG = re.compile(rf"<(?!{HTML_TAG})([A-Z]\w+|[a-z]+(?:-[a-z]+)+|[a-z]{{6,}})[\s/>]")
LICENCE = re.compile(r"(?i)copyright|licen[sc]ed? |SPDX")
# What a file has to do with stored data, from the names that it imports and from its code.
LAYERS = {
    "services": re.compile(r"(?i)service|usecase|\bqueries\b|\blogic\b|\bbiz\b"),
    "repositories": re.compile(r"(?:Mapper|Dao|Repository|Repo|_dao|_repo)$|\b(?:dao|repo|repositor(?:y|ies)|crud)\b"),
}
SERVICE_CALL = re.compile(r"ervice\w*\.\w+\(")
DATABASE = re.compile(
    r"\b(?:prisma(?:Service|\.client)?|\w*(?:DB|Db|Orm)|db|[jJ]dbcTemplate|entityManager|session|objects|knex)"
    r"\.(?:\w+\.)?(?:[qQ]uery\w*|exec\w*|Exec|find\w*|Find|First|[wW]here|Model|Table|Raw|WithContext|[cC]reate|filter"
    r"|update|insert|select|scalars?)\("
)
NAME_STYLES = {"kebab-case": r"[a-z0-9]+(?:-[a-z0-9]+)+", "snake_case": r"[a-z0-9]+(?:_[a-z0-9]+)+"}
NAME_STYLES |= {"PascalCase": r"(?:[A-Z][a-z0-9]+){2,}", "camelCase": r"[a-z0-9]+(?:[A-Z][a-z0-9]*)+"}


class Unit:
    """`traits` has the offset of each, written as `kind:name`. `kinds` are the sets of units that it belongs to."""

    __slots__ = ("imported", "kinds", "name", "offset", "path", "traits")

    def __init__(self, path: str, kinds: list[str], name: str, offset: int, traits: dict[str, int]) -> None:
        self.path, self.kinds, self.name, self.offset, self.traits = path, kinds, name, offset, traits
        self.imported: dict[str, str] = {}  # of a file: each imported name's module, as a path


def units_of(outline: Outline, topics: list[Topic] = TOPICS, with_handlers: bool = True) -> list[Unit]:
    imported = {name: _module_path(outline, one, name) for one in outline.imports for name in one.names}
    modules = {name: key_of_path(path) for name, path in imported.items()}
    handlers = [_handler(outline, function, modules) for function in outline.handlers] if with_handlers else []
    file = Unit(outline.path, ["file", *(["handler file"] if handlers else [])], "", 0, _file_traits(outline, topics))
    file.imported = imported
    return [file, *handlers, *(_class(outline, type) for type in _main_types(outline))]


@cache
def purpose_of(trait: str) -> str:
    name = trait.partition(":")[2]
    found = (purpose for purpose, pattern in PURPOSES.items() if pattern.search(name))
    return next((purpose for purpose in found if not (purpose in ACCESS and CHECKS_NOTHING.search(name))), "")


def _module_path(outline: Outline, one: Import, name: str) -> str:
    module, folder = one.module, posixpath.dirname(outline.path)
    if outline.language == "python":
        dots = len(module) - len(module.lstrip("."))
        module = "./" * bool(dots) + "../" * (dots - 1) + module[dots:].replace(".", "/")
    elif outline.language in ("jvm", "php"):
        module = f"{module}.{name}".replace(".", "/")
    if module.startswith("."):
        module = posixpath.normpath(f"{folder}/{module}")
    return module


def module_of_path(path: str) -> str:
    return re.sub(r"(?:/(?:index|__init__))?(?:\.(?:[jt]sx?|vue|py|java|kt|php))?/?$", "", path, count=1)


@lru_cache(4096)
def key_of_path(path: str) -> str:
    """The end of a module's path, which is the same however an import spells the way there."""
    return "/".join(re.sub(r"^(?:.*/)?(?:src|[@~#$]+)/", "", module_of_path(path)).split("/")[-2:])


def tag_trait(name: str) -> str:
    return f"tag:{name.replace('-', '').lower()}"


def _file_traits(outline: Outline, topics: list[Topic]) -> dict[str, int]:
    *folders, file_name = outline.path.split("/")
    traits = {f"folder:{folder}": 0 for folder in folders}
    traits |= {
        f"style:{style}": 0 for style, form in NAME_STYLES.items() if re.fullmatch(form, file_name.split(".")[0])
    }
    traits |= {f"way:{topic}:{name}": offset for topic, name, offset in ways_in(outline, topics)}
    for one in outline.imports:
        for name in one.names:
            key = key_of_path(_module_path(outline, one, name))
            traits |= dict.fromkeys((f"name:{name}", f"module:{key}", f"from:{name}:{one.module}"), one.offset)
            for layer, pattern in LAYERS.items():
                if pattern.search(name) or pattern.search(key):
                    traits.setdefault(f"way:layer:{layer}", one.offset)
    if service := SERVICE_CALL.search(outline.bare):
        traits.setdefault("way:layer:services", service.start())
    if database := DATABASE.search(outline.bare):
        traits["way:layer:the database"] = database.start()
    for thrown in THROWN.finditer(outline.bare):
        traits.setdefault(f"throws:{thrown[1] or thrown[2]}", thrown.start())
    if outline.language == "js":
        traits |= dict.fromkeys(map(tag_trait, TAG.findall(outline.bare)), 0)
    if LICENCE.search(outline.text, 0, 400):
        traits["header:licence"] = 0
    if "@Transactional" in outline.bare:
        traits["marker:@Transactional"] = outline.bare.find("@Transactional")
    return traits


def _main_types(outline: Outline) -> list[Type]:
    """Where a file holds one class by custom, the others are its helpers."""
    return outline.types if outline.language in ("python", "go") else outline.types[:1]


def _annotations(outline: Outline, start: int, end: int) -> dict[str, int]:
    found = (one for one in ANNOTATION.finditer(outline.bare, start, end) if one[1] not in NOT_HABITS)
    return {
        f"annotation:{one[1]}": one.start() for one in found if not ROUTE_ANNOTATION.match(outline.bare, one.start())
    }


def _class(outline: Outline, type: Type) -> Unit:
    traits = _annotations(outline, type.start, type.offset) | {f"base:{base}": type.offset for base in type.bases}
    is_plain = not re.search(r"(?:enum|abstract class|@interface)\s+\Z", outline.bare[type.start : type.offset])
    is_nested = outline.language == "python" and outline.bare[type.start : type.start + 1] in (" ", "\t")
    return Unit(outline.path, ["class"] if is_plain and not is_nested else [], type.name, type.offset, traits)


def _handler(outline: Outline, function: Function, modules: dict[str, str]) -> Unit:
    bare, owner = outline.bare, function.owner
    names = list(_annotations(outline, function.start, function.offset))
    # A handler may leave its reply or its permission check to a function of the same file.
    words = set(WORD.findall(bare, function.start, function.end))
    calls = set(CALL.findall(bare, function.body, function.end))
    for helper in outline.functions:
        if not helper.verb and (helper.name in words or helper.name in calls):
            words.update(WORD.findall(bare, helper.body, helper.end))
            calls.update(CALL.findall(bare, helper.body, helper.end))
    used = [trait for word in words & modules.keys() for trait in (f"name:{word}", f"module:{modules[word]}")]
    names += filter(purpose_of, [*used, *(f"call:{call}" for call in calls)])
    names += _declared(outline, function)
    around = list(_annotations(outline, owner.start, owner.offset)) if owner else []
    names += (trait for trait in around if purpose_of(trait) in ACCESS)
    shared = " ".join([*GUARDS_ALL_ROUTES.findall(bare), *(owner.bases if owner else [])])
    checked = {*map(purpose_of, names), *(purpose for purpose in ACCESS if PURPOSES[purpose].search(shared))}
    names += ["purpose:permission", "purpose:login"] if "permission" in checked else []
    names += ["purpose:login"] if "login" in checked else []
    kinds = ["handler", *(["writing handler"] if function.writes else [])]
    if not NO_ENVELOPE.search(bare, function.start, function.body) and "returns:void" not in names:
        kinds += [f"replying {kind}" for kind in kinds]
    return Unit(outline.path, kinds, function.name, function.offset, dict.fromkeys(names, function.offset))


def _declared(outline: Outline, function: Function) -> list[str]:
    """What a handler's heading says: its return type, its route's options and its Swagger comment."""
    bare, line = outline.bare, outline.bare.rfind("\n", 0, function.offset) + 1
    options = dict(ROUTE_OPTION.findall(bare, function.start, function.offset))
    returned = RETURNED_AFTER.search(bare, function.offset, function.body)
    if not returned and outline.language in ("jvm", "csharp"):
        returned = RETURNED_BEFORE.search(bare, line, function.offset)
    type = options.get("response_model") or (returned[1] if returned else "")
    has_swagger = outline.language == "go" and "@Router" in outline.text[function.start : function.offset]
    return [
        *(f"option:{option}" for option in options),
        *([f"returns:{type}"] if type else []),
        *(["keyword:async"] if outline.language == "python" and "async " in bare[line : function.offset] else []),
        *(["comment:@Router"] if has_swagger else []),
    ]
