"""Which files are the team's own source, and which of those a rule is about."""

from __future__ import annotations

from ..core import git
from ..core.files import paths_below
from ..core.globs import best_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rulebook.schema import Matcher

FOREIGN_FOLDERS = {
    *(".git", ".claude", ".venv", "venv", "site-packages", "__pycache__", "node_modules", "generated"),
    *(
        ".next",
        ".nuxt",
        ".yarn",
        ".mvn",
        "uni_modules",
        "unpackage",
        "miniprogram_npm",
        ".dart_tool",
        "bower_components",
    ),
}
# These also name features of a product, so they are the team's own below a source folder or as a Python package.
DEPENDENCY_FOLDERS = {"vendor", "third_party", "thirdparty", "dist", "pods"}
SOURCE_FOLDERS = {"src", "app", "internal", "lib", "pages"}
SERVED_FOLDERS = {"static", "public", "webapp"}
COPIED_FOLDERS = {"lib", "libs", "plugin", "plugins", "vendor", "vendors", "third-party"}  # below a served folder
BUILD_FOLDERS = {"build", "target"}  # left out only where git cannot tell
GENERATED_NAMES = (".min.", "-min.", ".gen.", ".g.dart", ".freezed.dart", ".pb.", "_pb2.", "-lock.json", "-lock.yaml")
GENERATED_MARKS = ("DO NOT EDIT", "@generated", "is auto-generated", "GENERATED CODE", "@licstart")
TEST_FOLDERS = {
    *("test", "tests", "testing", "e2e", "cypress", "testdata", "fixtures", "integration_test", "androidtest"),
    *("__tests__", "__mocks__", "__fixtures__", "mock", "mocks"),
}
TEST_NAMES = (
    *("/test_", "/tests.py", "/test.js", "/conftest.py", "_test.", "_testing.", "_spec.rb"),
    *(".test.", ".spec.", "e2e-spec.", ".stories."),
)
MINIFIED_LINE = 400  # average characters


def suffix_of(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[2].lower()


def is_foreign(path: str) -> bool:
    *folders, name = path.lower().split("/")
    first = next((folder for folder in folders if folder in DEPENDENCY_FOLDERS or folder in SOURCE_FOLDERS), "")
    if first in DEPENDENCY_FOLDERS and not name.endswith(".py"):
        return True
    served = next((depth for depth, folder in enumerate(folders) if folder in SERVED_FOLDERS), len(folders))
    if name.endswith((".js", ".mjs")) and not COPIED_FOLDERS.isdisjoint(folders[served:]):
        return True
    return not FOREIGN_FOLDERS.isdisjoint(folders) or any(mark in name for mark in GENERATED_NAMES)


def is_generated(text: str) -> bool:
    head = text[:400]
    minified = len(text) > 10 * MINIFIED_LINE and len(text) > MINIFIED_LINE * text.count("\n")
    return minified or head.startswith("/*!") or any(mark in head for mark in GENERATED_MARKS)


def is_test(path: str) -> bool:
    folders = path.lower().partition("src/main/")[0].split("/")[:-1]  # below it, `test` is just a package
    name = path.lower().rpartition("/")[2]
    if folders[:1] == ["spec"] or any(
        folder.endswith(("-test", "-tests", "_tests", "-testing", "-e2e")) for folder in folders
    ):
        return True
    return not TEST_FOLDERS.isdisjoint(folders) or any(mark in f"/{name}" for mark in TEST_NAMES)


def kind_of(path: str) -> tuple[str, bool]:
    """A file's suffix and whether it is a test: most matchers ask no more, and many files share the answer."""
    return suffix_of(path), is_test(path)


def takes_kind(matcher: Matcher, kind: tuple[str, bool]) -> bool:
    """False only if no file of this kind can fit."""
    suffix, test = kind
    if matcher.get("tests", "skip") == ("skip" if test else "only"):
        return False
    for glob in matcher["files"]:
        _, dot, ending = glob.lower().rpartition(".")
        ending = ending[1:-1] if ending[:1] + ending[-1:] == "{}" else ending
        is_open = not dot or any(mark in ending for mark in "*/{}")
        if not glob.startswith("!") and (is_open or suffix in ending.split(",")):
            return True
    return False


def takes(matcher: Matcher, path: str) -> bool:
    """Whether a file of a kind that the matcher takes fits its globs."""
    first, *others = globs = matcher["files"]
    # `*.{a,b}` says no more than the kind did, and is the slowest glob to match.
    is_plain = first.startswith("*.") and first[2:].removeprefix("{").removesuffix("}").replace(",", "").isalnum()
    if is_plain and all(glob.startswith("!") for glob in others):
        globs = ["*", *others]
    return globs == ["*"] or best_match(globs, path) > 0


def all_files(root: str) -> list[str]:
    """Every file below `root` that git does not ignore."""
    left_out = FOREIGN_FOLDERS | BUILD_FOLDERS
    return sorted(git.unignored_files(root) or paths_below(root, lambda name: name.lower() not in left_out))
