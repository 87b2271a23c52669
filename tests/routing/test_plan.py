import pytest

from handrail.core.skills import CONTEXT_CAP, size_of
from support.answers import ALL_SKILLS, FULL_ZH

REFUND = "refund the Stripe payment"
TWO_SKILLS = "write unit tests with pytest mocks for the Stripe refund payment"
PAYMENTS = ".claude/skills/payment-integration"


def protocol_of(plan):
    return plan.context.partition("<skill")[0].strip()


def choose(project, **activation):
    project.write(".claude/handrail.json", {"activation": activation})


def test_a_clear_prompt_gets_the_rules_and_the_person_one_line(route, unchanged):
    plan = route(REFUND)
    assert plan.delivered == ["payment-integration"]
    assert unchanged.read(f"{PAYMENTS}/SKILL.md").split("\n## ")[2] in plan.context
    assert plan.notice == "Handrail loaded payment-integration"
    assert "payment-integration" not in protocol_of(plan)


def test_an_unclear_prompt_gets_a_shortlist_and_no_notice(route):
    plan = route("the order list")
    assert plan.suggested and not plan.delivered and not plan.notice
    assert ", ".join(plan.suggested) in plan.context


def test_small_talk_gets_no_shortlist_but_leaves_every_skill_open(route):
    plan = route("tell me a joke")
    assert not plan.suggested and "Any installed skill" in plan.context


@pytest.mark.parametrize("prompt", ["", " \n", "Thanks!", "ok, go ahead", "👍", "2", "好的，继续吧", "嗯嗯 谢谢"])
def test_an_acknowledgement_gets_nothing(route, prompt):
    assert route(prompt).context == ""


@pytest.mark.parametrize("prompt", ["ok, now refunds", "好的，加个退款", "go to app/a/b.py", "1.\n```\nx\n```"])
def test_a_request_after_an_acknowledgement_is_a_request(route, prompt):
    assert route(prompt).context


def test_at_most_two_skills_are_delivered(route):
    assert sorted(route(TWO_SKILLS).delivered) == ["payment-integration", "test-development"]
    assert len(route(f"{TWO_SKILLS}, upload it to an S3 bucket and translate it for i18n locales").delivered) <= 2


def test_a_loaded_skill_is_not_named_and_promotes_no_other(route):
    fresh, again = route(REFUND), route(REFUND, loaded=["payment-integration"])
    assert (again.delivered, again.suggested, again.notice) == ([], fresh.suggested, "")
    assert route(REFUND, loaded=ALL_SKILLS).context == ""


def test_the_context_fits_any_room_and_a_skill_left_out_is_asked_for(route):
    for room in range(0, CONTEXT_CAP, 97):
        plan = route(TWO_SKILLS, room=room)
        assert size_of(plan.context) <= room
        assert {"payment-integration", "test-development"} <= {*plan.delivered, *plan.suggested}
        assert plan.context.count("<skill ") == len(plan.delivered)


def test_a_teams_additions_are_delivered_and_counted_as_the_client_counts(route_in, project):
    project.write(f"{PAYMENTS}/team.md", "Amounts are in fen.")
    assert "Amounts are in fen." in route_in(project, REFUND).context
    project.write(f"{PAYMENTS}/team.md", "💰" * 4_500)
    plan = route_in(project, REFUND)
    assert (plan.delivered, plan.suggested[0], plan.notice) == ([], "payment-integration", "")


def test_the_protocol_stays_short_in_both_languages(route_in, project):
    names = [f"zorblax-{letter * 55}" for letter in "xyz"]
    for name in names:
        project.write(f".claude/skills/{name}/SKILL.md", "---\ndescription: Zorblax\n---\nRules")
    for language in ("en", "zh"):
        project.write(".claude/handrail/project.json", {"language": language})
        for prompt in ("zorblax", "the order list", "订单列表"):
            assert 0 < size_of(protocol_of(route_in(project, prompt))) <= 400


def test_a_chinese_project_routes_both_languages_and_answers_in_chinese(route_in, install):
    project = install(**FULL_ZH)
    for prompt in (REFUND, "支付宝退款"):
        plan = route_in(project, prompt)
        assert plan.notice == "Handrail 已加载 payment-integration" and "评估" in plan.context


def test_the_teams_choices(route_in, project):
    choose(project, protocol="Table")
    table = protocol_of(route_in(project, REFUND, loaded=["ui-pc"]))
    assert {id for id in ALL_SKILLS if id not in table} == {"payment-integration", "ui-pc"}
    choose(project, protocol="off")
    assert route_in(project, REFUND).context.startswith("<skill")
    choose(project, deliver=False)
    plan = route_in(project, REFUND)
    assert plan.suggested[0] == "payment-integration" and "<skill" not in plan.context


def test_a_mistaken_protocol_is_reported_and_the_default_holds(project):
    choose(project, protocol="long")
    done = project.handrail("route", REFUND)
    assert "short, table, off" in done.stderr and done.stdout.startswith("delivered")
