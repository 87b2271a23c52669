"""What counts as a loss, what is kept, and what `undo` does with it."""

import os
import stat

import pytest

from handrail.checkpoints import cleanup, limits, telling
from handrail.checkpoints.authors import created_by_agent
from handrail.checkpoints.checkpoint import EDIT, WRITE
from handrail.checkpoints.store import Store
from handrail.core.errors import Refusal

NOTES = "".join(f"Decision {number}: we keep item{number} as it is.\n" for number in range(30))
OWN_LINE = "TIMEOUT_SECONDS = 5\n"


@pytest.fixture
def dirty(work):
    work.write("app.py", work.read("app.py") + OWN_LINE)
    work.write("notes.md", NOTES)
    work.write(".env", "PORT=8000\nHOST=localhost\nPAY_KEY=zebracorn\n")
    return work


@pytest.mark.parametrize(
    "command",
    [
        "sed -i s/5$/10/ app.py",
        "sed -i s/keep/drop/ notes.md",
        "sed -i 3,5d notes.md",
        "tr '\\n' ' ' < notes.md | fold -s -w 60 > wrapped && mv wrapped notes.md",
        "echo DEBUG=1 >> .env",
        "mkdir docs && mv notes.md docs/",
        "head -15 notes.md > one.md && tail -15 notes.md > two.md && rm notes.md",
        "git stash -u",
        "git checkout -qb side && git add -A && git commit -m work && git checkout main",
        "chmod +x app.py",
    ],
)
def test_an_ordinary_edit_is_no_loss(dirty, command):
    before = dirty.tree()
    assert dirty.call(command) == [] and dirty.tree() != before


@pytest.mark.parametrize(
    ("command", "lost"),
    [
        ("echo rewrite > new.py && mv new.py app.py", "app.py"),
        ("git show HEAD:app.py > app.py && echo 'other = 1' >> app.py", "app.py"),
        ("echo 'Decision 0: we keep item0 as it was.' > notes.md", "notes.md"),
        ("echo 'TIMEOUT_SECONDS = 9' > app.py", "app.py"),
        ("sed -i s/zebracorn/changeme/ .env", ".env"),
        ("git add -A && git commit -m work && rm .env notes.md", ".env"),
    ],
)
def test_replacing_a_persons_work_is_a_loss(dirty, command, lost):
    before = dirty.tree()
    assert dirty.call(command) == [lost]
    dirty.undo("last")
    assert dirty.tree()[lost] == before[lost]


def test_lines_that_a_person_took_out_are_work_too(work):
    work.write("app.py", work.read("app.py").replace("    return 3\n", ""))
    assert work.call("git checkout . && echo 'other = 1' >> app.py") == ["app.py"]


def test_a_file_tool_is_judged_by_the_file_that_it_names(dirty):
    assert dirty.call(lambda: dirty.write("notes.md", "# Summary\n"), WRITE, ["notes.md"]) == ["notes.md"]
    assert dirty.call(lambda: dirty.write("app.py", "pass\n"), EDIT, ["app.py"]) == []
    assert dirty.call(lambda: dirty.write(".gitignore", "other\n"), WRITE, [".gitignore"]) == []


def test_the_agents_own_work_is_no_loss_until_a_person_has_touched_it(work):
    work.call("echo one > a.tmp; echo two > b.tmp; echo three >> app.py")
    work.write("b.tmp", "two\nand a thought of mine\n")
    assert created_by_agent(work.session.project) == {str(work / "a.tmp")}
    work.begin_turn()
    assert work.call("git checkout . && git clean -fd") == ["b.tmp"]


@pytest.mark.parametrize("word", ["undo", "stash"])
def test_what_the_agent_writes_is_its_own_whatever_it_says(work, word):
    work.call(f"echo 'a failure must {word} the earlier steps' > plan.md")
    work.begin_turn()
    assert work.call("rm plan.md") == []


@pytest.mark.parametrize(
    "detour", ["echo more >> notes.md", "git stash -u|git stash pop", "mv notes.md x|mv x notes.md"]
)
def test_work_stays_the_persons_through_the_agents_hands(dirty, detour):
    assert not any(map(dirty.call, detour.split("|")))
    assert dirty.call("rm notes.md") == ["notes.md"]


def test_a_staged_version_that_was_edited_again_goes_back_to_the_index(work):
    work.write("app.py", "the staged idea\n")
    work.git("add", "app.py")
    work.write("app.py", "something else entirely\n")
    assert work.call("git reset --hard && git prune --expire=now") == ["app.py"]
    assert "app.py (staged)" in work.undo("last")
    assert (work.git("show", ":app.py"), work.read("app.py")) == ("the staged idea\n", "something else entirely\n")


def test_edits_that_git_status_hides_are_kept(work):
    work.git("update-index", "--skip-worktree", "app.py")
    work.write("app.py", "my own settings\n")
    assert work.call("echo x > app.py") == ["app.py"]


def test_a_submodules_work_is_kept(work, tmp_path):
    work.git("clone", "-q", ".", str(tmp_path / "library"))
    work.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(tmp_path / "library"), "sub")
    work.commit().write("sub/app.py", "my own work\n")
    assert work.call("git submodule update --force") == ["sub/app.py"]
    work.undo("last")
    assert work.read("sub/app.py") == "my own work\n"


def test_without_git_everything_is_kept_and_moves_into_git_later(empty):
    empty.write("lib/notes.md", NOTES)
    empty.write("package.json", "{}")
    assert empty.call("rm -rf lib") == ["lib/notes.md"]
    empty.git("init", "-q")
    assert empty.git("status", "--porcelain") == "?? package.json\n"
    empty.undo("last")
    assert empty.read("lib/notes.md") == NOTES and (empty / ".git/handrail/state/checkpoints").is_dir()


def test_an_install_in_a_subfolder_keeps_the_whole_checkout(dirty):
    dirty.write("service/main.py", "x = 1\n")
    dirty.install = "service"
    assert dirty.call("git reset --hard; echo 'y = 2' >> service/main.py") == ["app.py"]
    assert list(dirty.written()) == ["main.py"]


def test_work_outlives_the_worktree_that_it_came_from(work):
    work.git("worktree", "add", "-q", "../side")
    side = type(work)(work.path.parent / "side")
    side.write("notes.md", NOTES)
    assert side.call("rm notes.md") == ["notes.md"]
    assert "in the worktree" in work.undo("last") and side.read("notes.md") == NOTES
    work.git("worktree", "remove", "--force", "../side")
    work.undo("last")
    assert work.read("notes.md") == NOTES


def test_the_store_is_private_and_shows_no_secret(dirty, tmp_path):
    dirty.write("config.py", 'password = "zebracorn"\nRETRIES = 3\n')
    dirty.call("git clean -fdx")
    dirty.git("init", "-q", "--bare", str(tmp_path / "mirror"))
    dirty.git("push", "-q", "--mirror", str(tmp_path / "mirror"))
    assert dirty.git("-C", str(tmp_path / "mirror"), "rev-list", "--objects", "--all").count("\n") == 4
    for path in (dirty / ".git/handrail/state/checkpoints").rglob("*"):
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077
    difference = dirty.undo("last", "--diff")
    assert "+RETRIES = 3" in difference and ".env: 0 bytes now" in difference
    assert "zebracorn" not in difference + dirty.undo() and not (dirty / ".env").exists()


def test_only_the_named_files_are_restored(dirty):
    dirty.call("git clean -fdx")
    assert dirty.undo("last", "notes.md", "--json")["restored"] == ["notes.md"]
    with pytest.raises(Refusal, match=r"does not hold app\.py"):
        dirty.undo("last", "app.py")


def test_what_is_over_the_limits_is_named_once_and_never_removed(work, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILES", 10)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 2000)
    for number in range(20):
        work.write(f"src/unpacked/{number}.txt", str(number))
    work.write("src/new.py", NOTES)
    work.write("video.mp4", "x" * 2001)
    work.write("node_modules/a/index.js", "x")
    assert work.call("rm -r src/new.py node_modules src/unpacked/1?.txt src/unpacked/[1-5].txt") == ["src/new.py"]
    store = Store(work.session.project)
    assert telling.news_of_left_out(store, work.left_out).endswith(": src/unpacked/, video.mp4")
    assert telling.news_of_left_out(store, work.left_out) == ""
    assert work.undo("turn", "--json")["removed"] == []


def test_routine_work_never_pushes_a_loss_out(dirty, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STORE_BYTES", 30_000)
    monkeypatch.setattr(cleanup, "IN_USE_SECONDS", 0)
    dirty.call("rm notes.md")
    for _ in range(6):
        dirty.begin_turn()
        dirty.call("head -c 8000 /dev/urandom > scratch.bin")
    store = Store(dirty.session.project)
    cleanup.clean(store)
    assert sum(path.stat().st_size for path in (dirty / store.folder / "objects").iterdir()) < 30_000
    dirty.undo("last")
    assert dirty.read("notes.md") == NOTES


def test_saves_under_the_earlier_refs_open_by_their_ids_and_leave_git(work):
    work.write("run.sh", "saved\n").chmod(0o755)
    work.git("add", "run.sh")
    commit = work.git("commit-tree", "-m", f"git clean -fd\n\n{work.path}", work.git("write-tree").strip()).strip()
    work.git("update-ref", "refs/handrail/saved/v1/1700000000000000000", commit)
    work.git("reset", "--hard")
    assert f"{commit[:8]}  2023-11-" in work.undo() and not work.git("for-each-ref", "refs/handrail")
    work.undo(commit[:8])
    assert work.read("run.sh") == "saved\n" and os.access(work / "run.sh", os.X_OK)


def test_a_failing_git_makes_no_committed_file_look_new(dirty):
    dirty.call("echo broken > .git/index; echo more >> notes.md")
    assert list(dirty.written()) == ["notes.md"]
