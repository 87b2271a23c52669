import json

import pytest

TRIGGERS = ".claude/skills/payment-integration/triggers.json"
KAFKA = "Use when producing or consuming Kafka events: topics, partitions, consumer groups and offsets."
FREIGHT = "计算运费时使用：运费模板、首重续重、偏远地区加价和包邮规则。"


def add_skill(project, id, description, body="Rules", fields=""):
    project.write(f".claude/skills/{id}/SKILL.md", f"---\nname: {id}\ndescription: {description}\n{fields}---\n{body}")


def named(plan):
    return plan.delivered + plan.suggested


def test_a_description_is_enough_to_take_part(route_in, project):
    add_skill(project, "kafka-events", KAFKA)
    add_skill(project, "freight", FREIGHT)
    assert route_in(project, "add a Kafka consumer for the shipments topic").delivered == ["kafka-events"]
    assert route_in(project, "偏远地区的运费要加价").delivered == ["freight"]
    assert "kafka-events" in named(route_in(project, "the consumer lags behind on one partition"))
    assert "freight" in named(route_in(project, "满99包邮"))
    for prompt in ("use a modal when the user deletes a group", "使用规则校验表单"):
        assert not {"kafka-events", "freight"} & set(route_in(project, prompt).delivered)


def test_an_edit_takes_effect_on_the_next_prompt(route_in, project):
    assert route_in(project, "zorblax the quux").delivered == []
    triggers = json.loads(project.read(TRIGGERS))
    project.write(TRIGGERS, {**triggers, "keywords": ["Zorblax"]})
    assert route_in(project, "zorblax the quux").delivered == ["payment-integration"]
    project.write(TRIGGERS, {**triggers, "keywords": ["Zorblax"], "against": ["quux"]})
    assert route_in(project, "zorblax the quux").delivered == []


def test_triggers_as_windows_saves_them(route_in, project):
    project.write(TRIGGERS, '\ufeff{\r\n\r\n"Keywords": ["聚合码"]\r\n}\r\n')
    assert route_in(project, "加个聚合码").delivered == ["payment-integration"]


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ('{"keywords": "refund"}', '"keywords" is ignored'),
        ('{"examples": [1]}', '"examples" is ignored'),
        ('{"prior": 7}', "from 0 to 1"),
        ('{"keyword": []}', 'unknown key "keyword"'),
        ('{"keywords": [}', "line 1"),
    ],
)
def test_a_mistake_in_triggers_is_named_every_time_and_stops_nothing(project, written, complaint):
    project.write(TRIGGERS, written)
    for _ in ("built", "cached"):
        done = project.handrail("route", "--json", "rebase my branch")
        assert "payment-integration/triggers.json" in done.stderr and complaint in done.stderr
        assert json.loads(done.stdout)["delivered"] == ["git-workflow"]


def test_a_skill_that_the_model_may_not_use_is_never_named(route_in, project):
    add_skill(project, "kafka-events", KAFKA, fields="disable-model-invocation: true\n")
    assert "kafka-events" not in named(route_in(project, "a Kafka consumer"))
    project.write(".claude/settings.local.json", {"skillOverrides": {"payment-integration": "off"}})
    assert "payment-integration" not in named(route_in(project, "refund the Stripe payment"))


@pytest.mark.parametrize("body", ["Publish $ARGUMENTS", "Topics: !`kafka-topics --list`"])
def test_a_skill_that_the_client_must_fill_in_is_asked_for(route_in, project, body):
    add_skill(project, "kafka-events", KAFKA, body)
    plan = route_in(project, "add a Kafka consumer for the shipments topic")
    assert (plan.delivered, plan.suggested[0]) == ([], "kafka-events")


def test_a_damaged_cache_is_rebuilt(route_in, project):
    route_in(project, "rebase my branch")
    (cache,) = (project / ".git/handrail/state/cache").glob("routing.*")
    cache.write_bytes(cache.read_bytes()[:5000])
    assert route_in(project, "rebase my branch").delivered == ["git-workflow"]


def test_without_any_skill_nothing_is_added(route_in, project):
    (project / ".claude/skills").rename(project / "gone")
    assert route_in(project, "refund the Stripe payment").context == ""
