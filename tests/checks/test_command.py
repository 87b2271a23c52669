"""`handrail check` as a process, in a real repository."""

import json
import os
import shutil
import sys

import pytest

from support.answers import FULL_ZH

PASTED = 'db.execute(f"SELECT * FROM orders WHERE code = {code}")\n'
ORDERS = "backend/app/orders.py"


def places(project, *arguments, **options):
    done = project.handrail("check", "--json", *arguments, **options)
    return [(finding["path"], finding["line"]) for finding in json.loads(done.stdout)["findings"]]


@pytest.fixture
def old(project):
    """A repository that already has a finding, on line 3."""
    project.write(ORDERS, f"import db\nfirst = 1\n{PASTED}second = 2\n")
    return project.commit()


def test_an_old_codebase_starts_clean_and_all_reports_everything(old):
    done = old.handrail("check")
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (0, "READY", "")
    assert old.handrail("check", "--all").returncode == 1
    assert places(old, "--all") == [(ORDERS, 3)]


def test_the_report_gives_reason_fix_place_and_governing_skills(project):
    project.write("backend/app/api/routes/订单 1.py", PASTED)
    done = project.handrail("check")
    assert done.returncode == 1
    assert done.stdout.startswith("ERROR Errors: 1, warnings: 0.")
    assert "error sql-from-strings (security-guard): A value pasted" in done.stdout
    assert "\n  backend/app/api/routes/订单 1.py:1\n" in done.stdout
    assert "api-development: backend/app/api/routes/订单 1.py" in done.stdout


def test_the_report_is_in_the_projects_language(install):
    project = install(**FULL_ZH)
    project.write(ORDERS, PASTED)
    assert "错误 sql-from-strings (security-guard): 拼进 SQL" in project.handrail("check").stdout


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"# moved down\nimport db\nfirst = 1\n{PASTED}second = 2\n", []),
        (f"\ufeffimport db\nif first:\n    {PASTED}".replace("\n", "\r\n"), []),
        (f"{PASTED}import db\nfirst = 1\n{PASTED}second = 2\n", [1]),
        (f"import db\nfirst = 1\n{PASTED}second = 2\n{PASTED}", [5]),
        (f"import db\nfirst = 1\n{PASTED.replace('orders', 'carts')}second = 2\n", [3]),
    ],
    ids=["shifted", "reformatted", "copied-above", "copied-below", "edited"],
)
def test_only_what_a_change_adds_is_reported(old, text, lines):
    old.write(ORDERS, text)
    assert places(old) == [(ORDERS, line) for line in lines]


def test_a_finding_that_a_deletion_causes_is_reported(project):
    project.write(ORDERS, "import requests\nrequests.get(\n    url,\n    timeout=5,\n)\n")
    project.commit().write(ORDERS, "import requests\nrequests.get(\n    url,\n)\n")
    assert places(project) == [(ORDERS, 2)]
    assert project.handrail("check").returncode == 0  # a warning


def test_moving_a_file_does_not_make_its_findings_new(old):
    (old / ORDERS).rename(old / "backend/orders.py")
    assert places(old) == []
    (old / "backend/orders.py").rename(old / "backend/sales.py")
    old.git("add", "-A")
    assert places(old) == []


def test_since_reports_the_branchs_work_and_not_what_main_did_meanwhile(old):
    old.git("checkout", "-qb", "feature")
    old.write("backend/carts.py", PASTED)
    old.commit().git("checkout", "-q", "main")
    old.write(ORDERS, "import db\n")
    old.commit().git("checkout", "-q", "feature")
    assert places(old) == []
    assert places(old, "--since", "main") == [("backend/carts.py", 1)]


def test_staged_reads_the_index_and_not_the_disk(project):
    project.write(ORDERS, PASTED)
    project.git("add", "-A")
    project.write(ORDERS, "mended = True\n")
    project.write("backend/draft.py", PASTED)
    assert places(project, "--staged") == [(ORDERS, 1)]


def test_paths_are_relative_to_the_current_folder(project):
    for path in (ORDERS, "backend/app2/carts.py"):
        project.write(path, PASTED)
    assert places(project, "app", cwd="backend") == [(ORDERS, 1)]


def test_without_git_or_a_commit_every_line_is_new(old):
    shutil.rmtree(old / ".git")
    old.write("web/node_modules/a/orders.py", PASTED)
    assert places(old) == [(ORDERS, 3)]
    old.git("init", "-q")
    assert places(old) == [(ORDERS, 3)]
    assert "no commit to compare with" in old.handrail("check").stdout


def test_github_annotations_name_paths_from_the_top_of_the_repository(old):
    shutil.move(old / ".git", old.path.parent)
    old.commit().write("backend/a,b.py", PASTED)
    old.write(ORDERS, f"# still old\n{PASTED}")
    annotations = [line for line in old.handrail("check", "--github").stdout.split("\n") if line.startswith("::")]
    assert [line.split("::")[1] for line in annotations] == [
        "error file=my 项目/backend/a%2Cb.py,line=1,title=sql-from-strings"
    ]


def test_a_committed_migration_is_only_a_warning_except_on_its_branch(project):
    project.write("backend/migrations/002_tidy.sql", "DROP TABLE coupons;\n")
    assert project.handrail("check", "--all").returncode == 1
    project.commit()
    assert "warning destructive-migration" in project.handrail("check", "--all").stdout
    assert project.handrail("check", "--since", "HEAD~1").returncode == 1


@pytest.mark.parametrize("output", [[], ["--json"], ["--github"]])
def test_a_secret_is_never_shown(project, output):
    project.write(ORDERS, 'connect(password="h7Kp2mQx9w")\n')
    done = project.handrail("check", *output)
    assert "hardcoded-secret" in done.stdout
    assert "h7Kp2mQx9w" not in done.stdout + done.stderr


def test_files_that_cannot_be_checked_are_named_and_links_are_not_followed(project):
    project.write("backend/big.py", "x = 1\n" * 400_000)
    project.write("backend/wide.py", PASTED.encode("utf-16"))
    project.write("../outside.py", PASTED)
    os.symlink(project / "../outside.py", project / "backend/link.py")
    done = project.handrail("check")
    assert done.returncode == 0
    assert "big.py is not checked: it is over 2 MB" in done.stderr
    assert "wide.py is not checked: save it as UTF-8" in done.stderr


def test_a_teams_own_skill_brings_its_rules_and_a_broken_one_fails_the_check(project):
    rule = {"id": "no-print", "files": ["*.py"], "pattern": r"\bprint\(", "reason": "It skips the log."}
    project.write(".claude/skills/logging/checks.json", {"rules": [rule]})
    project.write(ORDERS, "print(order)\n")
    assert "error no-print (logging): It skips the log." in project.handrail("check").stdout
    project.write(".claude/skills/logging/checks.json", '{"rules": [')
    done = project.handrail("check")
    assert (done.returncode, done.stdout.split()[0]) == (2, "ERROR")
    assert "logging/checks.json" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--since", "nowhere"], "no commit nowhere"),
        (["--since"], "lacks its value"),
        (["--all", "--staged"], "only one of"),
        (["missing.py"], "no missing.py"),
        (["--rules", "no-such"], "No rule no-such"),
    ],
)
def test_bad_arguments_are_refused(project, arguments, message):
    done = project.handrail("check", *arguments)
    assert (done.returncode, done.stdout.split()[0]) == (2, "ERROR")
    assert message in done.stdout


def test_each_error_in_force_is_a_forbidden_line_of_its_skill(project):
    for rule in json.loads(project.handrail("check", "--rules", "--json").stdout)["rules"]:
        is_listed = f"`{rule['id']}`" in project.read(f".claude/skills/{rule['skill']}/SKILL.md")
        assert is_listed == (rule["severity"] == "error")
    assert "Fails:\n    cursor.execute(" in project.handrail("check", "--rules", "sql-from-strings").stdout
    assert not (project / ".claude/skills/brainstorm/checks.json").exists()


def test_a_file_that_no_rule_is_due_for_costs_no_import_of_re(project):
    project.write(ORDERS, "total = 1\n")
    done = project.run([sys.executable, "-S", "-X", "importtime", project / ".claude/handrail", "check"])
    assert done.stdout.startswith("READY")
    assert "re" not in [line.rpartition("|")[2].strip() for line in done.stderr.split("\n")]


def test_taking_away_the_escaping_makes_an_old_warning_a_new_error(project):
    project.write(ORDERS, f"def find(code):\n    code = escape(code)\n    {PASTED}")
    assert project.handrail("check").returncode == 0
    project.commit().write(ORDERS, f"def find(code):\n    {PASTED}")
    assert project.handrail("check").returncode == 1


def test_a_change_shared_among_cores_loses_no_finding_or_message(project):
    paths = [f"backend/app/part_{number:03}.py" for number in range(900)]
    for path in paths:
        project.write(path, "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n")
    project.write("backend/app/huge.py", "x = 1\n" * 400_000)
    done = project.handrail("check", "--json")
    assert done.returncode == 1 and "huge.py" in done.stderr
    assert [finding["path"] for finding in json.loads(done.stdout)["findings"]] == paths
