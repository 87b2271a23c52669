"""The settings merge, in-process, on many more files than real runs could cover."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from copier_handrail.install.wiring import settings_for
from handrail.core.errors import Refusal
from handrail.core.project import Project
from handrail.installation.json_edit import rewritten
from handrail.installation.settings_merge import merged
from support.installing import hook_group

OURS = settings_for(".", {})
seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck)
)

scalars = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
values = st.recursive(
    scalars, lambda it: st.lists(it, max_size=3) | st.dictionaries(st.text(max_size=3), it, max_size=3), max_leaves=8
)
rules = st.lists(st.sampled_from(["Read(.env)", "Bash(make *)", "Bash(handrail doctor)", "WebFetch"]), unique=True)
groups = st.lists(
    st.sampled_from(["make lint", "python3 ~/.claude/hooks/stop.py", "sh x.sh"]).map(hook_group), max_size=2
)
their_settings = st.fixed_dictionaries(
    {},
    optional={
        "unknown": values,
        "hooks": st.fixed_dictionaries({}, optional={"Stop": groups, "Notification": groups}),
        "permissions": st.fixed_dictionaries({}, optional={"deny": rules, "ask": rules, "allow": rules}),
        "skillListingBudgetFraction": st.sampled_from([0.03, 0.1]),
    },
)


@st.composite
def saved(draw, documents):
    """A document as some editor saved it."""
    text = json.dumps(
        draw(documents), indent=draw(st.sampled_from([None, 2, 4, "\t"])), ensure_ascii=draw(st.booleans())
    )
    text += draw(st.sampled_from(["", "\n", "\n\n"]))
    return draw(st.sampled_from(["", "\ufeff"])) + text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@pytest.fixture
def merge(tmp_path):
    def run(content, memory, wanted):
        (tmp_path / "settings.json").write_bytes(content)
        content, memory = merged(Project(str(tmp_path), str(tmp_path / ".claude")), "settings.json", memory, wanted)
        return content, json.loads(json.dumps(memory))

    return run


def is_within(theirs, value):
    """Whether all of `theirs` is in `value`, in the same order."""
    if isinstance(theirs, dict):
        return [key for key in value if key in theirs] == list(theirs) and all(
            is_within(theirs[k], value[k]) for k in theirs
        )
    return value[: len(theirs)] == theirs if isinstance(theirs, list) else value == theirs


@seeded
@given(
    saved(st.dictionaries(st.text(max_size=2), values, max_size=3)),
    st.dictionaries(st.text(max_size=2), values, max_size=3),
)
def test_a_rewritten_file_holds_the_new_value(text, value):
    assert json.loads(rewritten(text, value).encode()) == value


@seeded
@given(text=saved(their_settings))
def test_merging_keeps_all_of_theirs_and_unmerging_restores_every_byte(merge, text):
    content, memory = merge(text.encode(), {}, OURS)
    assert is_within(json.loads(text.encode()), json.loads(content))
    assert json.loads(content)["hooks"]["Stop"][-1] == OURS["hooks"]["Stop"][0]
    assert merge(content, memory, OURS) == (content, memory)
    assert merge(content, memory, {})[0] == text.encode()


@pytest.mark.parametrize(
    "tuned",
    [
        {"command": 'python3.12 "${CLAUDE_PROJECT_DIR}"/.claude/hooks/pre_tool_use.py'},
        {"command": "python3", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/pre_tool_use.py"]},
        {"command": 'uv run "$(git rev-parse --show-toplevel)/.claude/hooks/pre_tool_use.py"'},
        {"command": "python3 ./.claude/hooks/pre_tool_use.py", "timeout": 3},
    ],
)
def test_a_tuned_hook_is_neither_duplicated_nor_reset_and_leaves_with_us(merge, tuned):
    content, memory = merge(b"{}", {}, OURS)
    current, newer = json.loads(content), json.loads(content)
    (group,) = current["hooks"]["PreToolUse"]
    group["hooks"][0].update(tuned)
    group["hooks"].append({"type": "command", "command": "theirs"})
    newer["hooks"]["PreToolUse"][0]["matcher"] = "Bash"
    newer["hooks"]["PreToolUse"][0]["hooks"][0]["command"] += " # newer"

    content, memory = merge(json.dumps(current).encode(), memory, newer)

    assert json.loads(content) == current
    assert json.loads(merge(content, memory, {})[0]) == {
        "hooks": {"PreToolUse": [hook_group("theirs", matcher=group["matcher"])]}
    }


@pytest.mark.parametrize("blank", [b"", b"\n", b"{ }", b"{\r\n}\r\n", b"\xef\xbb\xbf"])
def test_an_empty_file_is_filled_and_then_restored(merge, blank):
    content, memory = merge(blank, {}, OURS)
    assert json.loads(content) == OURS
    assert merge(content, memory, {})[0] == blank


def test_what_they_took_out_stays_out_even_if_it_was_theirs_first(merge):
    _, memory = merge(b'{"permissions": {"deny": ["Read(.env)"]}}', {}, OURS)
    for emptied in (b'{"permissions": {"deny": []}}', b"{}"):
        assert merge(emptied, memory, OURS)[0] == emptied


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{\r\n"a": 1\r\n"b": 2}', "line 3"),
        (b'\xef\xbb\xbf{\n// note\n"a": 1}', "line 2"),
        (b'{"a": [\n1,\n\n]}', "line 2: not valid JSON (trailing comma)"),
        (b'{\n<<<<<<< HEAD\n"a": 1}', "line 2"),
        ('{\n"a": "商城"}'.encode("gbk"), "line 2: not UTF-8"),
        ("{}".encode("utf-16"), "not UTF-8"),
        (b"[]", "write JSON as {...}"),
        (b'{"permissions": {"deny": "Read(.env)"}}', "write permissions.deny as [...]"),
    ],
)
def test_a_file_that_the_client_would_drop_is_refused_by_line_or_key(merge, content, message):
    with pytest.raises(Refusal) as refused:
        merge(content, {}, OURS)
    assert message in str(refused.value)
