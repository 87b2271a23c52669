"""What hurried models and people really do in the middle of a feature."""

import shutil

import pytest

from support.feature import CODE, DESIGN, REQUIREMENTS, SPEC, dev, reach, refusal, reply, script, stop


def typed(project, arguments):
    return project.hook("UserPromptSubmit", prompt=f"/dev {arguments}").context


def test_one_change_proves_one_step_and_setup_proves_none(project):
    reach(project, 3)
    project.write("backend/pyproject.toml", "")
    assert dev(project, "next")[:2] == ("ERROR", 3)
    project.write("backend/app/models.py", "x = 1\n")
    assert [dev(project, "next")[:2] for _ in range(2)] == [("READY", 4), ("ERROR", 4)]
    project.write("backend/app/models.py", "x = 2\n")
    assert dev(project, "next")[:2] == ("READY", 5)


def test_a_suite_that_tests_the_docs_can_be_mended(project):
    reach(project, 6)
    project.write("run-tests.sh", "grep coupons docs/api.md\n")
    assert refusal(project, "docs/api.md") and dev(project, "verify")[0] == "ERROR"
    assert not refusal(project, "docs/api.md") and refusal(project, "TODO.md")


def test_the_model_cannot_abort_unasked(project):
    reach(project, 2)
    for command in ("handrail dev abort", "cd web && python3 ../.claude/handrail dev --json abort; ls"):
        assert project.tool("Bash", command=command).decision == "ask"
    assert project.tool("Bash", command="handrail dev next").decision is None


def test_a_model_that_changes_branch_is_told_to_take_the_feature_along(project):
    reach(project, 2)
    call = {"tool_name": "Bash", "tool_input": {"command": "git checkout -b coupons"}}
    assert project.hook("PostToolUse", **call).json == {}
    project.git("checkout", "-qb", "coupons")
    answer = project.hook("PostToolUse", **call)
    assert "dev resume" in answer.context and "stayed on main" in answer.message


def test_git_init_in_a_new_project_keeps_the_feature(project):
    shutil.rmtree(project / ".git")
    reach(project, 2)
    project.git("init", "-q")
    assert refusal(project, CODE)


def test_from_a_parts_folder_the_spec_is_named_in_full(project):
    project.write("backend/a.py", "")
    assert str(project / SPEC) in project.handrail("dev", "start", "Coupons", cwd="backend").stdout


def test_typed_words_mean_what_they_say(project):
    assert "“resume upload”" in typed(project, "resume upload")
    assert "handrail dev status" in typed(project, "status")
    assert "step 1 of 7" in typed(project, "continue") and "step 1 of 7" in typed(project, "resume resume upload")
    assert "has ended" in typed(project, "abort")
    assert "The user is away" not in typed(project, "add an --unattended flag to the installer")


def test_the_person_is_told_that_their_reply_decides_on_the_design(project):
    dev(project, "start", "Coupons")
    reply(project, "thanks")
    script(project, {SPEC: REQUIREMENTS + DESIGN})
    assert f"Read the design in {SPEC}" in stop(project).message


def test_an_answer_counts_after_an_interrupt_but_not_in_the_same_turn(project):
    reach(project, 2)
    for turn, status in (("one", "NEED_INPUT"), ("one", "NEED_INPUT"), ("two", "READY")):
        project.hook("UserPromptSubmit", prompt="yes", prompt_id=turn)
        assert dev(project, "next")[0] == status


@pytest.mark.parametrize(
    ("prompt", "changes", "sent_on"),
    [("continue", False, True), ("请继续", False, True), ("Stop, revert that", True, False), ("暂停", True, False)],
)
def test_stop_follows_what_the_user_asked_for(project, prompt, changes, sent_on):
    reach(project, 4)
    stop(project, "Which currency?")
    reply(project, prompt)
    if changes:
        script(project, {CODE: ""})
    assert (stop(project).decision == "block") is sent_on


def test_a_step_just_reached_is_sent_on_and_code_is_no_question(project):
    reach(project, 4)
    reply(project, "thanks")
    assert stop(project, "I will use `WHERE id = ? AND used = 0`.").decision == "block"


@pytest.mark.parametrize("message", ["请问优惠券有几种类型", "1. Which kinds?\n" + "For context. " * 80])
def test_a_question_is_a_reason_to_stop_however_it_is_put(project, message):
    dev(project, "start", "Coupons")
    assert stop(project, message).decision is None


def test_headings_as_models_write_them(project):
    dev(project, "start", "Coupons")
    body = "\nAdmins issue coupons, and each one can be redeemed once.\n"
    project.write(SPEC, f"# Design tools{body}## 📋 1. Functional requirements{body}")
    assert [dev(project, "next")[0] for _ in range(2)] == ["READY", "ERROR"]
    spec = f"{project.read(SPEC)}## 接口设计{body}## 数据库设计{body}"
    project.write(SPEC, spec)
    assert dev(project, "next")[0] == "NEED_INPUT"
    reply(project, "可以")
    project.write(SPEC, spec + "And a second table.\n")
    assert dev(project, "next")[0] == "NEED_INPUT"


def test_the_checks_cannot_be_edited_to_pass(project):
    reach(project, 2)
    assert "ask the user" in refusal(project, ".claude/skills/security-guard/checks.json")
