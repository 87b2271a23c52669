"""The command line: finds a command's module and shows its refusals."""

from __future__ import annotations

import os
import sys

from .. import home
from ..core.archive import PACKAGE
from ..core.errors import Refusal
from ..core.project import Project

# Each module has `main(project, arguments) -> int`.
COMMANDS = {
    "route": ("routing.command", {"en": "show how a prompt is routed", "zh": "查看一条提示会路由到哪些技能"}),
    "explain": ("guard.explain", {"en": "show the guard's verdict on a command", "zh": "查看守卫对一条命令的判定"}),
    "env": ("guard.env_names", {"en": "list variables without their values", "zh": "列出变量名，不显示值"}),
    "check": ("checks.command", {"en": "run the skills' checks", "zh": "运行各技能的检查规则"}),
    "review": ("review.command", {"en": "show what a reviewer needs", "zh": "列出审查一次改动所需的材料"}),
    "facts": ("conventions.command", {"en": "list or strike counted habits", "zh": "列出或划掉统计出的习惯"}),
    "rules": ("rules.command", {"en": "prove and accept the team's rules", "zh": "验证并启用团队的规则"}),
    "dev": ("workflow.command", {"en": "drive a feature through seven steps", "zh": "按七个步骤推进一个功能"}),
    "crud": ("crud.command", {"en": "generate a module from a table", "zh": "根据数据表生成模块"}),
    "doctor": ("doctor.command", {"en": "audit the setup", "zh": "体检整套配置"}),
    "stats": ("commands.stats", {"en": "report how skills got loaded", "zh": "统计技能的加载情况"}),
    "undo": ("commands.undo", {"en": "bring back lost work, or take back a turn", "zh": "找回丢失的改动，或撤销一轮"}),
    "new": ("commands.scaffold", {"en": "start a skill, rule, agent or hook", "zh": "新建技能、规则、子代理或钩子"}),
    "customize": ("commands.customize", {"en": "copy out a built-in file to edit", "zh": "复制内置文件以便修改"}),
    "source": ("commands.source", {"en": "unpack Handrail's code for an audit", "zh": "解压 Handrail 的源码以供审查"}),
    "remove": ("commands.remove", {"en": "take Handrail out of this repository", "zh": "从仓库中移除 Handrail"}),
}
# These run again under uv, which provides their libraries, with HAS_LIBRARIES as the first argument.
NEEDS_LIBRARIES = {
    "crud": (
        "filelock>=3.13,<5",
        "jinja2>=3.1,<4",
        "psycopg[binary]>=3.1,<4",
        "pymysql>=1.1,<2",
        "pyyaml>=6,<7",
        "ruff>=0.14,<1",
        "sqlglot>=30,<31",
    ),
    "doctor": ("pyyaml>=6,<7",),
}
HAS_LIBRARIES = "--has-libraries"
CHANGED_BY_UV = ("PATH", "VIRTUAL_ENV")  # put back afterwards, so that the programs that we start are the user's own

USAGE = {"en": "Usage: handrail COMMAND [--help]", "zh": "用法：handrail 命令 [--help]"}
UNKNOWN = {"en": "There is no command {name}.", "zh": "没有 {name} 这个命令。"}
READ_ONLY = {
    "en": "`handrail crud` writes files, but this checkout is read-only.",
    "zh": "`handrail crud` 需要写入文件，但当前检出是只读的。",
}
NO_LIBRARIES = {
    "en": "uv could not fetch the libraries of `handrail {name}`. Check the network, or name your package mirror in "
    "UV_DEFAULT_INDEX, and run this again.\n{cause}",
    "zh": "uv 没能获取 `handrail {name}` 的依赖库。请检查网络，或在 UV_DEFAULT_INDEX 中指定镜像源，然后重新运行。"
    "\n{cause}",
}
NO_UV = {
    "en": "`handrail {name}` needs uv to fetch its libraries. Install it (`pip install uv`) and run this again.",
    "zh": "`handrail {name}` 需要用 uv 获取依赖库。请先安装（`pip install uv`），再重新运行。",
}


def main(arguments: list[str]) -> int:
    if has_libraries := arguments[:1] == [HAS_LIBRARIES]:
        arguments = arguments[1:]
        _restore_callers_environment()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    project = Project(os.getcwd(), home)
    name = arguments[0] if arguments else "--help"
    try:
        if name in ("-h", "--help", "help"):
            print(_usage(project))
            return 0
        if name not in COMMANDS:
            raise Refusal(f"{project.say(UNKNOWN, name=name)}\n{_usage(project)}")
        if name == "crud" and not os.path.isdir(PACKAGE):  # its templates are read from disk
            raise Refusal(project.say(READ_ONLY))
        if name in NEEDS_LIBRARIES and not has_libraries:
            return _run_with_libraries(project, arguments)
        module = __import__(f"handrail.{COMMANDS[name][0]}", fromlist=["main"])
        return int(module.main(project, arguments[1:]))
    except Refusal as refusal:
        if "--json" in arguments:
            from ..core.json_answer import as_json

            print(as_json({"status": refusal.status, "message": str(refusal)}))
        else:
            print(refusal.status, refusal)
        return 2 if refusal.status == "ERROR" else 3
    except BrokenPipeError:  # `handrail check | head`
        os._exit(1)
    finally:
        for problem in dict.fromkeys(project.problems):
            print(problem, file=sys.stderr)


def _usage(project: Project) -> str:
    rows = [f"  {name:<10} {project.say(summary)}" for name, (_, summary) in COMMANDS.items()]
    return "\n".join([project.say(USAGE), *rows])


def _run_with_libraries(project: Project, arguments: list[str]) -> int:
    import subprocess

    libraries = [f"--with={library}" for library in NEEDS_LIBRARIES[arguments[0]]]
    program = ["python", "-I", project.folder, HAS_LIBRARIES, *arguments]
    # Left to choose, uv would follow the repository's .python-version and download that Python.
    uv = ["uv", "run", "--quiet", "--no-project", "--isolated", "--python", sys.executable]
    uv += ["--project", os.path.abspath(os.sep)]  # keeps the user's own uv settings, and skips the repository's
    env = {**os.environ, **{f"HANDRAIL_CALLER_{name}": os.environ.get(name, "") for name in CHANGED_BY_UV}}
    try:
        done = subprocess.run([*uv, *libraries, *program], env=env, stderr=subprocess.PIPE, errors="replace")
    except FileNotFoundError:
        raise Refusal(project.say(NO_UV, name=arguments[0]), "NEED_INSTALL") from None
    if done.returncode and done.stderr.lstrip().startswith(("error:", "×")):  # uv's own words: the script never ran
        raise Refusal(project.say(NO_LIBRARIES, name=arguments[0], cause=done.stderr.strip()), "NEED_INSTALL")
    sys.stderr.write(done.stderr)
    return done.returncode


def _restore_callers_environment() -> None:
    for name in CHANGED_BY_UV:
        value = os.environ.pop(f"HANDRAIL_CALLER_{name}", None)
        if value:
            os.environ[name] = value
        elif value is not None:
            os.environ.pop(name, None)
