"""Programs beyond Python that some tests need."""

import fcntl
import os
import shutil
import subprocess
import sys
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
    """The folder whose node_modules holds these packages."""
    folder = CACHE / name
    _install_once(folder, packages, ["npm", "install", "--prefix", folder, "--no-audit", "--no-fund", *packages])
    return folder


def pip_install(name, *packages):
    """The Python of an environment that holds these packages."""
    python = CACHE / name / "venv/bin/python"
    create = ["uv", "venv", "--clear", "--python", sys.executable, python.parents[1]]
    fill = ["uv", "pip", "install", "--compile-bytecode", "--python", python, *packages]
    _install_once(CACHE / name, packages, create, fill)
    return python


def _install_once(folder, packages, *commands):
    """Once for all workers and runs."""
    folder.mkdir(parents=True, exist_ok=True)
    installed, wanted = folder / "installed.txt", "\n".join(packages)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists() or installed.read_text() != wanted:
            for program, *arguments in commands:
                done = subprocess.run([need(program), *arguments], capture_output=True, text=True)
                if done.returncode:
                    unavailable(f"{program} could not install {packages}: {done.stderr[-500:]}")
            installed.write_text(wanted)


def python_of(version):
    """An interpreter of that version: uv's, pyenv's, one that .ci/run put in the cache, or one on PATH."""
    name = f"bin/python{version}"
    for path in (*CACHE.glob(f"python*/{name}"), *Path.home().glob(f".pyenv/versions/*/{name}")):
        return str(path)
    command = [need("uv"), "python", "find", "--system", "--no-project", version]
    found = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    return found or unavailable(f"Python {version} is not installed")
