"""The checkpoints as an agent meets them: through the hooks, and in the real client."""

import re

from support.client import converse, text, tool
from support.feature import dev

NOTES = "Only kept here: we ship on Friday.\n"


def call(project, event, id, name="Bash", **tool_input):
    return project.hook(event, tool_name=name, tool_input=tool_input, tool_use_id=id, env={"HANDRAIL_OFF": "gate"})


def test_in_the_real_client_a_loss_is_told_and_undone(project):
    project.write("notes.md", NOTES).chmod(0o600)
    project.write("tidy.sh", "printf x | dd of=notes.md\n")
    turns = [tool("Bash", command="sh tidy.sh; exit 1"), tool("Bash", command="handrail undo last"), text("Restored.")]
    session = converse(project.path, "tidy up", turns, arguments=["--allowedTools", "Bash"])
    id = re.search(r"python3 .claude/handrail undo (\w+)", session.shown)[1]
    assert f"notes.md. `handrail undo {id}`" in session.context(1) and session.shown.count("removed or replaced") == 1
    assert project.read("notes.md") == NOTES and (project / "notes.md").stat().st_mode & 0o777 == 0o600


def test_calls_that_run_side_by_side_are_each_followed(project):
    project.write("notes.md", NOTES)
    call(project, "PreToolUse", "slow", command="python3 slow.py --token=zebracorn")
    call(project, "PreToolUse", "quick", "Write", file_path=str(project / "a.txt"), content="")
    call(project, "PostToolUse", "quick", "Write", file_path=str(project / "a.txt"), content="")
    call(project, "PostToolUse", "reader", command="ls")
    (project / "notes.md").unlink()
    assert "notes.md" in call(project, "PostToolUse", "slow", command="python3 slow.py").message
    listing = project.handrail("undo").stdout
    assert "slow.py" in listing and "zebracorn" not in listing


def test_a_loss_that_no_later_hook_saw_is_told_at_the_stop(project):
    project.write("notes.md", NOTES)
    call(project, "PreToolUse", "one", command="python3 tidy.py")
    (project / "notes.md").unlink()
    answer = project.hook("Stop", stop_hook_active=False)
    assert answer.decision == "block" and "notes.md" in answer.reason and "notes.md" in answer.message


def test_undo_finds_the_loss_of_a_call_whose_client_was_killed(project):
    project.write("notes.md", NOTES)
    call(project, "PreToolUse", "one", command="python3 tidy.py")
    (project / "notes.md").unlink()
    project.handrail("undo", "last")
    assert project.read("notes.md") == NOTES


def test_state_moves_in_from_the_project_and_then_survives_git_clean(project):
    feature = {"format": 1, "slug": "coupons", "title": "Coupons", "step": 4, "root": str(project.path)}
    project.write(".claude/handrail/state/features/coupons.json", feature | {"branch": "main"})
    project.hook("SessionStart", source="startup")
    project.git("clean", "-fdx")
    assert dev(project, "status")[1] == 4


def test_a_command_that_cannot_write_to_gits_folder_still_moves_a_feature(project):
    dev(project, "start", "Coupons")
    (project / ".git/handrail/state/writable").unlink()
    project.write(".git/handrail/state/writable/not", "")  # permissions would not stop a test that runs as root
    assert dev(project, "abort")[0] == "READY" and dev(project, "status")[1] is None
    assert dev(project, "start", "Refunds")[:2] == dev(project, "status")[:2] == ("READY", 1)
    assert not project.git("status", "--porcelain")
