"""What only the person may decide: the design, and going without tests."""

import pytest

from handrail.workflow.plain_yes import is_plain_yes
from support.feature import SPEC, TEST, dev, reach, reply, review, stop

YES = [
    "yes",
    "OK!",
    "LGTM 👍",
    "Looks good to me, go ahead.",
    "No further comments, build it",
    "好的，开始吧",
    "没问题",
]
OTHER = [
    *("Absolutely not", "That's wrong, do not build this", "No, comments follow", "ok?", "is this ok", "not good"),
    *("yes, but add an expiry date", "gone", "thanks", "", "这个设计不行", "先等等", "可以吗", "好什么好", "行不行"),
]


@pytest.mark.parametrize("text", YES + OTHER)
def test_a_plain_yes_says_nothing_else(text):
    assert is_plain_yes(text) is (text in YES)


def test_after_any_other_reply_the_client_asks_and_a_refusal_stands(project):
    reach(project, 2)
    assert project.tool("Bash", command="handrail dev next").decision is None
    stop(project)
    reply(project, "Absolutely not")
    assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
    question = project.tool("Bash", command="handrail dev next")
    assert question.decision == "ask" and SPEC in question.reason
    project.tool("Bash", command="sh next.sh")  # they refused, and the model tries another way
    assert dev(project, "next")[:2] == ("NEED_INPUT", 2)
    project.tool("Bash", command="handrail dev next")  # they allow it
    assert dev(project, "next")[:2] == ("READY", 3)


def test_the_person_can_waive_a_test_command_that_cannot_pass(project):
    reach(project, 6)
    review(project)
    project.write("run-tests.sh", "echo no database; exit 1\n")
    assert dev(project, "waive")[0] == "ERROR"
    assert "dev waive" in dev(project, "verify")[2]
    assert dev(project, "waive", "it needs MySQL")[0] == "NEED_INPUT"
    assert project.tool("Bash", command="handrail dev waive 'it needs MySQL'").decision == "ask"
    assert [dev(project, *words)[0] for words in (["waive", "it needs MySQL"], ["verify"], ["next"])] == ["READY"] * 3
    assert "failed, and the user waived it: it needs MySQL" in project.read(SPEC)


def test_a_feature_needs_a_test_of_its_own_unless_the_person_says_not(project):
    project.write(TEST, "# from before the feature\n")
    reach(project, 6)
    review(project)
    dev(project, "verify")
    assert "changed no test" in dev(project, "next")[2]
    reply(project, "/dev waive we do not test controllers")
    assert dev(project, "next")[:2] == ("READY", 7) and "we do not test controllers" in project.read(SPEC)
