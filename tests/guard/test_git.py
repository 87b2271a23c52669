"""Git commands whose harm turns on the state of the repository. Git itself, run on a copy, says what is right."""

import shlex
import shutil
import subprocess

import pytest

WORK = "my own work\n"


def holders_of_work(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(folder) for path in files if path.read_bytes() == WORK.encode()}


def assert_stopped_if_work_is_lost(repository, commands):
    """Returns how many of the commands lose work. Each touches only the scratch copy."""
    losses = 0
    for command in commands:
        copy = shutil.copytree(
            repository.path, repository.path.parent / "copy", ignore=shutil.ignore_patterns("*.sample")
        )
        subprocess.run(["git", "status"], cwd=copy, capture_output=True)  # tells git that the copies are unchanged
        done = subprocess.run(shlex.split(command), cwd=copy, capture_output=True, stdin=subprocess.DEVNULL)
        is_lost = holders_of_work(copy) != holders_of_work(repository.path)
        shutil.rmtree(copy)
        assert bool(repository.verdict(command)) == is_lost, done
        losses += is_lost
    return losses


@pytest.fixture
def diverged(repository):
    """The branch `other` and this one both changed README.md, and only `other` has new.py."""
    repository.commit().git("checkout", "-qb", "other")
    repository.write("README.md", "theirs\n")
    repository.write("new.py", "theirs\n")
    repository.commit().git("checkout", "-q", "feature/x")
    repository.write("README.md", "ours\n")
    repository.commit().git("branch", "backup")
    return repository


@pytest.mark.parametrize("verb", ["merge", "rebase", "cherry-pick"])
def test_leaving_a_merge_asks_only_about_edits_by_hand(diverged, verb):
    diverged.run(["git", verb, "other"])
    commands = [f"git {verb} --abort", "git checkout --theirs .", "git reset --hard"]
    commands += ["git rebase --skip"] * (verb == "rebase")
    assert [diverged.rule(command) for command in commands] == [None] * len(commands)
    diverged.write("CLAUDE.md", WORK)  # a file that the merge did not touch
    assert assert_stopped_if_work_is_lost(diverged, commands) == (4 if verb == "rebase" else 2)
    diverged.git("checkout", "CLAUDE.md")
    diverged.write("README.md", WORK)
    assert assert_stopped_if_work_is_lost(diverged, commands) == len(commands)


def test_a_forced_checkout_over_an_untracked_file(diverged):
    diverged.write("new.py", WORK)
    losing = ["git checkout -f other", "git reset --hard other", "git checkout other -- .", "git restore -s other ."]
    keeping = ["git checkout other", "git checkout -f main", "git reset --hard", "git checkout other README.md"]
    assert assert_stopped_if_work_is_lost(diverged, [*losing, "git switch -f other", *keeping]) == 5


def test_submodules(repository):
    repository.commit().git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(repository.path), "sub")
    repository.commit()
    losing = ["git submodule update --force", "git submodule deinit -f sub", "git submodule foreach git checkout ."]
    losing += ["git reset --hard --recurse-submodules", "git rm -f sub"]
    assert [repository.rule(command) for command in losing] == [None] * 5
    repository.write("sub/README.md", WORK)
    assert assert_stopped_if_work_is_lost(repository, [*losing, "git reset --hard", "git submodule update"]) == 5


def test_aliases_and_odd_names(repository):
    repository.commit().git("config", "alias.tidy", "clean -fd")
    repository.write('plan "最终".md', WORK)
    assert 'plan "最终".md' in repository.verdict("git tidy").message


def test_a_worktree_is_guarded_like_the_project(repository):
    repository.git("worktree", "add", "-q", "-b", "side", "../side")
    leave = {"tool": "ExitWorktree", "cwd": "../side", "action": "remove"}
    assert repository.judge(**leave, discard_changes=True).verdict is None
    repository.write("../side/README.md", WORK)
    repository.write("Makefile", "drop-tree:\n\tgit worktree remove --force $(wt)\n")
    assert repository.rule("make drop-tree wt=../side") == "git.discard"
    assert repository.rule("rm ../side/README.md") == "files.uncommitted"
    assert "README.md" in repository.judge(**leave, discard_changes=True).verdict.message
    assert repository.judge(**leave).verdict is None  # the client itself refuses to lose work
    repository.git("-C", "../side", "commit", "-qam", "Only here")
    assert "Only here" in repository.judge(**leave, discard_changes=True).verdict.message


def test_deleting_a_worktree_inside_the_project(repository):
    repository.git("worktree", "add", "-q", "trees/x")
    repository.write("trees/x/src/app.ts", WORK)
    assert "1 uncommitted file: trees/x/src/app.ts" in repository.verdict("rm -rf trees/x").message
