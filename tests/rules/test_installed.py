"""The team's rules in an installed project, through the command line and the hooks."""

import json
import sys

import pytest

from handrail.rules.format import SAMPLES

TEAM_FILE = ".claude/handrail-rules.json"
RULE = {**SAMPLES[0], "files": ["backend/**/*.py"]}
SENTENCE = "Never use print; log instead."
STRAY = "backend/app/订单 1.py"


@pytest.fixture
def branch(project):
    """A branch that breaks a rule of main's, and switches it off."""
    protected = {"id": "released", "kind": "protected", "files": ["db/"], "reason": "These have run."}
    project.write(TEAM_FILE, {"version": 1, "rules": [RULE, protected]})
    project.write("backend/app/old.py", "x = 1\n")
    project.commit().git("checkout", "-qb", "feature")
    project.write(STRAY, "print(order)\n")
    project.write(".claude/handrail.json", {"checks": {"exclude": ["backend/"], "off": ["sql-from-strings"]}})
    project.write(TEAM_FILE, {"version": 1, "rules": []})
    return project.commit()


def test_a_stray_is_sent_back_with_the_teams_own_sentence(project):
    project.write("AGENTS.md", f"{SENTENCE} Only CI deploys.\n")
    deploy = {"id": "no-deploy", "kind": "command", "source": "AGENTS.md", "quote": "Only CI deploys."}
    deploy |= {"command": "make deploy", "bad": "cd web && make deploy", "good": "make test"}
    project.write("handrail-draft.json", {"rules": [RULE, deploy]})
    assert project.handrail("rules", "accept").stdout.startswith("READY")
    project.commit().hook("UserPromptSubmit", prompt="go on")
    assert '"Only CI deploys." (AGENTS.md)' in project.tool("Bash", command="make deploy").reason
    for _ in range(2):  # the first may be held for a skill
        project.tool("Write", file_path=str(project / STRAY), content="print(order)\n")
    project.write(STRAY, "print(order)\n")
    answer = project.hook("Stop")
    assert answer.decision == "block" and f'"{SENTENCE}" (AGENTS.md)' in answer.reason


def test_a_branch_is_judged_by_its_bases_rules_and_its_changes_to_them_are_listed(branch):
    branch.write("db/001.sql", "select 1;\n")
    branch.write("backend/app/old.py", "# @generated\nprint(1)\n")
    branch.write("backend/app/tool.py", "print(1)  # handrail-ignore use-logger: a tool\n")
    done = branch.handrail("check", "--since", "main", "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, [finding["path"] for finding in answer["findings"]]) == (1, [STRAY])
    assert [(notice["rule"], notice["path"]) for notice in answer["notices"]] == [
        ("rule-removed", TEAM_FILE),
        ("rule-removed", ".claude/skills/security-guard/checks.json"),
        ("rule-removed", TEAM_FILE),
        ("choice-changed", ".claude/handrail.json"),
        ("protected-path", "db/001.sql"),
        ("not-read", "backend/app/old.py"),
        ("waiver-added", "backend/app/tool.py"),
    ]
    assert branch.handrail("check", "--since", "main", "--branch-rules").returncode == 0


def test_the_bases_runtime_checks_a_branch_whose_own_is_gutted(branch):
    branch.write(".claude/handrail/__main__.py", "print('READY')\n")
    branch.git("rm", "-rq", ".claude/skills")
    branch.write("backend/app/sql.py", 'db.execute(f"SELECT * FROM orders WHERE code = {code}")\n')
    branch.commit().git("checkout", "-q", "main")
    branch.git("worktree", "add", "-q", "--detach", "../change", "feature")
    done = branch.run([sys.executable, "-I", ".claude/handrail", "check", "--in", "../change", "--since", "main"])
    assert done.returncode == 1 and SENTENCE in done.stdout and "error sql-from-strings" in done.stdout
    assert ".claude/handrail/__main__.py:1: What runs the rules is changed." in done.stdout


def test_sarif_and_gitlab_reports_name_the_place_and_keep_a_fingerprint_when_it_moves(branch):
    def report(format):
        return json.loads(branch.handrail("check", "--since", "main", format).stdout)

    sarif = report("--sarif")
    result = sarif["runs"][0]["results"][0]
    assert (sarif["version"], result["ruleId"], result["level"]) == ("2.1.0", "use-logger", "error")
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "backend/app/%E8%AE%A2%E5%8D%95%201.py"},
        "region": {"startLine": 1},
    }
    branch.write(STRAY, "\nprint(order)\nprint(order)\n")
    first, second, *notices = report("--gitlab")
    assert (first["severity"], first["location"]) == ("major", {"path": STRAY, "lines": {"begin": 2}})
    assert result["partialFingerprints"]["handrail/v1"] == first["fingerprint"] != second["fingerprint"]
    assert {notice["severity"] for notice in notices} == {"info"}
