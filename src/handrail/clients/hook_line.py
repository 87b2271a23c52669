"""The command line of a hook, which has to work unchanged on every teammate's machine.

One line holds a program for sh and one for PowerShell, and each shell takes the other's for quoted text:

    set piped -Description \\'; hook() { SH; }; : '; POWERSHELL; echo '; hook \\'

It works because only sh lets a backslash escape a quote, so neither program can hold a single quote. Cursor hands
over its event by adding to the line, which gives the two ends their form: in PowerShell it pipes into the first
command, and in sh it appends a here-document to the last.
"""

from __future__ import annotations

import json
from typing import NamedTuple

BEFORE_SH, AFTER_SH = "set piped -Description \\'; hook() { ", "; }; : '; "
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
    # To both shells this `set` is harmless. To cmd.exe its text is the program, and `rem` hides the rest.
    run = f"{options} {script}{argument}"
    cmd = f"set piped -Description ' 2>nul & (py {run} 2>nul || python {run}) & exit & rem '; " * with_cmd
    return f"{cmd}{BEFORE_SH}{sh}{AFTER_SH}{powershell}; echo '; hook \\'"


def sh_half(command: str) -> str:
    """The part of a command line that sh runs, which is all of any line that is not ours."""
    return command.partition(BEFORE_SH)[2].partition(AFTER_SH)[0] or command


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
    steps += [
        "case $HANDRAIL_OFF in *guard*|*all*) exit 0;; esac",
        f'grep -Eq "\\"tool_name\\": ?\\"({fallback.reading_tools})\\"" && exit',
        f'm="{missing}"; [ -f "{root}/{script}" ] && [ -f "{root}/{_archive(script)}" ] && m="{damaged}"',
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
    run = f'& $p {options} "{root}/{script}"{argument}'
    steps.append(f"try{{if($piped){{$piped | {run}}}else{{{run}}}; if(!$LASTEXITCODE){{exit 0}}}}catch{{}}")
    if fallback is None:
        return "; ".join([*steps, f"exit {code}"])
    # As JSON escapes, because Windows PowerShell writes in the console's code page.
    no_python, missing, damaged = (json.dumps(text[fallback.language]) for text in (NO_PYTHON, MISSING, DAMAGED))
    answer = json.dumps(fallback.answer, separators=(",", ":")).replace('"', '`"').replace(CAUSE, "$m")
    is_missing = f'(Test-Path -LiteralPath "{root}/{script}","{root}/{_archive(script)}") -contains $false'
    steps += [
        "if(!$piped){$piped=[Console]::In.ReadToEnd()}",
        'if($env:HANDRAIL_OFF -match "guard|all"){exit 0}',
        f'if($piped -cmatch "`"tool_name`": ?`"({fallback.reading_tools})`""){{exit 0}}',
        f"$m={no_python}",
        f'try{{& $p -I -c "import zoneinfo" >$null; if(!$LASTEXITCODE){{$m={damaged}; '
        f"if({is_missing}){{$m={missing}}}}}}}catch{{}}",
        f'"{answer}"; exit 0',
    ]
    return "; ".join(steps)


def _archive(script: str) -> str:
    return f"{script.partition('.claude/')[0]}.claude/handrail/runtime.zip"
