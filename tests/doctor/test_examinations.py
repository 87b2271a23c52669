"""Each kind of fault, and its harmless look-alikes. These call the examinations in-process, for speed."""

import json
import random

import pytest

from handrail.core.project import Project
from handrail.doctor import client, contents, runtime, team_files
from handrail.doctor.audit import Audit
from handrail.doctor.command import EXAMINATIONS
from support.client import converse

SETTINGS, LOCAL = ".claude/settings.json", ".claude/settings.local.json"
SKILL, AGENT, RULE = ".claude/skills/mine/SKILL.md", ".claude/agents/mine.md", ".claude/rules/mine.md"
TRUE = {"type": "command", "command": "true"}
QUICK = [each for each in EXAMINATIONS if each not in (runtime, team_files)]  # which unpack, and retrain the router
BANG = "!" + "`"


@pytest.fixture
def examine(project, monkeypatch):
    monkeypatch.setenv("HOME", str(project.path.parent))
    monkeypatch.setenv("PATH", str(project.path.parent))
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    monkeypatch.delenv("HANDRAIL_OFF", raising=False)

    def examine(files, examinations=QUICK):
        """What is found with these files in place. They are taken out again."""
        before = {path: (project / path).read_bytes() for path in files if (project / path).exists()}
        for path, content in files.items():
            project.write(path, content)
        audit = Audit(Project(str(project.path), str(project / ".claude")))
        for examination in examinations:
            examination.examine(audit)
        for path in files:
            project.write(path, before[path]) if path in before else (project / path).unlink()
        return audit.findings

    return examine


def check(examine, cases):
    found = [(files, " ".join(sorted({f"{f.severity}:{f.rule}" for f in examine(files)}))) for files, _ in cases]
    assert found == cases


def hook(event, entry=TRUE, **group):
    return {"hooks": {event: [{**group, "hooks": [entry]}]}}


def running(command):
    return {LOCAL: hook("Stop", {"type": "command", "command": command})}


def allowing(*rules):
    return {LOCAL: {"permissions": {"allow": rules}}}


def page(fields, body="Text."):
    return f"---\n{fields}\n---\n{body}\n"


DROPPED = [
    {"env": []},
    {"model": None},
    {"permissions": {"allow": "Bash(ls)"}},
    {"permissions": {"defaultMode": "yolo"}},
    {"cleanupPeriodDays": 0},
    {"disableAllHooks": "true"},
    {"alwaysThinkingEnabled": "yes"},
    {"apiKeyHelper": 1},
    {"statusLine": {"command": "x"}},
    {"skillOverrides": {"dev": "never"}},
    {"skillListingBudgetFraction": 3},
    {"enabledPlugins": {"a@b": "yes"}},
    {"hooks": {"PreToolUse": [TRUE]}},
    hook("PreToolUse", {"command": "true"}),
    hook("PreToolUse", matcher=["Bash"]),
    hook("PermissionRequest", {**TRUE, "timeout": "5"}),
]
KEPT = [
    {"env": {"PORT": 8080}},
    {"$schema": "https://json.schemastore.org/claude-code-settings.json", "attribution": {"commit": ""}},
    {"permissions": {"defaultMode": "plan"}, "enabledPlugins": {"a@b": True}},
    hook("PreToolUse", {"type": "prompt", "prompt": "Is this safe?"}, matcher="mcp__.*|Edit"),
]


def test_settings_that_the_client_drops(examine):
    broken = ['{"env": {},}', '// ours\n{"env": {}}', "[]", b"\xff\xfe{\x00}\x00"]
    check(examine, [({LOCAL: settings}, "error:settings-dropped") for settings in DROPPED + broken])
    check(examine, [({LOCAL: settings}, "") for settings in [*KEPT, "", '\ufeff{\r\n"env": {}\r\n}\r\n']])


@pytest.mark.slow
@pytest.mark.parametrize("settings", DROPPED + KEPT, ids=json.dumps)
def test_the_real_client_agrees_on_what_it_drops(tmp_path, settings):
    marker = hook("SessionStart", {"type": "command", "command": "touch ran"})["hooks"]
    (tmp_path / ".claude").mkdir()
    (tmp_path / SETTINGS).write_text(json.dumps({**settings, "hooks": {**settings.get("hooks", {}), **marker}}))
    converse(tmp_path, "hello")
    assert (tmp_path / "ran").exists() == (settings in KEPT)


def test_a_dropped_file_is_one_finding_with_its_line(examine):
    (finding,) = examine({SETTINGS: '{\n  "env": {}\n  "model": "opus"\n}\n'})
    assert (finding.path, finding.line) == (SETTINGS, 3)


def test_hooks(examine):
    script = ".claude/hooks/mine.sh"
    check(
        examine,
        [
            ({LOCAL: hook("PreTooluse")}, "error:unknown-event"),
            ({LOCAL: hook("BeforeCommit")}, "error:unknown-event"),
            ({LOCAL: {"hooks": {"Stop": [TRUE]}}}, "error:hook-malformed"),
            ({LOCAL: hook("Stop")["hooks"]}, "error:hook-malformed"),
            ({LOCAL: {"hook": {}}}, "error:unknown-setting"),
            ({LOCAL: hook("PreToolUse", matcher="bash")}, "error:hook-matcher"),
            ({LOCAL: hook("PreToolUse", matcher="Bash(git *)")}, "error:hook-matcher"),
            ({LOCAL: hook("PreToolUse", matcher="(")}, "error:hook-matcher"),
            ({LOCAL: hook("PostToolUse", matcher="Edit|MultiEdit|Write")}, ""),
            ({LOCAL: hook("UserPromptSubmit", {**TRUE, "if": "Bash(x)"})}, "error:hook-matcher"),
            (running(f'sh "$CLAUDE_PROJECT_DIR/{script}"'), "error:hook-script"),
            ({**running(f'"$CLAUDE_PROJECT_DIR"/{script}'), script: ""}, "error:hook-script"),
            ({**running(f'sh "$CLAUDE_PROJECT_DIR/{script}" >> .claude/log.txt'), script: ""}, ""),
            ({**running(f"sh $CLAUDE_PROJECT_DIR/{script}"), script: ""}, "warning:hook-path"),
            ({**running(f"sh {script}"), script: ""}, "warning:hook-path"),
            (running("cd web && ./lint.sh"), ""),
            (running('echo "$CLAUDE_TOOL_INPUT" | grep -q drop'), "error:dead-variable"),
            (
                {**running(f'sh "$CLAUDE_PROJECT_DIR/{script}"'), script: "echo $CLAUDE_USER_PROMPT"},
                "error:dead-variable",
            ),
        ],
    )


def test_each_hook_that_reads_a_dead_variable_is_named_by_its_own_line(examine):
    entries = [{"type": "command", "command": f'{tool} "$CLAUDE_TOOL_INPUT"'} for tool in ("prettier", "eslint")]
    settings = json.dumps({"hooks": {"Stop": [{"hooks": entries}]}}, indent=2)
    assert [(each.rule, each.line) for each in examine({LOCAL: settings})] == [
        ("dead-variable", 8),
        ("dead-variable", 12),
    ]


def test_our_hooks_missing_or_switched_off(examine, project):
    def edited(change):
        settings = json.loads(project.read(SETTINGS))
        change(settings["hooks"])
        return {SETTINGS: settings}

    check(
        examine,
        [
            (edited(lambda hooks: hooks.pop("PreToolUse")), "error:hook-missing"),
            (edited(lambda hooks: hooks["PreToolUse"][0].update(matcher="Edit")), "warning:hook-missing"),
            (edited(lambda hooks: hooks["PreToolUse"][0].pop("matcher")), ""),
            (edited(lambda hooks: hooks["Stop"][0]["hooks"][0].update(timeout=99)), ""),
            ({"backend/.claude/settings.json": {}}, "error:hook-missing"),
            ({LOCAL: {"disableAllHooks": True}}, "error:hooks-off"),
            ({"../.claude/settings.json": {"disableAllHooks": True}}, "error:hooks-off"),
            ({"../.claude/settings.json": {"disableAllHooks": True}, LOCAL: {"disableAllHooks": False}}, ""),
            ({LOCAL: {"env": {"HANDRAIL_OFF": "guard, gate"}}}, "warning:hooks-off"),
            ({LOCAL: {"env": {"HANDRAIL_OFF": "gaurd"}}}, "error:hooks-off"),
        ],
    )


def test_permissions(examine):
    servers = {".mcp.json": {"mcpServers": {"github": {}, "my.db": {}}}}
    plugin = {LOCAL: {"enabledPlugins": {"kit@market": True}, "permissions": {"allow": ["Skill(kit:x)", "Skill(kit)"]}}}
    anything = ["Bash", "Bash(*)", "Bash(python3:*)", "Bash(bash -c *)", "Bash(python3 */.claude/handrail check)"]
    anything += ["Bash(uv:*)", "Bash(npm:*)", "Bash(find:*)", "Bash(find . *)", "Bash(gh *)", "Bash(/bin/python3.12 *)"]
    narrow = ["Bash(uv run pytest:*)", "Bash(npm run *)", "Bash(gh pr view *)", "Bash(./find.sh *)", "Bash(go test *)"]
    check(
        examine,
        [
            *((allowing(rule), "error:broad-permission") for rule in anything),
            ({LOCAL: {"permissions": {"defaultMode": "bypassPermissions"}}}, "error:broad-permission"),
            *((allowing(f"Bash({it}:*)"), "warning:broad-permission") for it in ("git", "gh api", "rm -rf", "aws s3")),
            (allowing(*narrow), ""),
            (
                allowing(
                    "Bash(git status *)", "Bash(python3 -m pytest *)", "Bash(node)", "Read", "WebFetch(domain:a.b)"
                ),
                "",
            ),
            ({LOCAL: {"permissions": {"deny": ["Bash(rm *)"], "ask": ["Bash"]}}}, ""),
            *(
                (allowing(rule), "error:permission-malformed")
                for rule in ("bash(ls)", "Bash(ls", "npm test", "Webfetch", 3)
            ),
            (allowing("Bash(${CLAUDE_PROJECT_DIR}/x.sh)"), "error:permission-malformed"),
            (allowing("Skill(api-developmnet)"), "error:unknown-skill"),
            (allowing("Skill(kit:x)"), "error:unknown-skill"),
            (
                allowing(
                    "Skill(api-development)", "Skill(dev *)", "Skill(dev:*)", "Skill(ui-*)", "Skill(simplify)", "Skill"
                ),
                "",
            ),
            (plugin, ""),
            ({**servers, **allowing("mcp__githb__get_issue")}, "error:unknown-mcp-server"),
            ({**servers, **allowing("mcp__jira")}, "warning:unknown-mcp-server"),
            ({**servers, **allowing("mcp__github__*", "mcp__my_db__query", "mcp__ide__getDiagnostics")}, ""),
            ({"../.claude.json": {"mcpServers": {"jira": {}}}, **allowing("mcp__jira")}, ""),
        ],
    )


def test_variables_are_looked_up_in_the_installed_client(examine, project):
    variables = {LOCAL: {"env": {"CLAUDE_CODE_REAL": "1", "CLAUDE_CODE_GONE": "1", "NODE_ENV": "test"}}}
    assert not examine(variables)
    project.write("../claude", "#!/bin/sh\nexec elsewhere").chmod(0o755)
    assert not examine(variables)
    project.write("../claude", "CLAUDE_PROJECT_DIR CLAUDE_CODE_REAL NextYearsEvent")
    assert [(f.rule, "CLAUDE_CODE_GONE" in f.message) for f in examine(variables)] == [("dead-variable", True)]
    assert not examine({**variables, ".claude/hooks/mine.sh": "echo $CLAUDE_CODE_GONE"})
    assert not examine({LOCAL: hook("NextYearsEvent")})


def test_a_shared_credential_is_named_but_not_shown(examine, project):
    env = {"ANTHROPIC_API_KEY": "made-up-value-0123456789", "MAX_THINKING_TOKENS": "8000"}
    (finding,) = examine({SETTINGS: {**json.loads(project.read(SETTINGS)), "env": env}})
    assert finding.rule == "shared-secret" and "made-up" not in repr(finding)
    assert not examine({LOCAL: {"env": env}})


def test_frontmatter_and_places(examine):
    agent = "name: mine\ndescription: d"
    check(
        examine,
        [
            ({SKILL: page('description: "open')}, "error:frontmatter"),
            ({SKILL: "---\ndescription: d\nText."}, "error:frontmatter"),
            ({SKILL: page("description: Use when: asked")}, "warning:frontmatter"),
            ({SKILL: page("description: d # see: docs")}, ""),
            ({SKILL: "Text."}, "error:frontmatter"),
            ({SKILL: page("description: d\nallowed_tools: Read")}, "error:frontmatter"),
            ({SKILL: page("description: d\ncontext: forked")}, "error:frontmatter"),
            ({SKILL: page("description: [a, b]")}, "error:frontmatter"),
            ({SKILL: page("description: d\nauthor: team")}, "warning:frontmatter"),
            ({SKILL: "\ufeff" + page("description: >\n  d\nargument-hint: [a] [b]").replace("\n", "\r\n")}, ""),
            ({".claude/commands/git/mine.md": "Text."}, ""),
            ({AGENT: page("description: d")}, "error:frontmatter"),
            ({AGENT: page(f"{agent}\nallowed-tools: Read")}, "error:frontmatter"),
            ({AGENT: page(f"{agent}\nskills: [api-development]"), ".claude/agents/README.md": "Text."}, ""),
            ({AGENT: page(f"{agent}\nskills: api-development, dev")}, "error:unknown-skill"),
            ({RULE: page("paths: **/*.py")}, "error:frontmatter"),
            ({RULE: page('globs: "*.py"')}, "error:frontmatter"),
            ({RULE: page('paths: ["*.py"]')}, ""),
            ({".claude/skills/group/mine/SKILL.md": page("description: d")}, "error:skill-not-found"),
            ({".claude/skills/mine.md": page("description: d")}, "error:skill-not-found"),
        ],
    )


def test_what_happens_when_a_skill_loads(examine):
    declared, fork = "description: d\nallowed-tools: Bash(git *)", "description: d\ncontext: fork"
    many = {f".claude/skills/s{number}/SKILL.md": page(f"description: {'字' * 500}") for number in range(14)}
    check(
        examine,
        [
            ({SKILL: page(declared, f'{BANG}git log "$ARGUMENTS"`')}, "error:shell-injection"),
            ({SKILL: page(declared, "```!\ngit show $0\n```")}, "error:shell-injection"),
            ({SKILL: page(declared, f"```md\n{BANG}git status`\n```")}, "error:shell-injection"),
            ({SKILL: page(declared, f"Write `` {BANG}git status` `` for that.")}, "error:shell-injection"),
            ({SKILL: page("description: d", f"Now: {BANG}git status`")}, "warning:shell-injection"),
            ({SKILL: page(declared, f"In `src`: {BANG}git status`\n\nUse `save!` or `x` on $ARGUMENTS")}, ""),
            ({SKILL: page(fork, "Search for $ARGUMENTS")}, "error:fork-needs-arguments"),
            ({SKILL: page(f"{fork}\ndisable-model-invocation: true", "Search for $ARGUMENTS")}, ""),
            ({SKILL: page(f"{fork}\nagent: code-reviewer")}, ""),
            ({SKILL: page(f"{fork}\nagent: nobody")}, "error:unknown-agent"),
            ({".claude/commands/compact.md": "Text."}, "warning:shadowed"),
            ({".claude/commands/dev.md": "Text."}, "warning:shadowed"),
            ({"../.claude/skills/dev/SKILL.md": "Text."}, "warning:shadowed"),
            ({SKILL: page(f"description: {'d' * (client.DESCRIPTION_CAP + 1)}")}, "warning:listing-overflow"),
            (many, "warning:listing-overflow"),
            ({**many, LOCAL: {"skillListingBudgetFraction": 0.05}}, ""),
        ],
    )


def test_conflicts_and_references(examine, project):
    ours = ".claude/skills/api-development/SKILL.md"
    conflict = "<" * 7 + " before updating\na\n=======\nb\n" + ">" * 7 + " after updating\n"
    project.write("src/order.py", "")
    alive = "[a](../../src/order.py#L3), `src/order.py`, [b](https://a.b/c.md), `src/*.py`, `vue/index.js`, `[c](d.md)`"
    check(
        examine,
        [
            ({ours: project.read(ours) + f"```\n{conflict}```\n"}, "error:conflict-markers"),
            ({RULE: conflict}, "error:conflict-markers"),
            ({RULE: f"```\n{conflict}```\n"}, ""),
            ({f"{ours}.rej": "@@"}, "error:conflict-markers"),
            ({ours: project.read(ours) + "\n- `backend/gone.py`\n"}, "warning:dead-reference"),
            ({RULE: "Imitate `src/gone.py`."}, "warning:dead-reference"),
            ({SKILL: page("description: d", "See [more](references/more.md).")}, "warning:dead-reference"),
            ({SKILL: page("description: d", "Run `${CLAUDE_SKILL_DIR}/run.sh`.")}, "warning:dead-reference"),
            ({"CLAUDE.md": "@docs/gone.md"}, "warning:dead-reference"),
            ({RULE: alive}, ""),
            ({"AGENTS.md": "If you have it, read [the notes](../notes/setup.md) and @../private.md"}, ""),
        ],
    )


def test_a_linked_file_is_examined_once(examine, project):
    (project / "CLAUDE.md").symlink_to("AGENTS.md")
    assert [(f.rule, f.path) for f in examine({"AGENTS.md": "@docs/gone.md"})] == [("dead-reference", "AGENTS.md")]


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_a_file_in_another_encoding_is_named_with_the_cause(examine, encoding):
    texts = {".claude/skills/ui-pc/team.md": "禁止 any\n", ".claude/handrail.json": '{"checks": {"exclude": ["旧/"]}}'}
    found = examine({path: text.encode(encoding) for path, text in texts.items()}, [contents, team_files])
    assert [(f.path, f.severity, "not UTF-8" in f.message) for f in found] == [(path, "error", True) for path in texts]


@pytest.mark.parametrize(
    "files",
    [
        {".claude/handrail.json": "{,}"},
        {".claude/handrail.json": {"gaurd": {}}},
        {".claude/handrail.json": {"activation": {"protocol": "long"}}},
        {".claude/handrail.json": {"guard": {"relax": {"no-such-rule": "pass"}}}},
        {".claude/handrail.json": {"checks": {"off": ["no-such-rule"]}}},
        {".claude/handrail.json": {"dev": {"test_seconds": "9"}}},
        {".claude/handrail.json": {"crud": {"prefixes": []}}},
        {".claude/handrail.json": {"facts": {"struck": "all"}}},
        {".claude/handrail.json": {"review": {"automatic": "no"}}},
        {".claude/skills/ui-pc/triggers.json": {"keywords": "table"}},
        {".claude/skills/ui-pc/checks.json": "{,}"},
    ],
    ids=json.dumps,
)
def test_mistakes_in_the_teams_files(examine, files):
    assert {(f.rule, f.path) for f in examine(files, [team_files])} == {("team-file", *files)}


def test_no_shape_of_settings_or_frontmatter_stops_the_audit(examine):
    chance = random.Random(1)
    keys = [*client.SETTINGS, *client.SKILL_KEYS, "PreToolUse", "type", "command", "args", "matcher", "allow", "skills"]
    leaves = [None, True, 0, 1.5, "", "*", "(", "'", "\0", "command", "mcp__", "Skill()", "./a\0.sh", "{x}"]

    def value(depth):
        if not depth or chance.random() < 0.3:
            return chance.choice(leaves)
        items = [value(depth - 1) for _ in range(chance.randint(0, 6))]
        return items if chance.random() < 0.4 else dict(zip(chance.sample(keys, len(items)), items))

    for _ in range(10):
        entries = [{key: value(1) for key in ("type", "command", "args")} for _ in range(6)]
        settings = {key: value(2) for key in client.SETTINGS}
        settings["hooks"] = {"PreToolUse": [{"matcher": value(1), "hooks": entries}], "Stop": value(3)}
        settings["permissions"] = {"allow": leaves, "deny": value(1)}
        fields = page(json.dumps({key: value(1) for key in keys}))
        found = examine({LOCAL: settings, SKILL: fields, AGENT: fields, ".mcp.json": {"mcpServers": value(2)}})
        assert "settings-dropped" in {finding.rule for finding in found}
