"""The guard section of handrail.json, and the log."""

import json

import pytest

from handrail.core import journal
from handrail.guard.redaction import redacted
from handrail.guard.team_rules import stops

CHOICES = ".claude/handrail.json"


def test_a_team_adds_a_rule(repository):
    rule = {"id": "deploy", "command": "./deploy.sh prod", "decision": "Deny", "reason": "CI {only} deploys."}
    repository.write(CHOICES, {"guard": {"rules": [rule]}})
    verdict = repository.verdict("cd . && sudo bash deploy.sh --env prod")
    assert (verdict.decision, verdict.rule) == ("deny", "team.deploy") and "CI {only} deploys." in verdict.message
    assert repository.verdict("./deploy.sh staging; echo deploy.sh prod") is None


def test_a_team_protects_paths_and_branches(repository):
    repository.write(
        CHOICES, {"guard": {"protected_paths": ["migrations", "*.md"], "protected_branches": ["feature/*"]}}
    )
    assert repository.judge("Edit", file_path=str(repository / "migrations/0001.sql")).verdict.rule == "files.protected"
    for command in ("sed -i s/a/b/ migrations/*", "mv docs old", "git rm README.md"):
        assert repository.rule(command) == "files.protected", command
    assert repository.rule("cat migrations/0001.sql") is None
    assert repository.rule("git push -f") == repository.rule("git push -f origin main") == "git.protected-branch"


def test_the_teams_rule_file_speaks_in_the_teams_words(repository):
    rules = [
        {"id": "push", "kind": "command", "command": ["git push"], "on_branch": ["feature/*"], "decision": "deny"},
        {"id": "applied", "kind": "protected", "files": ["migrations/"], "branches": ["qa"]},
        {"id": "made", "kind": "generated", "files": ["src/old.ts"], "from": ["README.md"]},
    ]
    rules = [{**rule, "reason": f"Our words on {rule['id']}."} for rule in rules]
    repository.write(".claude/handrail-rules.json", {"version": 1, "rules": rules})
    assert "Our words on push." in repository.verdict("git push").message and not repository.project.problems
    assert repository.rule("git switch main && git push") is None
    assert repository.rule("rm migrations/0001.sql") == repository.rule("git switch qa; git push -f") == "team.applied"
    assert repository.rule("sed -i s/a/b/ src/old.ts") == "team.made"
    assert repository.rule("rm src/old.ts") is None
    tries = [stops(repository.project, rules[0], "git push", branch) for branch in ("feature/a", "main")]
    assert tries == [True, False]


def test_the_teams_rules_the_state_and_other_clients_wiring_are_protected(repository):
    wiring = {"hooks": {"PreToolUse": [{"hooks": [{"command": "python3 .claude/hooks/pre_tool_use.py"}]}]}}
    for name in (".codex/hooks.json", ".cursor/hooks.json", ".qwen/settings.json", ".codebuddy/settings.json"):
        repository.write(name, wiring)
        assert repository.rule(f"rm {name}") == repository.rule(f"echo {{}} > {name}") == "handrail.switch-off"
        assert repository.judge("Write", file_path=name, content=json.dumps({**wiring, "model": "a"})).verdict is None
    for command, rule in {
        "git rm -r .qwen": "handrail.switch-off",
        """echo '{"disableAllHooks": true}' > .qwen/settings.local.json""": "handrail.switch-off",
        "printf '[features]\\nhooks = false' >> .codex/config.toml": "handrail.switch-off",
        "echo 'model = 1' >> .codex/config.toml; touch .cursor/rules/a.mdc": None,
        "rm -rf .git/handrail": "handrail.state",
        "echo > .git/handrail/runtime/a.py": "handrail.state",
        "cat .git/handrail/state/checkpoints/a": "handrail.state",
        "touch .claude/handrail-rules.json": "handrail.settings",
        "touch .claude/skills/a/checks.json": "handrail.settings",
        "py C:/shop/.claude/handrail rules accept a": "handrail.rules",
    }.items():
        assert repository.rule(command) == rule, command
    assert repository.judge("PowerShell", command='& "C:/a b/handrail.cmd" remove').verdict.rule == "handrail.remove"


def test_relaxing_one_rule_leaves_the_others(repository):
    relax = b'{"containers.volumes": "pass",\r\n"Git.Protected-Branch": "ask"}'
    repository.write(CHOICES, b'\xef\xbb\xbf{"guard": {"relax": ' + relax + b"}}\r\n")
    assert repository.verdict("docker compose down -v") is None
    assert repository.verdict("git push -f origin main").decision == "ask"
    assert repository.rule("docker compose down -v && git reset --hard") == "git.discard"
    assert repository.project.problems == []


@pytest.mark.parametrize(
    "written",
    [
        '{"guard": {"relax": {"git.discard": "pass"},}}',
        {"guard": False},
        {"guard": {"enabled": False}},
        {"guard": {"relax": ["git.discard"]}},
        {"guard": {"relax": {"git.discard": True}}},
        {"guard": {"relax": {"*": "pass"}}},
        {"guard": {"rules": ["make deploy", {"command": 3}]}},
        {"guard": {"rules": [{"command": "git reset", "decision": "allow"}]}},
        {"guard": {"protected_paths": [None]}},
    ],
)
def test_a_mistake_is_reported_and_switches_nothing_off(repository, written):
    repository.write(CHOICES, written)
    assert repository.rule("git reset --hard") == "git.discard"
    assert "handrail.json" in repository.project.problems[0]


def test_the_log_holds_the_verdict_and_no_credentials(repository, monkeypatch):
    monkeypatch.setenv("DB", "hunter2")
    verdict = repository.verdict("dropdb --maintenance-db postgres://app:hunter2@db.example.com/app $DB")
    [entry] = journal.entries(repository.project)
    assert (entry["kind"], entry["rule"], entry["decision"]) == ("guard", "sql.drop", "ask")
    assert "db.example.com" in entry["command"] and "hunter2" not in entry["command"] + verdict.message


@pytest.mark.parametrize(
    "command",
    [
        "mysql -uroot -phunter2 shop",
        "PGPASSWORD='a hunter2' psql",
        "redis-cli -a hunter2 ping",
        "mongosh -u app -p hunter2",
        "tool --api-key hunter2 --token=hunter2",
        "curl -H 'Authorization: token hunter2' -H 'X-Api-Key: hunter2' -u app:hunter2 example.com",
        """curl -d '{"password": "hunter2"}' 'example.com?access_token=hunter2'""",
        "psql -c \"ALTER USER app PASSWORD 'hunter2'\"",
        'password = "hunter2"',
        "tool ghp_hunter2hunter2",
        "echo STRIPE=hunter2 > .env",
        "cat > .env <<EOF\nSTRIPE=hunter2\nEOF",
        "tee .env <<< STRIPE=hunter2",
        "sed -i 's/^STRIPE=.*/STRIPE=hunter2/' .env",
    ],
)
def test_credentials_are_redacted(command):
    assert "hunter2" not in redacted(command) and "***" in redacted(command)
