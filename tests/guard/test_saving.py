"""The bounds on saved work."""

import time

from handrail.guard import saving


def test_saving_touches_neither_the_index_nor_the_tree_nor_the_stash(repository):
    repository.git("add", "src/untracked.ts")
    before = (repository.git("status", "--porcelain"), (repository / ".git/index").read_bytes())
    first, again = (repository.verdict("git reset --hard").message for _ in range(2))
    assert (repository / ".git/index").read_bytes() == before[1]
    assert repository.git("status", "--porcelain") == before[0] and not repository.git("stash", "list")
    assert first == again and len(saving.saves(str(repository.path))) == 1


def test_work_is_saved_without_a_question_when_the_command_stashes_it_first(repository):
    assert repository.verdict("git stash; git reset --hard") is None
    assert len(saving.saves(str(repository.path))) == 1


def test_a_staged_version_that_was_edited_again_is_saved_too(repository):
    repository.write("src/app.ts", "staged")
    repository.git("add", "src/app.ts")
    repository.write("src/app.ts", "edited again")
    message = repository.verdict("git reset --hard").message
    saves = saving.saves(str(repository.path))
    assert [repository.git("show", f"{each.ref}:src/app.ts") for each in saves] == ["edited again", "staged"]
    assert all(each.id in message for each in saves)


def test_a_worktree_beside_the_project_is_guarded_like_the_project(repository):
    repository.git("worktree", "add", "-q", "../side")
    repository.write("../side/src/app.ts", "edited")
    assert repository.verdict("rm src/old.ts", cwd="../side") is None
    assert repository.rule("rm -rf ../side") == "files.outside"
    for command in ("rm ../side/src/app.ts", "git -C ../side checkout .", "git worktree remove --force ../side"):
        assert "is saved" in repository.verdict(command).message


def test_deleting_a_worktree_inside_the_project_saves_its_edits(repository):
    repository.git("worktree", "add", "-q", "trees/x")
    repository.write("trees/x/src/app.ts", "edited")
    message = repository.verdict("rm -rf trees/x").message
    assert "1 uncommitted file: trees/x/src/app.ts" in message and "is saved" in message


def test_large_and_secret_files_are_left_out_and_the_message_says_so(repository, monkeypatch):
    monkeypatch.setattr(saving, "MAX_FILE_BYTES", 100)
    repository.write("src/video.mp4", "x" * 101)
    repository.write("src/server.key", "x")
    message = repository.verdict("git clean -fd").message
    assert "no copy of 2 files" in message and "src/server.key, src/video.mp4" in message
    [saved] = saving.saves(str(repository.path))
    assert repository.git("ls-tree", "-r", "--name-only", saved.ref).split() == ["src/untracked.ts"]


def test_saves_are_bounded_in_number_and_age(repository, monkeypatch):
    def save(number):
        repository.write("src/app.ts", str(number))
        repository.verdict("git checkout .")
        return [repository.git("show", f"{each.ref}:src/app.ts") for each in saving.saves(str(repository.path))]

    monkeypatch.setattr(saving, "KEPT_SAVES", 2)
    assert [save(number) for number in range(3)][-1] == ["2", "1"]
    later = time.time() + saving.KEPT_SECONDS + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert save(3) == ["3"]
