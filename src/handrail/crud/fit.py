"""Whether the built-in templates fit a part: its libraries' versions, and whether it has ways of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from .baseline import Baseline
from .target import Guided, Request

MAX_SHOWN = 3
# The earliest releases that each stack's templates run on. Other stacks' targets check their own.
EARLIEST = {
    "fastapi": {"python": "3.10", "fastapi": "0.100", "pydantic": "2", "sqlalchemy": "2", "sqlmodel": "0.0.14"},
    "django": {"python": "3.10", "django": "4.2", "djangorestframework": "3.14"},
    "nestjs": {"@nestjs/core": "9", "typeorm": "0.3"},
    "react": {"react": "18"},
    "vue": {"element-plus": "2"},
}
LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock")
MANIFESTS = ("pyproject.toml", "requirements*.txt", "requirements/*.txt", "Pipfile", "setup.py", "setup.cfg")
NOT_APPLICATION = (
    "!**/{test,tests,__tests__,e2e,cypress,mock,mocks,docs,examples,scripts,migrations,dist,build,target,public}/",
    *("!*_test.go", "!test_*.py", "!tests.py", "!*.{spec,test,min,d,config}.*"),
)
_SCRIPTS = "*.{ts,tsx,js,jsx,mjs,vue}"
_WRITES = "post|put|patch|delete"
# By the files that can hold it: what shows a model, a route that changes data, or a call to such a route.
BACK_END_SIGNS = {
    "*.{java,kt}": r"^\s*@(?:(?:Post|Put|Patch|Delete)Mapping|Entity|TableName|Mapper)\b|RequestMethod\.(?:POST|PUT)",
    "*Mapper.xml": r"<(?:insert|update|delete)\b",
    "*.py": rf"^\s*@\w+\.(?:{_WRITES})\(|__tablename__|table=True"
    r"|= *(?:models|fields)\.\w+Field\(|^class \w+\(.*ViewSet",
    "*.go": r'\.(?:POST|PUT|PATCH|DELETE)\("|`[^`]*gorm:"|^\tgorm\.Model$',
    _SCRIPTS: r"^\s*@(?:Post|Put|Patch|Delete|Entity)\(",
}
FRONT_END_SIGNS = {
    _SCRIPTS: rf"""(?i:\bmethod\s*[:=]\s*['"`](?:{_WRITES})['"`])|\.(?:post|put|patch)\s*[(<]|\.delete\(\s*['"`{{]"""
    r"|\bexport (?:async function|const) (?:POST|PUT|DELETE)\b|\buseMutation\b|^['\"]use server"
    r"|\b(?:res|response|data|result|body)\??\.code\s*[!=]=",  # a request helper that demands its own envelope
}
_USES_OUR_SUPPORT = re.compile(r"crud_support|[./]crud(?:auth)?[./\"]\w*")

TOO_OLD = {
    "en": "the built-in templates need {name} {earliest} or later, and {path} has {found}",
    "zh": "内置模板需要 {name} {earliest} 或更高版本，而 {path} 中是 {found}",
}
OWN_MODULES = {
    "en": "it has modules of its own ({paths}), and the built-in templates would not match their conventions",
    "zh": "它已有自己的模块（{paths}），内置模板与它们的写法不一致",
}
GENERATED_PAGES = {
    "en": "its build generates pages.json from {path}, so the built-in templates cannot register a page",
    "zh": "它的 pages.json 由构建根据 {path} 生成，内置模板无法注册页面",
}


def require_versions(request: Request) -> None:
    for name, earliest in EARLIEST.get(request.stack, {}).items():
        for path, found in _declared(request, name):
            if not _allows(found, earliest):
                raise Guided(request.project.say(TOO_OLD, name=name, earliest=earliest, path=path, found=found))
    if request.stack == "uniapp":
        for path in request.repository.find("pages.config.*", under=request.folder):
            raise Guided(request.project.say(GENERATED_PAGES, path=path))


def require_no_own_modules(request: Request) -> None:
    if paths := own_modules(request):
        raise Guided(request.project.say(OWN_MODULES, paths=", ".join(paths[:MAX_SHOWN])))


def own_modules(request: Request) -> list[str]:
    """The first files that show conventions other than the built-in ones, unless generated modules are more."""
    if _is_ruoyi_plus(request):
        return []
    baselines = [each for each in Baseline.all(request.project) if request.part not in each.learned]
    generated = [each.parts[request.part] for each in baselines if request.part in each.parts]
    generated = [files for files in generated if any(map(request.repository.exists, files))]
    repository = request.repository.without({path for files in generated for path in files})
    folders = [f"{part['dir']}/" for name, part in request.project.facts["parts"].items() if name != request.part]
    nested = tuple(folder for folder in folders if folder.startswith(request.folder) and folder != request.folder)
    signs = (
        path
        for glob, sign in (BACK_END_SIGNS if request.part == "backend" else FRONT_END_SIGNS).items()
        for path, match in repository.search(sign, glob, *NOT_APPLICATION, under=request.folder)
        if not path.startswith(nested) and not (generated and _USES_OUR_SUPPORT.search(f"/{path}\n{match.string}"))
    )
    found = list(islice(signs, max(MAX_SHOWN, len(generated))))
    return found if len(found) >= len(generated) else []


def _is_ruoyi_plus(request: Request) -> bool:
    """Its templates follow the framework's own contract. Its front ends send a client id; classic RuoYi's do not."""
    if request.backend == "ruoyi-plus" and request.part == "backend":
        return True
    helpers = request.repository.search("tansParams", "**/utils/request.{ts,js}", under=request.folder)
    return request.part != "backend" and any(
        request.backend == "ruoyi-plus" or "clientid" in match.string.lower() for _, match in helpers
    )


def _declared(request: Request, name: str) -> Iterator[tuple[str, str]]:
    """Each file that limits the package's version, with the limit."""
    repository, package = request.repository, re.escape(name)
    folders = dict.fromkeys((request.folder, ""))
    locked = rf'(?i)^name = "{package}"\nversion = "([^"]+)"|"{package}": \{{[^}}]*"version": "==([^"]+)"'
    for path in (folder + lock for folder in folders for lock in LOCKS):
        if match := re.search(locked, repository.read(path), re.MULTILINE):
            yield path, match[1] or match[2]
    limit = r"[\^~<>=!]*\s*\d[\w.*]*(?:\s*,\s*[<>=!~]+\s*\d[\w.*]*)*"
    separator = r""""\s*:\s*"|\s*=\s*(?:\{.*?version = )?"|\s*\(?(?=[~<>=!])"""  # of JSON, TOML or a requirement
    written = rf"""(?im)(?:^|["'])\s*(?:requires-)?{package}(?:\[[\w, -]*\])?(?:{separator})({limit})["')\s;#]"""
    for path in repository.find("package.json", *MANIFESTS, under=request.folder):
        is_own = path.removeprefix(request.folder).removeprefix("requirements/").count("/") == 0
        if is_own and (match := re.search(written, repository.read(path) + "\n")):
            yield path, match[1]


def _allows(limit: str, earliest: str) -> bool:
    """Whether a version, or a range as npm, Poetry or pip writes it, admits `earliest` or anything later."""
    needed = [*map(int, earliest.split(".")), 0, 0]
    for operator, version in re.findall(r"([\^~<>=!]*)\s*(\d+(?:\.\d+)*)[\w.*]*", limit):
        release = [int(number) for number in version.split(".")]
        first_nonzero = next((at for at, number in enumerate(release) if number), len(release))
        fixed = release[: {"^": first_nonzero + 1, "~": 2, "~=": -1}.get(operator, len(release))]
        if operator == "<" and release <= needed:
            return False
        if operator not in ("<", ">", ">=", "!=") and fixed < needed[: len(fixed)]:
            return False
    return True
