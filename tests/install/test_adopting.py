"""`copier copy` into a repository that has things of its own, and `remove` out of it."""

import sys

import pexpect
import pytest

from copier_handrail.install.answers import without_credentials
from handrail.crud.baseline import Baseline
from support.client import converse
from support.installing import FEW_SKILLS, SETTINGS, hook_group, skill
from support.repository import HookAnswer

THEIR_SETTINGS = """\ufeff{\r
\t"env": { "TOKEN": "their-secret", "名": "\\u503c" },\r
\t"permissions": { "deny": ["Read(.env)", "Bash(curl *)"], "ask": [] },\r
\t"skillListingBudgetFraction": 5e-2,\r
\t"hooks": {\r
\t\t"Stop": [{ "hooks": [{ "type": "command", "command": "python3 .claude/hooks/stop.py" }] }]\r
\t}\r
}"""
THEIR_FILES = {
    ".claude/skills/git-workflow/SKILL.md": "Their skill.\n",
    ".claude/skills/Brainstorm/SKILL.md": "Their skill, in another letter case.\n",
    ".claude/commands/Dev.md": "Their command.\n",
    ".claude/agents/code-reviewer.md": "Their agent.\n",
    ".claude/agents/team/pm.md": "---\nname: project-manager\n---\nTheir agent, by another file name.\n",
    ".claude/hooks/stop.py": "print('theirs')\n",
    ".claude/rules/Handrail.md": "Their rule.\n",
    ".claude/handrail.json": "{}",
    ".copier-answers.yml": "_src_path: gh:a/b\nproject_name: Other\nlanguage: zh\ndatabase: mysql\ninstall: true\n",
    ".claude/settings.local.json": '{"disableAllHooks": true}',
    ".claude/.gitattributes": "*.md text",
    "CLAUDE.md": "Their memory.\n",
    SETTINGS: THEIR_SETTINGS,
}


def test_everything_of_theirs_outlives_copy_copy_again_update_and_remove(site, template, tmp_path):
    for path, content in THEIR_FILES.items():
        site.write(path, content)
    (tmp_path / "shared").mkdir()
    (site / ".claude/skills/tech-decision").symlink_to(tmp_path / "shared")
    (site / ".claude/skills/check").symlink_to("../../.venv/missing")
    before = site.commit().snapshot()
    selection = [*FEW_SKILLS, "tech-decision", "bug-detective"]

    output = site.copy(template, skills=selection)
    names = ("git-workflow", "Brainstorm", "Dev.md", "code-reviewer.md", "pm.md", "stop.py", "tech-decision", "check")
    assert [name for name in names if name not in output.partition("under these names")[2]] == []
    assert " update --trust -a .copier-answers.handrail.yml" in output
    assert "Running task" not in output and "/handrail learn" in output
    assert "git init" not in output and "settings.local.json sets disableAllHooks" in output
    first = site.snapshot()

    site.copy(template, "--overwrite")
    site.update("--answers-file=.copier-answers.handrail.yml")
    assert site.snapshot() == first

    answers = site.answers(".copier-answers.handrail.yml")
    assert (answers["project_name"], answers["language"], answers["database"]) == ("my 项目", "en", "none")
    assert {path for path in before if first[path] != before[path]} == {SETTINGS, ".claude/.gitattributes"}
    ours = {path.split("/")[2] for path in set(first) - set(before) if path.startswith(".claude/skills/")}
    assert ours == {"bug-detective", "crud", "handrail", "progress"}
    assert not list((tmp_path / "shared").iterdir())
    assert "their-secret" not in site.read(".claude/handrail/installed.json")
    theirs, our_stop = site.hook_commands("Stop")
    assert theirs == "python3 .claude/hooks/stop.py" and "/.claude/hooks/handrail_stop.py" in our_stop
    assert (site / ".claude/hooks/handrail_stop.py").exists() and (site / ".claude/rules/handrail-rules.md").exists()
    assert site.json()["skillListingBudgetFraction"] == 0.05
    event = '{"hook_event_name": "Stop", "session_id": "1"}'
    assert site.run(["sh", "-c", our_stop], stdin=event).returncode == 0

    assert site.handrail("remove", "--yes").returncode == 0
    assert site.snapshot() == before


def test_a_repeated_copy_keeps_edits_and_applies_new_answers(installed, upstream):
    installed.edit(skill("git-workflow"), lambda text: f"{text}\nUncommitted.\n")
    installed.edit(skill("dev"), lambda text: text.replace("description: ", "description: Ours. "))
    edited = installed.read(skill("dev"))
    (installed / ".claude/agents/project-manager.md").unlink()

    output = installed.copy(upstream, language="zh", skills=["git-workflow"])

    assert installed.read(skill("dev")) == edited and skill("dev") in output
    assert "Uncommitted." in installed.read(skill("git-workflow")) and "分支" in installed.read(skill("git-workflow"))
    assert installed.json(".claude/handrail/project.json")["language"] == "zh"
    assert not (installed / ".claude/skills/brainstorm").exists()
    assert not (installed / ".claude/agents/project-manager.md").exists()


def test_an_interrupted_copy_can_be_run_again(site, template, first_install):
    assert "without --skip-tasks" in site.copy(template, "--skip-tasks")
    assert site.snapshot() == {}
    files = [(path, content) for path, content in sorted(first_install.snapshot().items()) if content is not True]
    for path, content in files[::2]:
        if not path.endswith(("installed.json", "settings.json", "answers.yml", "bin/handrail")):
            site.write(path, content)
    site.write(".claude/handrail/state/drafts/0", "half a fi")

    assert "stay yours" not in site.copy(template, skills=FEW_SKILLS, project_name="shop")

    assert site.snapshot() == first_install.snapshot()


def link(path, target):
    def make(site):
        (site.path.parent / "outside").mkdir()
        (site / path).parent.mkdir(exist_ok=True)
        (site / path).symlink_to(target)

    return make


@pytest.mark.parametrize(
    ("prepare", "message"),
    [
        (lambda site: site.write(SETTINGS, '{\n"model": "opus",\n}'), "settings.json, line 2"),
        (
            lambda site: site.write("web/.claude/settings.json", '{"hooks": []}'),
            "web/.claude/settings.json: write hooks",
        ),
        (lambda site: site.write(".claude/hooks", "a file"), "needs a folder at .claude/hooks"),
        (lambda site: site.write(".claude/handrail/launcher.py", "theirs"), "Move .claude/handrail away"),
        (link(".claude", "../outside"), ".claude is a link to"),
        (link(".claude/skills", "missing"), "needs a folder at .claude/skills"),
    ],
)
def test_a_refusal_names_the_fix_and_writes_nothing(site, template, prepare, message):
    prepare(site)
    before = site.snapshot()
    assert message in site.copy(template, fails=True, web="vue", web_dir="web")
    assert site.snapshot() == before


def test_hooks_run_from_a_parts_folder_and_follow_it_when_it_moves(site, template):
    site.write("apps/web/.claude/settings.json", {"hooks": {"Stop": [hook_group("sh .claude/hooks/stop.py")]}})
    theirs = site.read("apps/web/.claude/settings.json")
    site.copy(template, web="vue", web_dir="./apps/web/", skills=FEW_SKILLS)

    (command,) = site.hook_commands("SessionStart", "apps/web/.claude/settings.json")
    event = '{"hook_event_name": "SessionStart", "session_id": "1", "source": "startup"}'
    started = site.run(
        ["sh", "-c", command], cwd="apps/web", env={"CLAUDE_PROJECT_DIR": str(site / "apps/web")}, stdin=event
    )
    assert started.returncode == 0 and "my 项目" in HookAnswer(started).context

    site.copy(template, web_dir="ui")
    assert site.read("apps/web/.claude/settings.json") == theirs
    assert "$CLAUDE_PROJECT_DIR/../.claude/hooks/stop.py" in site.hook_commands("Stop", "ui/.claude/settings.json")[0]


@pytest.mark.slow
def test_the_real_client_started_in_a_parts_folder_runs_the_hooks(project):
    assert "Handrail" in converse(project / "backend", "hello").shown


def test_remove_keeps_what_the_team_wrote_and_leaves_no_hook_behind(installed):
    installed.edit(skill("git-workflow"), lambda text: f"{text}Ours.\n")
    installed.write(skill("brainstorm", "team.md"), "Ours.\n")
    installed.edit(
        SETTINGS, lambda text: text.replace('"timeout": 30', '"timeout": 7').replace("{", '{"model": "opus",', 1)
    )
    installed.write(".claude/crud/coupon.json", Baseline("", "Coupon").text())
    installed.write(".claude/crud/notes.json", {"version": 1})
    installed.hook("SessionStart", source="startup")
    saved_work = installed.write(".git/handrail/state/checkpoints/kept", "")
    before = installed.snapshot()

    unconfirmed = installed.handrail("remove")
    assert unconfirmed.stdout.startswith("NEED_INPUT") and skill("git-workflow") in unconfirmed.stdout
    assert {path: it for path, it in installed.snapshot().items() if path in before} == before

    assert skill("brainstorm", "team.md") in installed.handrail("remove", "--yes").stdout
    files = {path for path, content in installed.snapshot().items() if content is not True}
    assert files == {SETTINGS, skill("git-workflow"), skill("brainstorm", "team.md"), ".claude/crud/notes.json"}
    assert installed.json() == {"model": "opus"}
    assert {path.name for path in installed.path.glob(".git/handrail/*/*")} == {"checkpoints"} and saved_work.exists()


def test_remove_asks_in_a_terminal_and_empties_a_repository_that_was_empty(installed):
    terminal = pexpect.spawn(sys.executable, [".claude/handrail", "remove"], cwd=installed.path, encoding="utf-8")
    terminal.expect_exact("[y/N]")
    terminal.sendline("y")
    terminal.expect_exact("READY")
    terminal.expect(pexpect.EOF)
    assert installed.snapshot() == {}


def test_an_edited_skill_gets_its_checks_and_triggers_back_after_remove_and_install(site, template):
    answers = {"backend": "fastapi", "skills": ["security-guard"]}
    site.copy(template, **answers)
    site.edit(skill("security-guard"), lambda text: f"Ours.\n{text.splitlines()[-1]}\n")
    site.edit(".claude/rules/handrail.md", lambda text: f"{text}Ours.\n")
    edited = site.read(skill("security-guard"))
    site.handrail("remove", "--yes")

    output = site.copy(template, **answers)

    assert "stay yours" not in output and skill("security-guard") in output.partition("Left exactly")[2]
    assert site.read(skill("security-guard")) == edited and site.built_in(skill("security-guard", "triggers.json"))
    assert "Ours." in site.read(".claude/rules/handrail.md")
    site.write("app.py", 'def find(db, name):\n    db.execute(f"SELECT * FROM users WHERE name = {name}")\n')
    assert "sql-from-strings" in site.handrail("check").stdout


def test_a_token_in_the_source_address_is_not_stored(site, template):
    address = "https://oauth2:made-up-token@git.example.test/handrail.git"
    leads_to_template = {"GIT_CONFIG_PARAMETERS": f"'url.{template.path}.insteadOf={address}'"}
    command = [sys.executable, "-I", "-m", "copier", "copy", "--trust", "--defaults", address, "."]
    output = site.expect(command, env=leads_to_template)
    assert site.answers()["_src_path"] == "https://git.example.test/handrail.git" and "was not saved" in output
    assert "made-up-token" not in output + str(site.snapshot())


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("git+https://token@host/a.git", "git+https://host/a.git"),
        ("HTTP://user:p@ss@host:8080/a@b.git#v1", "HTTP://host:8080/a@b.git#v1"),
        ("git+ssh://git:secret@host/a.git", "git+ssh://git@host/a.git"),
        ("ssh://git@host:22/a.git", "ssh://git@host:22/a.git"),
        ("git@host:team/a.git", "git@host:team/a.git"),
    ],
)
def test_each_form_of_credentials(typed, stored):
    assert without_credentials(typed) == stored
