"""Random dirty trees and random writing commands, really run: the work always comes back."""

import os
import random
from shlex import quote

import pytest

SEEDS = range(int(os.environ.get("CHECKPOINT_SEEDS", "30")))
FOLDERS = ["", "src/", "src/deep er/", "views/logs/", "文档/", "build/"]
NAMES = ["a.py", "b c.txt", 'plan "final".md', "说明.md", "-dash", "data.bin", "new\nline", "run.sh", "*.ts"]
IGNORED = [".env", "private/notes.md", "private/in/deep.txt", "local.db"]
STATES = ["clean", "edited", "edited", "staged", "staged twice", "untracked", "untracked", "added", "deleted", "link"]
# {0} and {1} are files of the scratch repository, and {2} is one of its folders.
COMMANDS = [
    "rm -f {0}",
    "rm -rf {2}",
    "rm -rf ./*",
    ": > {0}",
    "echo replaced > {0}",
    "echo more >> {0}",
    "cp {0} {1}",
    "mv {0} {1}",
    "mv {2} moved",
    "ln -sfn elsewhere {0}",
    "rm -f {0} && mkdir {0} && echo inner > {0}/file",
    "rm -rf {2} && echo flat > {2}",
    "chmod 700 {0}",
    "truncate -s 3 {0}",
    "dd if=/dev/zero of={0} bs=1 count=40 conv=notrunc",
    "perl -i -ne 'print if 0' {0}",
    "sed -i 's/[a-m]/x/g' {0}",
    "find . -name .git -prune -o -type f -name '*.*' -exec rm {{}} +",
    "python3 -S -c 'import shutil, sys; shutil.rmtree(sys.argv[1])' {2}",
    "git archive HEAD | tar x",
    "git checkout -- .",
    "git reset --hard",
    "git reset --hard && git reflog expire --expire=now --all && git prune --expire=now",
    "git clean -fdx",
    "git checkout -f other",
    "git stash -u && git stash drop",
    "git add -A && git reset --hard",
    "git rm -rf {2}",
    "echo replaced > {0} && git add -A && git commit -m work",
    "echo '*' > .gitignore && git clean -fdX",
]


def content(chance):
    if chance.random() < 0.2:
        return b"\0" + chance.randbytes(chance.randrange(1, 400))
    lines = (" ".join(chance.randbytes(4).hex() for _ in range(3)) for _ in range(chance.randrange(1, 9)))
    return chance.choice(["\n", "\r\n"]).join(lines).encode() + chance.choice([b"", b"\n", b"\xff\n"])


def dirty_tree(work, chance):
    """Returns the files that hold a person's uncommitted content."""
    paths = chance.sample([folder + name for folder in FOLDERS for name in NAMES], 12)
    states = {path: chance.choice(STATES) for path in paths}
    work.write(".gitignore", ".env\nprivate/\n*.db\n")
    for path, state in states.items():
        if state not in ("untracked", "added", "link"):
            work.write(path, content(chance))
    work.git("init", "-qb", "main")
    work.git("config", "core.autocrlf", "false")
    work.commit().git("checkout", "-qb", "other")
    for path in chance.sample(paths, 3):
        work.write(path, content(chance))
    work.commit().git("checkout", "-q", "main")
    own = [path for path, state in states.items() if state not in ("clean", "deleted", "link")] + IGNORED
    for path in own:
        work.write(path, content(chance)).chmod(chance.choice([0o644, 0o600, 0o755, 0o664]))
    if staged := [path for path, state in states.items() if state in ("staged", "staged twice", "added")]:
        work.git("--literal-pathspecs", "add", "--", *staged)
    for path, state in states.items():
        if state == "staged twice":
            work.write(path, content(chance))
        elif state == "deleted":
            (work / path).unlink()
        elif state == "link":
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).symlink_to("nowhere")
    return own


def as_git_sees(tree):
    """Of a committed file's mode, git keeps only whether it is executable."""
    return {path: file if isinstance(file, str) else (file[0], int(file[1], 8) & 0o100) for path, file in tree.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_work_always_comes_back(empty, seed):
    work, chance = empty, random.Random(seed)
    own = dirty_tree(work, chance)
    work.begin_turn()
    at_start = work.tree()
    for template in [COMMANDS[seed % len(COMMANDS)], *chance.sample(COMMANDS, 2)]:
        before = work.tree()
        files = chance.sample(sorted({*before, *own}), 2)
        command = template.format(*(quote(f"./{name}") for name in (*files, chance.choice(FOLDERS[1:]).rstrip("/"))))
        lost = work.call(command)
        after = work.tree()

        # Whatever is gone from the tree without a commit to hold it was reported,
        remaining = b"\n".join(file[0] for file in after.values() if not isinstance(file, str))
        is_edit = command.startswith(("sed", "dd"))
        for path in own:
            if before.get(path) == at_start[path] and at_start[path][0][:30] not in remaining and not is_edit:
                assert path in lost or work.git("rev-list", "--count", "main") != "1\n", (command, path)
        if lost:
            # `undo last` brings back its bytes and mode and touches nothing else,
            restore = work.undo("last", "--json")
            restored = work.tree()
            touched = {path for path in {*after, *restored} if after.get(path) != restored.get(path)}
            assert all(restored.get(path) == before.get(path) for path in touched), command
            assert all(any(f"{a}/".startswith(f"{b}/") or b.startswith(f"{a}/") for b in lost) for a in touched)
            removed = [path for path in lost if path not in after and before.get(path, "") == at_start.get(path)]
            assert all(restored.get(path) == before[path] for path in removed), command
            # and that can be undone in turn.
            work.undo(restore["replaced"])
            assert work.tree() == after, command

    if work.tree() != at_start:
        work.undo("turn")
    now = work.tree()
    if work.git("rev-list", "--count", "main") == "1\n":
        assert {path: now.get(path) for path in own} == {path: at_start[path] for path in own}
    if work.git("branch", "--show-current") == "main\n":
        assert as_git_sees(now) == as_git_sees(at_start)
