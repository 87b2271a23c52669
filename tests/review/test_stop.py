"""Which changes the end of a turn sends to review."""

import pytest

from support.client import converse, strings, text, tool
from support.feature import script

ROUTES = "backend/app/api/orders.py"
LIST = '@router.get("/orders")\ndef orders():\n    return rows(limit=5)\n'
CANCEL = '\n\n@router.post("/cancel")\ndef cancel():\n    return 1\n'
PADDING = "".join(f"value_{number} = {number}\n" for number in range(10))


@pytest.fixture
def begun(project):
    project.write(ROUTES, LIST)
    project.commit().hook("UserPromptSubmit", prompt="thanks")
    return project


@pytest.mark.parametrize(
    ("files", "risk"),
    [
        ({ROUTES: LIST + CANCEL}, "a new handler"),
        ({"db/migrations/2.sql": "CREATE INDEX a ON b (c);\n"}, "a migration"),
        ({"backend/app/orders.py": PADDING + "session.delete(order)\n"}, "code that writes data"),
        ({"backend/app/orders.py": PADDING + "ok = user.has_permission(x)\n"}, "a permission check"),
        ({ROUTES: LIST.replace("5", "10")}, None),
        ({"backend/app/orders.py": "session.delete(order)\n"}, None),
        ({"backend/app/orders.py": PADDING + "# session.delete(order)\n"}, None),
        ({"backend/tests/test_orders.py": LIST + CANCEL + PADDING}, None),
    ],
)
def test_a_risky_change_is_reviewed_and_a_small_edit_is_not(begun, files, risk):
    script(begun, files)
    answer = begun.hook("Stop")
    assert (answer.decision == "block") is bool(risk)
    assert not risk or all(words in answer.reason for words in (risk, "code-reviewer", *files))


def test_once_for_a_request_even_if_the_reviewer_reports_in_a_later_turn(begun):
    script(begun, {ROUTES: LIST + CANCEL})
    assert begun.hook("Stop").decision == "block"
    assert begun.hook("Stop", stop_hook_active=True).decision is None
    script(begun, {ROUTES: LIST + CANCEL + CANCEL})
    assert begun.hook("Stop").decision is None
    begun.hook("UserPromptSubmit", prompt="thanks")
    script(begun, {ROUTES: LIST + CANCEL * 3})
    assert begun.hook("Stop").decision == "block"


@pytest.mark.parametrize("why", ["reviewed already", "switched off"])
def test_no_review(begun, why):
    script(begun, {ROUTES: LIST + CANCEL})
    if why == "switched off":
        begun.write(".claude/handrail.json", {"review": {"automatic": False}})
    else:
        begun.hook("SubagentStart", agent_id="a1", agent_type="code-reviewer")
    assert begun.hook("Stop").decision is None


def test_in_the_real_client_a_scripts_handler_reaches_the_reviewer(begun):
    begun.write("write.py", f"open({ROUTES!r}, 'a').write({CANCEL!r})")
    review = tool("Agent", description="Review", prompt="JUDGE", subagent_type="code-reviewer", run_in_background=False)
    session = converse(
        begun.commit().path,
        "ok",
        [tool("Bash", command="python3 write.py"), text("Done."), review, text("Reviewed.")],
        arguments=["--allowedTools", "Bash(python3 write.py)"],
        subagents={"JUDGE": [tool("Bash", command="handrail review")]},
    )
    reviewers = [request for request in session.requests if "JUDGE" in strings(request["messages"][0])]
    assert "+def cancel():" in strings(reviewers[-1]["messages"])
    assert session.context().count("reviewed once") == session.context(2).count("reviewed once") > 0
