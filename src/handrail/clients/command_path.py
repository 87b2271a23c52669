"""Letting the model's shell find `handrail`."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

PATHS = {
    "en": "Handrail: `handrail` is on your PATH. Its absolute path is {launcher}; it runs {runtime} for the project "
    "in {root}.",
    "zh": "Handrail：`handrail` 已在 PATH 中，绝对路径是 {launcher}；它运行 {runtime}，项目根目录是 {root}。",
}


def put_on_path(project: Project) -> None:
    if script := os.environ.get("CLAUDE_ENV_FILE"):
        folder = os.path.join(project.folder, "bin").replace("'", "'\\''")
        with open(script, "a", encoding="utf-8") as file:
            file.write(f"\nexport PATH='{folder}':\"$PATH\"\n")


def whereabouts(project: Project) -> str:
    launcher = os.path.join(project.folder, "bin", "handrail")
    return project.say(PATHS, launcher=launcher, runtime=project.folder, root=project.root)


def long_form(project: Project) -> str:
    """The command that works in any shell and folder without a PATH entry."""
    python = os.environ.get("HANDRAIL_PYTHON") or ("python3" if os.name != "nt" else _windows_python())
    return f'{python} "{project.folder.replace(os.sep, "/")}"'


def _windows_python() -> str:
    from shutil import which

    return "py" if which("py") else "python"
