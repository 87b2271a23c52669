"""Asking git."""

from __future__ import annotations

import os

from .files import read_text

TIMEOUT_SECONDS = 20
MOST_CONFLICTS = 127  # `git merge-file` exits with their number; any other code is a failure


def run(folder: str, *arguments: str, env: dict[str, str] | None = None, stdin_file: str | None = None) -> str | None:
    """Git's output, or None if it failed, hung or is not installed."""
    command = ["git", "-C", folder, "--no-optional-locks", "-c", "core.quotePath=false", *arguments]
    try:
        output = _output_of(command, {**os.environ, **(env or {})}, stdin_file or os.devnull)
    except (OSError, ValueError):
        return None
    return None if output is None else output.decode(errors="surrogateescape")


if hasattr(os, "posix_spawnp"):

    def _output_of(command: list[str], env: dict[str, str], stdin_file: str) -> bytes | None:
        # Importing `subprocess` takes longer than most git commands do.
        from select import select

        reader, writer = os.pipe()
        streams: list[tuple[object, ...]] = [
            (os.POSIX_SPAWN_OPEN, 0, stdin_file, os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
        ]
        with open(reader, "rb", buffering=0) as pipe:
            try:
                pid = os.posix_spawnp("git", command, env, file_actions=[*streams, (os.POSIX_SPAWN_DUP2, writer, 1)])
            finally:
                os.close(writer)
            chunks = []
            while select([pipe], [], [], TIMEOUT_SECONDS)[0]:
                if not (chunk := pipe.read(1 << 20)):
                    break
                chunks.append(chunk)
            else:
                os.kill(pid, 9)
        return None if os.waitpid(pid, 0)[1] else b"".join(chunks)

else:

    def _output_of(command: list[str], env: dict[str, str], stdin_file: str) -> bytes | None:
        import subprocess

        try:
            with open(stdin_file, "rb") as stdin:
                done = subprocess.run(
                    command, env=env, stdin=stdin, capture_output=True, check=True, timeout=TIMEOUT_SECONDS
                )
            return done.stdout
        except subprocess.SubprocessError:
            return None


def unignored_files(folder: str) -> set[str]:
    """Each file below `folder` that git tracks or does not ignore, relative to it. Empty outside git."""
    listed = run(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    return set((listed or "").split("\0")) - {""}


def changed_files(folder: str, among: list[str] | None = None) -> dict[str, str] | None:
    """Each uncommitted file below `folder`, relative to it, with its two status letters. None outside git."""
    status = ["--literal-pathspecs", "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]
    output = run(folder, *status, "--", *(among or ["."]))
    if output is None:
        return None
    skip = len("XY ") + len(os.path.realpath(folder)) - len(top_of(folder) or folder)  # git names paths from the top
    return {entry[skip:]: entry[:2] for entry in output.split("\0") if entry}


def top_of(folder: str) -> str | None:
    """The top of the working tree that holds `folder`, found without starting git."""
    folder = os.path.realpath(folder)
    while not os.path.exists(os.path.join(folder, ".git")):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return folder


def reflog(folder: str, ref: str, most: int) -> list[tuple[str, str]]:
    """Each commit that the ref has lately moved to, with git's words for the move. Newest first."""
    lines = (run(folder, "log", "-g", f"-{most}", "--format=%H %gs", ref, "--") or "").splitlines()
    return [(commit, action) for commit, _, action in (line.partition(" ") for line in lines)]


def worktrees(folder: str) -> list[str]:
    """The top of each working tree of the repository, as git lists them."""
    lines = (run(folder, "worktree", "list", "--porcelain") or "").split("\n")
    return [line.removeprefix("worktree ") for line in lines if line.startswith("worktree ")]


def head(folder: str) -> str | None:
    """What HEAD names: `refs/heads/<branch>`, or a commit when detached. None outside git."""
    directory = git_directory(folder)
    if directory is None:
        return None
    name = (read_text(os.path.join(directory, "HEAD")) or "").removeprefix("ref:").strip()
    if name == "refs/heads/.invalid":  # the reftable format keeps HEAD elsewhere
        name = (run(folder, "symbolic-ref", "HEAD") or run(folder, "rev-parse", "HEAD") or "").strip()
    return name or None


def merge(versions: dict[str, bytes]) -> tuple[bytes, int]:
    """Merge an edited version, its base and a new one, which come in that order under their conflict markers' labels.

    Returns the content and its number of conflicts, or raises ValueError in git's words.
    """
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        for label, content in versions.items():
            with open(os.path.join(folder, label), "wb") as file:
                file.write(content)
        done = subprocess.run(["git", "merge-file", "--stdout", *versions], cwd=folder, capture_output=True)
    if not 0 <= done.returncode <= MOST_CONFLICTS:
        raise ValueError(done.stderr.decode(errors="replace"))
    return done.stdout, done.returncode


def git_directory(folder: str) -> str | None:
    top = top_of(folder)
    if top is None:
        return None
    pointer = read_text(os.path.join(top, ".git"))  # a file, in a worktree or a submodule
    return os.path.join(top, pointer.removeprefix("gitdir:").strip() if pointer else ".git")
