"""Programs beyond Python that some tests need."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("HANDRAIL_TEST_CACHE", ROOT / ".cache"))


def unavailable(reason):
    """Skip on a user's machine; fail in CI, which installs everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(program):
    return shutil.which(program) or unavailable(f"{program} is not installed")


def npm_install(name, *packages):
    """The folder whose node_modules holds these packages. They are installed once, for all workers and runs."""
    folder = CACHE / name
    folder.mkdir(parents=True, exist_ok=True)
    installed, wanted = folder / "installed.txt", "\n".join(packages)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists() or installed.read_text() != wanted:
            command = [need("npm"), "install", "--prefix", folder, "--no-audit", "--no-fund", *packages]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode:
                unavailable(f"npm could not install {packages}: {done.stderr[-500:]}")
            installed.write_text(wanted)
    return folder


def python_of(version):
    """An interpreter of that version: uv's, pyenv's, one that .ci/run put in the cache, or one on PATH."""
    name = f"bin/python{version}"
    for path in (*CACHE.glob(f"python*/{name}"), *Path.home().glob(f".pyenv/versions/*/{name}")):
        return str(path)
    command = [need("uv"), "python", "find", "--system", "--no-project", version]
    found = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    return found or unavailable(f"Python {version} is not installed")
