"""Permission rules that match nothing, or far too much."""

from __future__ import annotations

import os
import re
from fnmatch import fnmatchcase

from ..core.files import read_object
from ..installation.installed import LOCAL_SETTINGS, SETTINGS
from . import client
from .audit import Audit, Fault, listed, mapping
from .pieces import names_of

_RULE = re.compile(r"([\w*.-]+)(?:\((.*)\))?", re.S)
# Commands that, with free arguments, run any code. A rule that covers one of them covers every command.
_RUN_ANYTHING = """
    sh -c, bash -c, zsh -c, fish -c, dash -c, pwsh -c, powershell -c, cmd /c, python -c, py -c, node -e, ruby -e,
    perl -e, php -r, lua -e, deno eval, deno run, bun -e, bun x, tsx -e, ts-node -e, awk, gawk, osascript -e,
    sudo, eval, exec, command, env, xargs, time, timeout, nice, nohup, watch, find, fd,
    npx, bunx, pnpx, uvx, uv run, uv tool run, pipx run, poetry run, pdm run, pipenv run, conda run, bundle exec,
    npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx, composer exec, mise exec, gh alias set
"""
# Commands that, with free arguments, can destroy work, send data out or install someone else's code.
_DESTROY_OR_LEAK = """
    rm, git push, git reset, git clean, curl, wget, ssh, scp, rsync, nc, docker run, docker exec, kubectl delete,
    kubectl exec, helm uninstall, terraform destroy, terraform apply, aws s3, gcloud, az, psql, mysql, mongosh,
    redis-cli, sqlite3, gh api, gh repo delete, glab api, npm publish, pip install, go run, cargo install,
    handrail remove
"""
_CLIENT_SERVERS = ("plugin_*", "claude_ai_*", "claude-in-chrome", "ide")

MALFORMED = Fault(
    "permission-malformed",
    "error",
    "The rule {rule} matches nothing. => Write it like {example}.",
    "规则 {rule} 匹配不到任何调用。 => 请写成类似 {example} 的形式。",
)
PROJECT_DIR = Fault(
    "permission-malformed",
    "error",
    "The rule {rule} matches nothing: settings rules do not expand CLAUDE_PROJECT_DIR. => Use a relative path.",
    "规则 {rule} 匹配不到任何调用：settings 里的规则不会展开 CLAUDE_PROJECT_DIR。 => 请改用相对路径。",
)
UNKNOWN_SKILL = Fault(
    "unknown-skill",
    "error",
    "{rule} names no installed skill or plugin, so it has no effect. => Correct the name{hint}, or delete it.",
    "{rule} 指向的技能或插件不存在，因此不起作用。 => 改正名称{hint}，或删除这一项。",
)
MISSPELT_SERVER = Fault(
    "unknown-mcp-server",
    "error",
    "{rule} names no configured MCP server, so it has no effect. => The server is called {known}.",
    "{rule} 指向的 MCP 服务器不存在，因此不起作用。 => 服务器的名称是 {known}。",
)
UNKNOWN_SERVER = Fault(
    "unknown-mcp-server",
    "warning",
    "{rule} names an MCP server that is not configured here. => Add the server to .mcp.json, or delete the rule.",
    "{rule} 指向的 MCP 服务器在这里没有配置。 => 把它加入 .mcp.json，或删除这条规则。",
)
ALLOWS_ANYTHING = Fault(
    "broad-permission",
    "error",
    "{rule} lets any command run without asking. => Allow single commands instead, such as Bash(npm run test *).",
    "{rule} 会让任意命令不经确认就运行。 => 只放行具体的命令，例如 Bash(npm run test *)。",
)
ALLOWS_MUCH = Fault(
    "broad-permission",
    "warning",
    "{rule} also approves uses that destroy work or send data out. => Name the subcommands or arguments that are safe.",
    "{rule} 连会破坏数据或向外发送数据的用法也一并放行。 => 写明安全的子命令或参数。",
)
NO_DENY = Fault(
    "no-secret-deny",
    "warning",
    'No deny rule keeps secrets from being read. => Add "Read(.env)" and "Read(~/.ssh/**)" to permissions.deny.',
    '没有任何 deny 规则阻止读取密钥。 => 在 permissions.deny 中加入 "Read(.env)" 和 "Read(~/.ssh/**)"。',
)


def examine(audit: Audit) -> None:
    skills = names_of(audit)
    for path in (SETTINGS, LOCAL_SETTINGS):
        permissions = mapping(audit.settings[path], "permissions")
        for verdict in ("allow", "ask", "deny"):
            for rule in listed(permissions, verdict):
                _rule(audit, path, str(rule), verdict, skills)
        if permissions.get("defaultMode") == "bypassPermissions":
            audit.report(ALLOWS_ANYTHING, path, "defaultMode", rule="defaultMode: bypassPermissions")
        for name in mapping(audit.settings[path], "skillOverrides"):
            _skill(audit, path, name, name, skills)
    denied = [rule for _, settings in audit.layers() for rule in listed(mapping(settings, "permissions"), "deny")]
    if audit.settings[SETTINGS] and not any(str(rule).startswith("Read(") for rule in denied):
        audit.report(NO_DENY, SETTINGS)


def _rule(audit: Audit, path: str, rule: str, verdict: str, skills: set[str]) -> None:
    parsed = _RULE.fullmatch(rule.strip())
    if not parsed or not re.match(r"[A-Z*]|mcp__", parsed[1]):
        tool = client.meant(rule.partition("(")[0], client.TOOLS)
        example = tool + rule[len(rule.partition("(")[0]) :] if parsed and tool else "Bash(npm run test *)"
        audit.report(MALFORMED, path, rule, rule=rule, example=example)
        return
    tool, pattern = parsed[1], parsed[2] or "*"
    stem = re.sub(r"[: ]?\*$", "", pattern).strip()
    if tool.startswith("mcp__"):
        _server(audit, path, rule, tool.split("__")[1])
    elif known := client.meant(tool, client.TOOLS):
        audit.report(MALFORMED, path, rule, rule=rule, example=rule.replace(tool, known, 1))
    elif "CLAUDE_PROJECT_DIR}" in pattern:
        audit.report(PROJECT_DIR, path, rule, rule=rule)
    elif tool == "Skill" and stem:
        _skill(audit, path, rule, re.sub(r":\*$| .*", "", pattern).lstrip("/"), skills)
    elif verdict == "allow" and tool in ("Bash", "PowerShell", "Monitor", "*"):
        if "*" in pattern and _covers(pattern.partition("*")[0], _RUN_ANYTHING):
            audit.report(ALLOWS_ANYTHING, path, rule, rule=rule)
        elif stem != pattern and _covers(re.sub(r"^rm -\w+$", "rm", stem), _DESTROY_OR_LEAK):
            audit.report(ALLOWS_MUCH, path, rule, rule=rule)


def _covers(start: str, commands: str) -> bool:
    """Whether a rule that allows whatever follows `start` allows one of `commands` with any arguments."""
    words = start.rstrip(": ").split()
    if words and not words[0].startswith("./"):  # `/usr/bin/python3.12` is `python`, but `./find` is the team's own
        words[0] = re.sub(r"(?<=python)[\d.]+$", "", os.path.basename(words[0]).removesuffix(".exe"))
    if words[:1] == ["find"]:  # `-exec` may follow any folder or test
        del words[1:]
    return any(command.split()[: len(words)] == words for command in commands.split(","))


def _skill(audit: Audit, path: str, rule: str, name: str, skills: set[str]) -> None:
    plugins = [plugin.partition("@")[0] for plugin in audit.in_force("enabledPlugins")]
    if not any(fnmatchcase(known, name.partition(":")[0]) or known == name for known in (*skills, *plugins)):
        known = client.meant(name, skills) or client.meant(name.partition(":")[0], plugins)
        audit.report(UNKNOWN_SKILL, path, rule, rule=rule, hint=f" ({known}?)" if known else "")


def _server(audit: Audit, path: str, rule: str, name: str) -> None:
    personal = read_object(
        os.path.join(os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~"), ".claude.json"), []
    )
    holders = [
        read_object(str(audit.root / ".mcp.json"), []),
        personal,
        mapping(personal, "projects").get(str(audit.root)),
    ]
    servers = [re.sub(r"[^\w-]", "_", server) for holder in holders for server in mapping(holder, "mcpServers")]
    if "*" in name or any(fnmatchcase(name, known) for known in (*servers, *_CLIENT_SERVERS)):
        return
    known = client.meant(name, servers)
    audit.report(MISSPELT_SERVER if known else UNKNOWN_SERVER, path, rule, rule=rule, known=known)
