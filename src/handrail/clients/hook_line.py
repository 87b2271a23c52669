"""The command line of a hook, which has to work unchanged on every teammate's machine.

One line holds a program for sh and one for PowerShell. PowerShell takes the first for a quoted argument of `echo`,
which is why that half can hold no single quote, and sh takes the second for a comment.
"""

from __future__ import annotations

import json
from typing import NamedTuple

END_OF_SH = " #' >$null; "
CAUSE = "CAUSE"  # stands for the reason in the answer of a guard that cannot run

NO_PYTHON = {
    "en": "Handrail cannot check this: Python 3.9 or later was not found. Install it, or set HANDRAIL_PYTHON.",
    "zh": "Handrail 无法检查这次调用：没有找到 Python 3.9 及以上版本。请安装，或设置 HANDRAIL_PYTHON。",
}
MISSING = {
    "en": "Handrail cannot check this: its files are missing. Commit .claude/hooks and .claude/handrail (see that "
    ".gitignore allows it), or install Handrail again.",
    "zh": "Handrail 无法检查这次调用：缺少它的文件。请提交 .claude/hooks 和 .claude/handrail（注意 .gitignore），"
    "或重新安装 Handrail。",
}
DAMAGED = {
    "en": "Handrail cannot check this: its files in .claude are damaged. Finish any merge, or install Handrail again.",
    "zh": "Handrail 无法检查这次调用：.claude 中它的文件已损坏。请完成合并，或重新安装 Handrail。",
}


class Fallback(NamedTuple):
    """What the line answers when the guard cannot start."""

    answer: dict[str, object]
    reading_tools: str  # a pattern of the tools that go on unasked
    language: str


def hook_line(
    script: str,
    *,
    client: str = "",
    variable: str = "CLAUDE_PROJECT_DIR",
    options: str = "-I -S",
    fallback: Fallback | None = None,
    failure_code: int = 1,
    with_cmd: bool = False,
) -> str:
    """Run `script` with the machine's Python. Its path starts from the folder in the environment's `variable`.

    A `client` other than Claude Code may be started in any folder, so its line looks upwards for the project.
    """
    argument = f" {client}" * bool(client)
    sh = _for_sh(script, client, variable, options, argument, fallback, failure_code)
    powershell = _for_powershell(script, client, variable, options, argument, fallback, failure_code)
    # Both shells take this for one more argument of `echo`. In cmd.exe it is the program, and `rem` hides the rest.
    run = f"{options} {script}{argument}"
    cmd = f"'>nul & where /q py && (py {run} & exit) & python {run} & exit & rem ' " * with_cmd
    return f"echo {cmd}\\' >/dev/null; {sh}{END_OF_SH}{powershell}"


def sh_half(command: str) -> str:
    """The part of a command line that sh runs, which is all of any line that is not ours."""
    return command.partition(END_OF_SH)[0]


def _for_sh(
    script: str, client: str, variable: str, options: str, argument: str, fallback: Fallback | None, code: int
) -> str:
    root = "$root" if client else f"${variable}"
    steps = ['p=python3; [ "$OS" = Windows_NT ] && { p=python; command -v py >/dev/null && p=py; }']
    if client:
        steps.append(f"root=${{{variable}:-$PWD}}" if variable else "root=$PWD")
        steps.append('until [ -d "$root/.claude/handrail" ] || [ "$root" = "${root%/*}" ]; do root=${root%/*}; done')
    steps.append(f'"${{HANDRAIL_PYTHON:-$p}}" {options} "{root}/{script}"{argument} && exit')
    if fallback is None:
        return "; ".join([*steps, f"exit {code}"])
    no_python, missing, damaged = (text[fallback.language] for text in (NO_PYTHON, MISSING, DAMAGED))
    answer = json.dumps(fallback.answer, separators=(",", ":")).replace('"', '\\"').replace(CAUSE, "$m")
    archive = f"{script.partition('.claude/')[0]}.claude/handrail/runtime.zip"
    steps += [
        "case $HANDRAIL_OFF in *guard*|*all*) exit 0;; esac",
        f'grep -Eq "\\"tool_name\\": ?\\"({fallback.reading_tools})\\"" && exit',
        f'm="{missing}"; [ -f "{root}/{script}" ] && [ -f "{root}/{archive}" ] && m="{damaged}"',
        f'"${{HANDRAIL_PYTHON:-$p}}" -I -c "import zoneinfo" || m="{no_python}"',  # which came with 3.9
        f'echo "{answer}"; exit',
    ]
    return "; ".join(steps)


def _for_powershell(
    script: str, client: str, variable: str, options: str, argument: str, fallback: Fallback | None, code: int
) -> str:
    root = "$root" if client else f"$env:{variable}"
    steps = ["$p=$env:HANDRAIL_PYTHON; if(!$p){$p=@(gcm py,python,python3 -ea 0)[0]}"]
    if client:
        steps.append(f'$root=$env:{variable}; if(!$root){{$root="$PWD"}}' if variable else '$root="$PWD"')
        steps.append('while($root -and !(Test-Path -LiteralPath "$root/.claude/handrail")){$root=Split-Path $root}')
    steps.append(f'try{{& $p {options} "{root}/{script}"{argument}; if(!$LASTEXITCODE){{exit 0}}}}catch{{}}')
    if fallback is None:
        return "; ".join([*steps, f"exit {code}"])
    # As JSON escapes, because Windows PowerShell writes in the console's code page.
    no_python, missing, damaged = (json.dumps(text[fallback.language]) for text in (NO_PYTHON, MISSING, DAMAGED))
    before, _, after = json.dumps(fallback.answer, separators=(",", ":")).partition(f'"{CAUSE}"')
    archive = f"{script.partition('.claude/')[0]}.claude/handrail/runtime.zip"
    is_missing = f'(Test-Path -LiteralPath "{root}/{script}","{root}/{archive}") -contains $false'
    is_read = f'[Console]::In.ReadToEnd() -cmatch \'"tool_name": ?"({fallback.reading_tools})"\''
    steps += [
        f"if($env:HANDRAIL_OFF -match 'guard|all' -or {is_read}){{exit 0}}",
        f"$m='{no_python}'",
        f"try{{& $p -I -c 'import zoneinfo' >$null; if(!$LASTEXITCODE){{$m='{damaged}'; "
        f"if({is_missing}){{$m='{missing}'}}}}}}catch{{}}",
        f"'{before}'+$m+'{after}'; exit 0",
    ]
    return "; ".join(steps)
