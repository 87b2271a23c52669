"""Which lines the model wrote."""

from handrail.checkpoints.checkpoint import EDIT


def lines(work):
    return {path: sorted(file.lines) for path, file in work.written().items()}


def test_a_scripts_lines_are_known_with_the_text_before(work):
    before = work.read("app.py")
    work.call("sed -i '4s/1/one/; 9i # five' app.py && printf 'a\\r\\nb\\r\\n' > new.py && rm .gitignore")
    assert lines(work) == {".gitignore": [], "app.py": [4, 9], "new.py": [1, 2]}
    written = work.written()
    assert (written["app.py"].before, written["new.py"].before, written[".gitignore"].text) == (before, None, None)


def test_a_persons_lines_are_theirs_before_between_and_after_calls(work):
    def append(line):
        work.write("app.py", f"{work.read('app.py')}{line}\n")

    append("person = 21")
    work.call(lambda: append("model = 22"), EDIT, ["app.py"])
    append("person = 23")
    work.call("echo 'model = 24' >> app.py")
    work.call("true")
    append("person = 25")
    work.write("theirs.py", "x = 1\n")
    assert lines(work) == {"app.py": [22, 24]}


def test_committed_lines_count_and_merged_ones_do_not(work):
    work.git("checkout", "-qb", "team")
    work.write("team.py", "theirs = 1\n")
    work.commit().git("checkout", "-q", "main")
    work.call("echo 'mine = 1' >> app.py && git commit -am mine && git merge team")
    assert (work / "team.py").exists() and lines(work) == {"app.py": [21]}


def test_a_merge_that_stops_at_a_conflict_writes_no_line(work):
    work.git("checkout", "-qb", "team")
    work.write("app.py", "theirs = 1\n")
    work.commit().git("checkout", "-q", "main")
    work.write("app.py", "ours = 1\n")
    work.commit().call("git merge team")
    assert lines(work) == {"app.py": []}


def test_moving_stashing_and_uncommitting_write_no_line(work):
    work.write("notes.md", "mine\n")
    work.commit().write("app.py", work.read("app.py") + "person = 1\n")
    for command in ("git reset HEAD~", "git stash", "git stash pop", "mkdir a && mv app.py a/ && echo x >> a/app.py"):
        work.call(command)
    assert lines(work) == {"a/app.py": [22], "app.py": []}


def test_what_running_the_project_leaves_behind_is_not_written(work):
    work.call("mkdir -p venv a/__pycache__ && touch venv/pyvenv.cfg venv/x.py a/__pycache__/x.pyc test.db")
    work.call("echo PORT=1 > .env", paths=[".env"])
    assert lines(work) == {".env": [1]}


def test_a_new_turn_starts_with_nothing(work):
    work.call("echo x > a.py")
    work.begin_turn()
    assert work.written() == {}
