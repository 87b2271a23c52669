import shutil
import time

import pytest

GATE_OFF = {"env": {"HANDRAIL_OFF": "gate"}}
SERVICE = "backend/app/orders.py"
CLEAN = "def find(db, name):\n    return None\n"
FAULT = "    db.execute(f\"SELECT * FROM orders WHERE name = '{name}'\")\n"
FAULTY = CLEAN.replace("    return", FAULT + "    return")


def begin(project):
    time.sleep(0.02)  # file times move in ticks
    project.hook("UserPromptSubmit", prompt="thanks")


def model_writes(project, path, content):
    project.tool("Write", GATE_OFF, file_path=str(project / path), content=content)
    project.write(path, content)
    project.hook("PostToolUse", tool_name="Write", tool_input={"file_path": str(project / path), "content": content})


def stop(project, active=False):
    return project.hook("Stop", stop_hook_active=active, last_assistant_message="Done.", background_tasks=[])


def test_silent_when_nothing_changed(project):
    project.write("dirty.py", "x = 1\n")
    project.write("gone.py", "")
    project.commit().write("dirty.py", "x = 2\n")
    (project / "gone.py").unlink()
    project.hook("SessionStart", source="startup")
    begin(project)
    project.tool("Write", GATE_OFF, file_path=str(project / "refused.py"), content="never written")
    model_writes(project, "dirty.py", "x = 2\n")
    assert stop(project).json == {}


def test_it_names_this_turns_files_and_what_follows(project):
    project.write("old.py", "")
    project.commit().write("dirty.py", "")
    begin(project)
    model_writes(project, "db/001 新表.sql", "CREATE TABLE a (id int PRIMARY KEY);\n")
    project.tool("Bash", command="python3 rewrite.py")
    project.write("by_a_script.py", "")
    project.write("app/__pycache__/a.pyc", "")
    (project / "old.py").unlink()
    answer = stop(project, active=True)
    assert set(answer.json) == {"systemMessage"}
    assert answer.message.splitlines()[0].endswith("(3): by_a_script.py, db/001 新表.sql, old.py")
    assert all(step in answer.message for step in ("SQL changed", "code-reviewer", "Commit"))
    time.sleep(0.02)
    assert stop(project).json == {}


def test_work_committed_in_the_turn_counts_and_needs_no_commit(project):
    begin(project)
    project.tool("Bash", command="sh write-and-commit.sh")
    project.write("made.py", "")
    project.commit()
    message = stop(project).message
    assert "(1): made.py" in message and "Commit" not in message


def test_without_git_it_knows_the_edits_that_it_saw(project):
    shutil.rmtree(project / ".git")
    begin(project)
    model_writes(project, "made.py", "")
    assert "(1): made.py" in stop(project).message


def test_a_new_error_is_sent_back_once(project):
    begin(project)
    model_writes(project, SERVICE, FAULTY)
    first = stop(project)
    assert first.decision == "block" and f"{SERVICE}:2" in first.reason
    second = stop(project, active=True)
    assert second.decision is None and f"{SERVICE}:2" in second.message


@pytest.mark.parametrize("tool", ["Edit", "Bash"])
def test_other_ways_of_writing_are_followed(project, tool):
    project.write(SERVICE, CLEAN)
    begin(project)
    edit = {"file_path": str(project / SERVICE), "old_string": "return", "new_string": f"{FAULT.strip()}\n    return"}
    project.tool(tool, GATE_OFF, **(edit if tool == "Edit" else {"command": f"sed -i -f fix.sed {SERVICE}"}))
    project.write(SERVICE, FAULTY)
    assert stop(project).decision == "block"


def test_the_users_errors_are_never_sent_back(project):
    project.write(SERVICE, FAULTY)
    begin(project)
    model_writes(project, SERVICE, FAULTY + "\n\nLIMIT = 3\n")
    model_writes(project, "backend/app/shared.py", CLEAN)
    project.write("backend/app/shared.py", FAULTY)
    project.write("backend/app/theirs.py", FAULTY)
    answer = stop(project)
    assert answer.decision is None
    assert "theirs.py" not in answer.message and ".py:2" not in answer.message


def test_state_holds_no_copy_of_an_edited_file(project):
    project.write("settings.ini", "token = zebracorn\n")
    begin(project)
    model_writes(project, "settings.ini", "token = zebracorn\nother = zebracorn2\n")
    state = [path for path in (project / ".git/handrail/state").rglob("*") if path.is_file()]
    assert not any(b"zebracorn" in path.read_bytes() for path in state)


def test_a_message_typed_in_the_middle_of_a_turn_starts_no_new_one(project):
    project.hook("UserPromptSubmit", prompt="thanks", prompt_id="one")
    model_writes(project, SERVICE, FAULTY)
    project.hook("UserPromptSubmit", prompt="thanks", prompt_id="one")
    assert stop(project).decision == "block"
