"""What a built feature still owes: an account of who may call it, and a review."""

from support.feature import CODE, SPEC, TEST, dev, reach, review

HANDLER = '@router.post("/{0}")\ndef {0}_coupon(db):\n    return None\n\n\n'


def test_each_new_handler_is_accounted_for_and_then_reviewed(project):
    project.write(CODE, HANDLER.format("issue"))
    project.write("backend/seed.sql", "INSERT INTO `ums_resource` VALUES (1, '/coupon/**');\n")
    reach(project.commit(), 3)
    assert "ums_resource (backend/seed.sql)" in dev(project, "status")[2]
    dev(project, "next", "--skip", "no table")
    project.write(CODE, HANDLER.format("issue") + HANDLER.format("revoke"))
    project.write(TEST, "")
    review(project)  # too early to count
    dev(project, "next")
    dev(project, "next", "--skip", "no screen")
    status, _, message = dev(project, "next")
    assert status == "ERROR" and f"- revoke_coupon ({CODE})" in message and "issue_coupon" not in message
    project.write(
        SPEC, f"{project.read(SPEC)}\n## Access\n- revoke_coupon: admins, by the row /coupon/** of ums_resource\n"
    )
    dev(project, "verify")
    status, _, message = dev(project, "next")
    assert status == "GUIDED" and "code-reviewer" in message and CODE in message
    review(project)
    assert dev(project, "next")[:2] == ("READY", 7)
