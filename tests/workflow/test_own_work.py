"""Whose changes count, and when they may be made."""

import re

import pytest

from handrail.workflow.slugs import slug_of
from support.feature import CODE, dev, reach, script

FAULTY = "def find(db, name):\n    db.execute(f\"SELECT * FROM a WHERE b = '{name}'\")\n"
SHARED = "backend/app/shared.py"


@pytest.mark.parametrize("taking_in", [["merge", "main"], ["merge", "--no-commit", "main"], ["rebase", "main"]])
def test_a_teammates_files_prove_no_step_and_fail_no_verification(project, taking_in):
    project.git("checkout", "-qb", "coupons")
    reach(project, 3)
    project.commit().git("checkout", "-q", "main")
    project.write("backend/migrations/9.sql", "CREATE TABLE other (id int PRIMARY KEY);\n")
    project.write(SHARED, FAULTY)
    project.commit().git("checkout", "-q", "coupons")
    project.git(*taking_in)
    assert dev(project, "next")[:2] == ("ERROR", 3)
    dev(project, "next", "--skip", "no table")
    project.write(CODE, FAULTY)
    if "--no-commit" not in taking_in:
        project.write(SHARED, f"{FAULTY}\n\nLIMIT = 3\n")
        project.commit()
    assert dev(project, "next")[:2] == ("READY", 5)
    dev(project, "next", "--skip", "no screen")
    message = dev(project, "verify")[2]
    assert f"{CODE}:2" in message and SHARED not in message


def test_code_that_a_script_writes_too_early_holds_the_feature_until_it_is_taken_back(project):
    reach(project, 3)
    files = {CODE: "x = 1\n", "backend/migrations/1.sql": "CREATE TABLE a (id int PRIMARY KEY);\n", "uv.lock": ""}
    told = script(project, files).context
    assert CODE in told and "1.sql" not in told and dev(project, "next")[:2] == ("ERROR", 3)
    project.handrail("undo", re.search(r"handrail undo (\w+)", told)[1])
    assert not (project / CODE).exists() and dev(project, "next")[:2] == ("READY", 4)


def test_a_step_delivers_its_skills_once_its_work_begins(project):
    def after(command):
        return project.hook("PostToolUse", tool_name="Bash", tool_input={"command": command}).context

    reach(project, 3)
    assert "<skill" not in after("handrail dev next")
    named = re.search(r"Skills: (.*)", dev(project, "next", "--skip", "no table")[2])[1].split(", ")
    told = after("handrail dev next --skip 'no table'") + project.tool("Bash", command="ls").context + after("ls")
    assert sorted(re.findall(r'<skill name="(.*?)"', told)) == sorted(named)


@pytest.mark.parametrize(
    ("request_", "slug"),
    [
        ("Coupon management", "coupon-management"),
        ("I want admins to be able to send a coupon to a list of members, and see who", "admins-send-coupon-list"),
        ("给岗位管理加一个批量停用接口，已经分配给用户的岗位不能停用", "岗位管理批量停用"),
        ("?!", "feature"),
    ],
)
def test_a_spec_has_a_short_name(request_, slug):
    assert slug_of(request_) == slug
