import json
import random
import shutil
from pathlib import Path

import pytest

from copier_handrail.sources import domains, load
from handrail.core.project import Project
from handrail.core.skills import CONTEXT_CAP, Catalog, size_of
from handrail.routing.cases import Outcome, measures
from handrail.routing.words import units

BENCHMARKS = [Path(__file__).parents[2] / f"benchmarks/routing/{name}.jsonl" for name in ("prompts", "tuning")]
CASES = [json.loads(line) for path in BENCHMARKS for line in path.read_text(encoding="utf-8").splitlines()]
JAVA_TRACE = """java.lang.IllegalStateException: no value present
\tat com.shop.pay.StripeRefundService.refund(StripeRefundService.java:88)
\tat org.springframework.security.web.FilterChainProxy.doFilter(FilterChainProxy.java:233)
"""
PYTHON_TRACE = """Traceback (most recent call last):
  File "/app/payments/upload.py", line 4, in refund
    stripe.refund(payment, upload, attachment)
KeyError: 'total'
"""


def named(plan):
    return plan.delivered + plan.suggested


def measured(repository, cases):
    project = Project(str(repository.path), str(repository / ".claude"))
    catalog = Catalog(project)
    outcomes = [Outcome(project, catalog, case["prompt"], case["need"], case["ok"]) for case in cases]
    return {name: count / max(of, 1) for name, (count, of) in measures(outcomes).items()}


def test_accuracy_on_prompts_that_are_not_examples(unchanged):
    examples = {line for id in domains() for line in load(f"skills/{id}/triggers.yml")["examples"].splitlines()}
    assert not examples & {case["prompt"] for case in CASES}
    figures = measured(unchanged, CASES)
    assert figures["named"] >= 0.95 and figures["wanted"] >= 0.95
    assert figures["outright"] >= 0.55 and figures["needless"] <= 0.04


def test_with_few_skills_installed_the_others_tasks_deliver_nothing(project):
    kept = {"payment-integration", "git-workflow", "i18n-development"}
    for id in domains().keys() - kept:
        shutil.rmtree(project / f".claude/skills/{id}")
    cases = [{**case, "need": [id for id in case["need"] if id in kept]} for case in CASES]
    figures = measured(project, cases)
    assert figures["needless"] <= 0.04 and figures["outright"] >= 0.55


@pytest.mark.parametrize("skill", domains())
def test_every_skill_has_words_and_examples_in_both_languages(skill):
    triggers = load(f"skills/{skill}/triggers.yml")
    for key, separator in (("keywords", ","), ("hints", ","), ("examples", "\n")):
        items = triggers[key].strip().split(separator)
        assert all(units(item) for item in items)
        assert 5 <= sum(item.isascii() for item in items) <= len(items) - 5


@pytest.mark.parametrize(
    ("prompt", "skill"),
    [
        ("REFUND THE STRIPE PAYMENT", "payment-integration"),
        ("对接ＳＴＲＩＰＥ", "payment-integration"),
        ("用MinIO存附件", "file-oss-management"),
        ("資料庫要加一個欄位", "database-ops"),
        ("對賬單與退款金額不符", "payment-integration"),
        ("it doesn’t work", "bug-detective"),
        ("只能看本部门的数据权限", "backend-annotations"),
        ("a login form for the mini program", "ui-mobile"),
        ("a login form for the admin console", "ui-pc"),
        ("have a go at WxPayRefundService", "payment-integration"),
        ("extend backend/app/models.py", "database-ops"),
        ("看下web/src/store/cart.ts里的total", "store-pc"),
        (r"extend backend\app\models.py", "database-ops"),
        ("extend @web/src/locales/de.json.", "i18n-development"),
    ],
)
def test_the_first_skill(route, prompt, skill):
    assert named(route(prompt))[0] == skill


def test_an_absolute_path_counts_as_the_repositorys_own(route, unchanged):
    assert named(route(f"extend {unchanged / 'backend/app/models.py'}"))[0] == "database-ops"


def test_naming_an_ordinary_source_file_does_not_decide_the_skill(route):
    assert named(route("backend/app/mailer.py is slow"))[0] == "performance-doctor"
    assert route("open backend/app/mailer.py").delivered == []


@pytest.mark.parametrize("trace", [JAVA_TRACE, PYTHON_TRACE, PYTHON_TRACE.replace("\n", "\r\n")])
def test_a_trace_asks_for_debugging_whatever_its_frames_are_called(route, trace):
    plan = route(trace)
    assert plan.delivered == ["bug-detective"]
    assert "payment-integration" not in plan.suggested


def test_the_request_outweighs_pasted_code_and_links(route):
    code = "```java\nclass Refunds {\n  void refund(Payment payment) { stripe.refund(payment); }\n}\n```"
    assert route(f"write unit tests for this\n{code}").delivered == ["test-development"]
    assert named(route("see https://example.com/stripe/refund/payment.html")) == []


@pytest.mark.parametrize("message", ["tick", "心跳正常"])
def test_both_ends_of_a_huge_prompt_are_read(route, message):
    log = f"2025-01-01 10:00:00 INFO {message}\n" * 40_000
    assert route(f"rebase my branch on main\n{log}").delivered == ["git-workflow"]
    assert route(f"{log}rebase my branch on main").delivered == ["git-workflow"]


@pytest.mark.parametrize("prompt", ["please slow down", "fix the typo", "pay attention", "注意安全"])
def test_a_keyword_inside_an_everyday_phrase_delivers_nothing(route, prompt):
    assert route(prompt).delivered == []


def test_everyday_nouns_in_a_task_are_not_taken_for_small_talk(route):
    assert "ui-pc" in named(route("fix the recipe rating display"))


def test_inflections_meet_and_different_words_do_not():
    for forms in (
        "cache caches cached caching",
        "migrate migration migrations",
        "query queries",
        "optimize optimization",
    ):
        assert len(set(units(forms))) == 1
    for pair in ("theme them", "locale local", "state stats", "billing bill", "cors core", "profiling profile"):
        assert len(set(units(pair))) == 2


def test_any_text_is_routed_within_the_cap(route):
    pieces = [*" \n\t\0./\\`#@:()[]{}-_'", "```", "at ", "Error: ", 'File "', "\ud800", "😀", "İ", "ß", "é", "Ｚ", "。"]
    pieces += ["支付", "ing", "ed", "e", "s", "a", "refund", "A", "9", "..", "x.py", "https://", "ation", "²", "ー"]
    generator = random.Random(4)
    for _ in range(400):
        plan = route("".join(generator.choices(pieces, k=generator.randrange(40))))
        assert size_of(plan.context) <= CONTEXT_CAP and len(named(plan)) <= 3
