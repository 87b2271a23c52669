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
