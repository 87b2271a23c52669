import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handrail.core import fastjson, frontmatter, git, globs

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(values)
def test_fast_json_agrees_with_json(value):
    assert json.loads(fastjson.dumps(value)) == value
    assert fastjson.loads(json.dumps(value, indent=1, ensure_ascii=False)) == value


def test_a_json_error_names_its_line():
    with pytest.raises(ValueError, match="line 3"):
        fastjson.loads('\n{"a": 1,\n b}')


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("*.sql", "db/V1.SQL", True),
        ("src/*.py", "src/app/main.py", False),
        ("src/**/*.py", "src/main.py", True),
        ("**/api/**/*.{ts,tsx}", "web/src/api/a/b.tsx", True),
        ("migrations/", "migrations/a/0001.py", True),
        ("app/[id]/*.ts", "app/[id]/page.ts", True),
        ("*ab*ba", "aba", False),
        ("/README.md", "docs/README.md", False),
    ],
)
def test_globs(pattern, path, expected):
    assert globs.matches(pattern, path) is expected


def test_frontmatter_forms():
    fields, body = frontmatter.split(
        '\n---\nName: "a: b"\ndescription: >\n  one\n  two\npaths:\n- "*.{a,b}"\n- c\n---\nX'
    )
    assert (fields["name"], fields["description"], body) == ("a: b", "one\ntwo", "X")
    assert frontmatter.items(fields["paths"]) == ["*.{a,b}", "c"]


def test_changed_files_are_relative_to_a_subfolder(project):
    project.write("子 目录/new file.txt", "x")
    assert git.changed_files(str(project / "子 目录")) == {"new file.txt": "??"}
    assert git.changed_files(str(project.path)) == {"子 目录/new file.txt": "??"}
    assert git.head(str(project.path)) == "refs/heads/main"


def test_an_unknown_command_lists_the_known_ones(project):
    done = project.handrail("nope")
    assert done.returncode == 2
    assert done.stdout.startswith("ERROR") and "explain" in done.stdout


def test_a_failure_of_uv_gets_a_status_word(project):
    project.write("tools/uv", "#!/bin/sh\necho 'error: Failed to fetch' >&2; exit 2\n").chmod(0o755)
    done = project.handrail("crud", "coupon", env={"PATH": str(project / "tools")})
    assert done.stdout.startswith("NEED_INSTALL") and "Failed to fetch" in done.stdout
