"""`handrail doctor` as a process: a fresh install, the report, and the firing of hooks."""

import json
import re

import pytest

from copier_handrail.sources import stacks
from handrail.installation.packing import ARCHIVE, packed, unpacked
from support.answers import FULL, FULL_ZH
from support.client import claude
from support.tools import need

LOCAL = ".claude/settings.local.json"


def team_hook(command, event="PreToolUse"):
    return {"hooks": {event: [{"hooks": [{"type": "command", "command": command}]}]}}


@pytest.mark.parametrize("answers", [FULL, FULL_ZH], ids=["en", "zh"])
def test_a_fresh_install_has_no_findings_and_stays_untouched(install, doctor_of, answers):
    project = install(**answers)
    doctor = doctor_of(project)
    done = doctor.run("--strict", cwd="backend")
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (0, "READY", "")
    assert re.search(r"\d+ ms +PreToolUse +\.claude/hooks/pre_tool_use\.py", done.stdout)
    doctor.add_client("CLAUDE_PROJECT_DIR")
    assert doctor.findings() == []
    assert project.git("status", "--porcelain") == ""
    assert not (project / ".git/handrail/state/journal.jsonl").exists()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("stack", stacks())
def test_no_stack_starts_with_a_finding(install, doctor_of, stack, language):
    answers = {key: value for key, value in FULL.items() if key != "persistence"}
    doctor = doctor_of(install(**{**answers, stacks()[stack]["part"]: stack, "language": language}))
    (doctor.programs / "claude").symlink_to(claude())
    assert doctor.findings() == []


@pytest.mark.slow
def test_uv_provides_its_libraries(project):
    need("uv")
    done = project.handrail("doctor")
    assert done.stdout.startswith("READY"), done.stdout + done.stderr


def test_the_report_gives_place_cause_and_fix_in_the_teams_language(install, doctor_of):
    project = install(**FULL_ZH)
    project.write(LOCAL, {"permissions": {"allow": ["Skill(ui-pcc)"]}})
    done = doctor_of(project).run()
    assert done.returncode == 1
    assert done.stdout.startswith("ERROR 错误 1 个")
    assert f"{LOCAL}:4: 错误 [unknown-skill]" in done.stdout
    assert "修复：改正名称 (ui-pc?)" in done.stdout


def test_a_warning_fails_only_a_strict_run(doctor, project):
    project.write(LOCAL, {"env": {"HANDRAIL_OFF": "guard"}})
    assert [doctor.run(*flags).returncode for flags in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize(
    ("path", "content", "rules"),
    [
        (".claude/hooks/stop.py", "def (", ["hook-failed", "runtime-damaged"]),
        (".claude/hooks/pre_tool_use.py", "", ["guard-asleep", "runtime-damaged"]),
        (LOCAL, {"env": {"HANDRAIL_PYTHON": "no-such-python"}}, ["hook-failed"]),
    ],
)
def test_a_broken_hook_of_ours_is_found(doctor, project, path, content, rules):
    project.write(path, content)
    assert doctor.rules() == rules


def test_a_hook_that_fails_only_on_reading_a_source_file_is_found(doctor, project):
    project.write("backend/app/api/routes/orders.py", "")
    assert doctor.rules() == []
    (gate,) = project.path.glob(".git/handrail/runtime/*/handrail/activation/gate.py")
    project.write(gate, f"{gate.read_text(encoding='utf-8')}\non_reading = None\n")
    assert doctor.rules() == ["hook-failed", "runtime-damaged"]


def test_a_changed_archive_or_unpacked_copy_is_found(doctor, project):
    (unpacked_file,) = project.path.glob(".git/handrail/runtime/*/handrail/commands/stats.py")
    project.write(unpacked_file, "")
    (finding,) = doctor.findings()
    assert finding["rule"] == "runtime-damaged" and "handrail/commands/stats.py" in finding["message"]

    project.write(ARCHIVE, packed({**unpacked((project / ARCHIVE).read_bytes()), "handrail/extra.py": b""}))
    assert [(each["rule"], each["path"]) for each in doctor.findings()] == [("runtime-damaged", ARCHIVE)]


def test_committed_settings_with_ignored_scripts(doctor, project):
    project.write(".gitignore", "hooks/\n")
    project.git("rm", "-rq", "--cached", ".claude/hooks")
    (finding,) = doctor.findings()
    assert finding["rule"] == "scripts-ignored" and "`hooks/` (.gitignore:1)" in finding["message"]


def test_a_deleted_script_of_ours_is_found_but_a_deleted_skill_is_the_teams_choice(doctor, project):
    project.git("rm", "-rq", ".claude/skills/brainstorm")
    assert doctor.rules() == []
    project.git("rm", "-q", ".claude/hooks/stop.py")
    assert doctor.rules() == ["hook-script"]


def test_the_teams_hooks_run_only_when_asked(doctor, project):
    project.write(LOCAL, team_hook("cat > seen.json"))
    settings = json.loads(project.read(".claude/settings.json"))
    settings["hooks"]["Stop"][0]["hooks"][0]["command"] += "; touch tuned"
    project.write(".claude/settings.json", settings)
    assert "--team-hooks" in doctor.run().stdout
    assert not (project / "seen.json").exists() and not (project / "tuned").exists()
    assert doctor.rules("--team-hooks") == []
    assert json.loads(project.read("seen.json"))["tool_input"] == {"command": "echo hello"}


@pytest.mark.parametrize(
    ("command", "rule"),
    [("echo oops >&2; exit 1", "hook-failed"), ("""echo '{"permissionDecision": "deny"}'""", "hook-answer")],
)
def test_a_faulty_hook_of_the_teams(doctor, project, command, rule):
    project.write(LOCAL, team_hook(command))
    assert doctor.rules("--team-hooks") == [rule]
