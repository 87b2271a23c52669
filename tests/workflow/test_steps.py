import shutil

import pytest

from support.answers import FULL
from support.feature import CODE, DESIGN, REQUIREMENTS, SPEC, TEST, dev, reach, refusal, reply, review, stop
from support.repository import Repository


def test_the_spec_is_the_evidence_of_the_first_steps(project):
    assert dev(project, "start", "Coupons")[:2] == ("READY", 1)
    assert dev(project, "next")[:2] == ("ERROR", 1)
    project.write(SPEC, "## Requirements\nTBD\n")
    assert dev(project, "next")[:2] == ("ERROR", 1)
    project.write(SPEC, "\ufeff" + REQUIREMENTS.upper().replace("\n", "\r\n"))
    assert dev(project, "next")[:2] == ("READY", 2)
    assert "## Design" in dev(project, "next")[2]


def test_only_a_reply_to_the_design_as_it_stands_opens_the_code(project):
    reach(project, 2)
    reply(project, "typed while the model was still writing")
    assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
    for no_consent in ("<task-notification>done</task-notification>", "/check", "No, too big.", "不行", "why a table?"):
        stop(project)
        reply(project, no_consent)
        assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
    stop(project)
    reply(project, "add an expiry date")
    project.write(SPEC, REQUIREMENTS + DESIGN + "Coupons expire.\n")
    assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
    stop(project)
    reply(project, "不错")
    assert dev(project, "next")[:2] == ("READY", 3)


def test_later_steps_are_refused_and_earlier_ones_and_tests_are_not(project):
    reach(project, 3)
    allowed = (
        SPEC,
        "backend/migrations/1.sql",
        "backend/app/models.py",
        "backend/tests/test_a.py",
        "web/a.spec.ts",
        "Makefile",
    )
    assert [refusal(project, path) for path in allowed] == [""] * 6
    assert "step 4" in refusal(project, CODE)
    assert "3 database, 4 back end." in refusal(project, "mobile/pages/a.vue")
    assert "step 7" in refusal(project, "TODO.md")
    assert "ask the user" in refusal(project, ".claude/handrail.json")


def test_generating_code_waits_for_the_design_too(project):
    reach(project, 2)
    assert project.tool("Bash", command="handrail crud coupon").decision == "deny"
    assert project.tool("Bash", command="handrail crud coupon --describe").decision is None


def test_a_building_step_needs_its_own_changes_or_a_recorded_reason(project):
    project.write("backend/old.sql", "-- dirty before the feature\n")
    reach(project, 3)
    assert dev(project, "next")[:2] == dev(project, "next", "--skip", " ")[:2] == ("ERROR", 3)
    assert dev(project, "next", "--skip", "it reuses the orders table")[:2] == ("READY", 4)
    assert "it reuses the orders table" in project.read(SPEC)
    project.write(CODE, "x = 1\n")
    project.commit()
    assert dev(project, "next")[:2] == ("READY", 5)


def test_steps_that_the_stack_lacks_drop_out(install):
    project = install(
        backend="none", web="react", web_dir=".", mobile="none", database="none", skills=[], test_command=""
    )
    reach(project, 3)
    assert dev(project, "status")[1] == 5
    project.write("src/App.tsx", "")
    dev(project, "next")
    review(project)
    assert "no test command" in dev(project, "verify")[2]
    assert dev(project, "next")[:2] == ("NEED_INPUT", 6)
    stop(project)
    reply(project, "go on")
    assert dev(project, "next")[:2] == ("READY", 7)


@pytest.mark.parametrize("has_git", [True, False])
def test_verification_holds_only_for_the_source_that_passed(project, has_git):
    if not has_git:
        shutil.rmtree(project / ".git")
    reach(project, 6)
    project.write(TEST, "")
    review(project)
    project.write("run-tests.sh", "date +%N > report.xml\n")
    assert dev(project, "next")[0] == dev(project, "next", "--skip", "slow")[0] == "ERROR"
    assert dev(project, "verify")[0] == "READY"
    assert dev(project, "next")[:2] == ("READY", 7)
    assert "docs/TODO.md" in dev(project, "next")[2]
    project.write("docs/TODO.md", "- [x] Coupons\n")
    project.write(CODE, "x = 2\n")
    assert dev(project, "next")[:2] == ("ERROR", 6)
    assert [dev(project, action)[0] for action in ("verify", "next", "next")] == ["READY"] * 3
    assert dev(project, "status")[1] is None


def test_a_check_error_fails_verification_even_once_committed(project):
    reach(project, 6)
    project.write(CODE, "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n")
    status, _, message = dev(project.commit(), "verify")
    assert status == "ERROR" and f"{CODE}:2" in message


def test_a_long_suite_is_rejoined_and_a_hang_is_ended(project):
    reach(project, 6)
    project.write("run-tests.sh", "echo run >> runs.log; until test -f go; do sleep 0.05; done\n")
    project.write(".claude/handrail.json", {"dev": {"wait_seconds": 0}})
    assert dev(project, "verify")[0] == "GUIDED"
    project.write(".claude/handrail.json", {"dev": {"test_seconds": 1}})
    project.write("go", "")
    assert dev(project, "verify")[0] == "READY" and project.read("runs.log") == "run\n"
    project.write("run-tests.sh", "echo waiting; sleep 600\n")
    status, _, message = dev(project, "verify")
    assert status == "ERROR" and "was stopped" in message and "waiting" in message


def test_stop_sends_the_model_on_unless_it_asks_or_the_turn_was_about_something_else(project):
    reach(project, 4)
    stop(project, "Which currency?")
    reply(project, "what time is it")
    assert stop(project).json == {}
    for message, sent_on in (("Which currency?", False), ("用哪种货币？", False), ("That is the model.", True)):
        reply(project, "go on")
        project.write(CODE, f"# {message}\n")
        assert (stop(project, message).decision == "block") is sent_on


def test_other_clients_branches_and_worktrees_are_free_until_they_resume(project, tmp_path):
    reach(project, 2)
    assert refusal(project, CODE) and not refusal(project, CODE, session_id="another")
    assert "dev resume" in project.hook("SessionStart", source="startup", session_id="another").message
    project.commit().git("checkout", "-qb", "side")
    assert not refusal(project, CODE) and dev(project, "next")[0] == "GUIDED"
    assert dev(project, "resume")[:2] == ("READY", 2) and refusal(project, CODE)
    project.git("worktree", "add", "-q", "-b", "third", str(tmp_path / "third"))
    worktree = Repository(tmp_path / "third")
    assert not refusal(worktree, CODE)
    assert dev(worktree, "resume")[:2] == ("READY", 2)
    assert refusal(worktree, CODE) and not refusal(project, CODE)


def test_abort_deletes_no_work(project):
    reach(project, 2)
    assert dev(project, "start", "Something else")[0] == "NEED_INPUT"
    assert dev(project, "abort")[0] == "READY"
    assert not refusal(project, CODE) and project.read(SPEC) == REQUIREMENTS + DESIGN
    assert "coupons-2.md" in dev(project, "start", "Coupons")[2]


def test_a_title_stays_text(project):
    assert "docs/specs/x-y-优惠券.md" in dev(project, "start", "../{x} $(y) 优惠券")[2]


def test_damaged_state_is_named_and_gates_nothing(project):
    reach(project, 2)
    project.write(".git/handrail/state/features/coupons.json", '{"step": "x"')
    answer = project.tool("Write", {"env": {"HANDRAIL_OFF": "gate"}}, file_path=str(project / CODE), content="")
    assert answer.decision is None and "coupons.json is damaged" in answer.message


def test_status_with_notes_feeds_the_progress_report(install):
    project = install(**FULL)
    project.write("docs/待办清单.md", "- [ ] refunds\n- [x] orders\n")
    report = project.commit("Plan refunds").handrail("dev", "status", "--notes").stdout
    assert "docs/待办清单.md (1 done)" in report and "- refunds" in report and "Plan refunds" in report


def test_a_prompt_that_the_model_scheduled_is_not_the_users_answer(project):
    reach(project, 2)
    project.hook("Stop", stop_hook_active=False, session_crons=[{"id": "1", "prompt": "yes, go on"}])
    reply(project, "yes, go on")
    assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
