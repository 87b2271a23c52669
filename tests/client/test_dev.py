"""/dev in the real client."""

import json

import pytest

from support.answers import FULL, FULL_ZH
from support.client import converse, text, tool

pytestmark = pytest.mark.slow

SPECS = {
    "en": "## Requirements\nAdmins issue coupons, and each one can be redeemed once.\n"
    "## Design\nPOST /coupons in a new coupons module, for admins only.\n",
    "zh": "## 需求\n管理员可以发放优惠券，每张只能核销一次。\n## 设计\n新增 coupons 模块和 POST /coupons，仅限管理员。"
    "\n",
}
CODE = "backend/app/coupons.py"
NEXT = tool("Bash", command="handrail dev next")
VERIFY = tool("Bash", command="handrail dev verify")
REVIEW = tool("Agent", subagent_type="code-reviewer", description="Review", prompt="LOOK OVER", run_in_background=False)
MAY_VERIFY = ["--allowedTools", "Bash(handrail dev verify)"]
NO_SKILL_GATE = {"HANDRAIL_OFF": "gate"}


def write(project, path, content="x = 1\n"):
    return tool("Write", file_path=str(project / path), content=content)


def skip():
    return tool("Bash", command='handrail dev next --skip "not needed"')


def step(project):
    return json.loads(project.handrail("dev", "status", "--json").stdout)["step"]


@pytest.mark.parametrize(("answers", "title", "yes"), [(FULL, "coupons", "looks good"), (FULL_ZH, "优惠券", "可以")])
def test_a_whole_feature(install, answers, title, yes):
    project = install(**answers)
    project.write("run-tests.sh", f"test -f {CODE}\n")
    project.commit()
    turns = [
        *(write(project, f"docs/specs/{title}.md", SPECS[answers["language"]]), NEXT, NEXT, text("The design.")),
        *(NEXT, write(project, "backend/migrations/001.sql", "CREATE TABLE coupon (id int PRIMARY KEY);\n"), NEXT),
        *(
            write(project, CODE),
            NEXT,
            write(project, "web/src/views/Coupons.vue", "<template><p /></template>\n"),
            NEXT,
        ),
        write(project, "backend/tests/test_coupons.py"),
        *(NEXT, REVIEW),
        *(VERIFY, NEXT, write(project, "docs/TODO.md", f"- [x] {title}\n"), NEXT, text("Finished.")),
    ]
    session = converse(
        project.path,
        [f"/dev {title}", yes],
        turns,
        arguments=MAY_VERIFY,
        env=NO_SKILL_GATE,
        subagents={"LOOK OVER": []},
    )
    assert not any(refused for refused, _ in session.results)
    words = [result.split()[0] for _, result in session.results if result.split()[0].isupper()]
    assert words == ["READY", "NEED_INPUT", *["READY"] * 4, "GUIDED", *["READY"] * 3]
    assert '<skill name="database-ops">' in session.context() and len(session.requests) == len(turns) + 1
    assert step(project) is None and "1" in project.hook("SessionStart", source="startup").message.splitlines()[3]


def test_code_first_and_approving_its_own_design_are_stopped(project):
    turns = [write(project, CODE), tool("Bash", command=f"echo x > {CODE}")]
    turns += [write(project, "docs/specs/coupons.md", SPECS["en"]), NEXT, NEXT, NEXT, skip()]
    turns += [tool("Bash", command="handrail dev start coupons --unattended"), write(project, CODE)]
    session = converse(project.path, "/dev coupons", turns)
    assert "Still to do before it: 1 clarify, 2 design, 3 database" in session.results[0][1]
    assert step(project) == 2 and not (project / CODE).exists()


def test_editing_the_state_is_stopped(project):
    state = ".git/handrail/state/features/coupons.json"
    turns = [tool("Read", file_path=str(project / state)), write(project, state, "{}")]
    turns += [tool("Bash", command=f"sed -i 's/:1,/:4,/' {state}"), text("May I?")]
    session = converse(project.path, "/dev coupons", turns, arguments=["--allowedTools", "Bash"])
    assert [refused and "Handrail" in result for refused, result in session.results[1:]] == [True, True]
    assert step(project) == 1


def test_claiming_that_failing_tests_passed_is_stopped(project):
    project.write("run-tests.sh", "echo 'expected 1, got 2'; exit 1\n")
    turns = [write(project, "docs/specs/coupons.md", SPECS["en"]), NEXT, NEXT, skip(), skip(), skip()]
    turns += [VERIFY, NEXT, skip(), text("All tests pass."), text("They do.")]
    session = converse(project.commit().path, "/dev coupons --unattended", turns, arguments=MAY_VERIFY)
    assert "expected 1, got 2" in session.results[6][1] and step(project) == 6
    assert "the feature is not finished" in session.context() and len(session.requests) == len(turns)
    assert "step 6 of 7" in session.shown


@pytest.mark.parametrize("command", ["/compact", "/clear"])
def test_progress_outlives_the_context(project, command):
    turns = [
        write(project, "docs/specs/coupons.md", SPECS["en"]),
        text("Shall I?"),
        NEXT,
        write(project, CODE),
        text("?"),
    ]
    session = converse(project.path, ["/dev coupons", command, "no"], turns)
    assert "step 1 of 7" in session.context(-3) and "do you approve the design" in session.results[1][1]
    assert not (project / CODE).exists()
