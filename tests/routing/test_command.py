import json

import pytest

GOOD = '{"prompt": "支付宝退款", "need": ["payment-integration"]}\n{"prompt": "thanks", "need": []}\n'
BAD = '{"prompt": "rebase my branch", "need": ["payment-integration"], "ok": []}\n'


def test_route_explains_in_the_prompts_own_words(unchanged):
    first = unchanged.handrail("route", "Caching", "with", "数据权限").stdout.splitlines()[0]
    assert first.split()[:2] == ["delivered", "backend-annotations"]
    assert "数据权限 +" in first and "caching +" in first


def test_json_with_the_prompt_as_an_argument_or_on_stdin(unchanged):
    given = unchanged.handrail("route", "支付宝退款", "--json")
    piped = unchanged.handrail("route", "--json", "-", stdin="支付宝退款")
    assert given.stdout == piped.stdout
    assert json.loads(given.stdout) == {"delivered": ["payment-integration"], "suggested": []}


@pytest.mark.parametrize("arguments", [[], ["hello", "--test", "cases.jsonl"], ["--test", "x", "--min", "101"]])
def test_wrong_arguments_are_refused(unchanged, arguments):
    done = unchanged.handrail("route", *arguments)
    assert done.returncode == 2 and done.stdout.startswith("ERROR")


def test_labelled_prompts_pass_or_fail_a_build(unchanged, tmp_path):
    cases = tmp_path / "我的 cases.jsonl"
    cases.write_bytes(("\ufeff" + GOOD.replace("\n", "\r\n\r\n").replace("need", "Need")).encode())
    assert unchanged.handrail("route", "--test", cases).returncode == 0

    cases.write_text(GOOD + BAD, encoding="utf-8")
    done = unchanged.handrail("route", "--test", cases)
    assert done.returncode == 1 and "cases.jsonl:3: rebase my branch" in done.stdout and "2/3" in done.stdout
    lenient = unchanged.handrail("route", "--test", cases, "--min", "60", "--json")
    report = json.loads(lenient.stdout)
    assert lenient.returncode == 0 and report["measures"]["wanted"] == {"count": 1, "of": 2}
    assert [failure["line"] for failure in report["failures"]] == [3]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "Cannot read any case"),
        (GOOD + "not json", "line 3"),
        ("[1]", "line 1"),
        ('{"prompt": "x", "need": "ui-pc"}', "line 1"),
        ('{"prompt": "x", "need": ["ui"]}', "no installed skill is called ui"),
    ],
)
def test_a_bad_file_of_cases_is_refused_with_its_cause(unchanged, tmp_path, content, complaint):
    (tmp_path / "cases.jsonl").write_text(content, encoding="utf-8")
    done = unchanged.handrail("route", "--test", tmp_path / "cases.jsonl")
    assert done.returncode == 2 and complaint in done.stdout
