"""Windows Python under Wine, as .ci/clients.sh sets it up."""

import io
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from support.tools import CACHE, need, unavailable

FOLDER = CACHE.resolve() / "wine"
WITHOUT_NETWORK = ["unshare", "--map-root-user", "--net"]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, programs):
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(programs),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(FOLDER / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": ";".join(map(windows_path, [programs, FOLDER / "python", FOLDER / "python/Library/bin"])),
        }

    def run(self, *command, cwd, stdin="", env=None):
        """Output goes to files, since Wine's services would keep a pipe open."""
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            # `cat` gives the program the pipes that it needs.
            script = 'set -o pipefail; { "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat'
            words = [*WITHOUT_NETWORK, "bash", "-c", script, "-", "wine", *map(str, command)]
            streams = {"input": stdin.encode(), "stdout": output, "stderr": errors}
            code = subprocess.run(words, cwd=cwd, env={**self.env, **(env or {})}, timeout=600, **streams).returncode
            output.seek(0), errors.seek(0)
            texts = [file.read().decode(errors="replace").replace("\r\n", "\n") for file in (output, errors)]
        return subprocess.CompletedProcess(command, code, *texts)


def started(programs):
    """Wine with python.exe and git.exe on its PATH, and no python3 or sh. It ends a minute after its last use."""
    need("wine")
    if not (FOLDER / "ready").exists():
        unavailable("Windows Python is not set up: run .ci/clients.sh")
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.write(Path(__file__).with_name("wine_git.py"), "__main__.py")
    interpreter = f'#!"{windows_path(FOLDER)}\\python\\python.exe" -I -S\n'.encode()
    (programs / "git.exe").write_bytes((FOLDER / "launcher.exe").read_bytes() + interpreter + script.getvalue())
    windows = Windows(programs)
    quiet = {
        "env": windows.env,
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    server = shutil.which("wineserver")
    subprocess.run([*WITHOUT_NETWORK, server, "--persistent=60"], **quiet)
    subprocess.run([*WITHOUT_NETWORK, "wine", "cmd", "/c", "exit"], check=True, **quiet)  # starts the services
    return windows
