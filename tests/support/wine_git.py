"""`git.exe` under Wine, where no build of git for Windows runs: it hands each call to the host's git."""

import _winapi
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time

DRIVES = {"Z": "", "C": os.environ["WINEPREFIX"] + "/drive_c"}


def on_host(text):
    def translated(match):
        return DRIVES[match[1].upper()] + match[2].replace("\\", "/")

    return re.sub(r"(?<![^=\n\0])([CZcz]):([\\/][^\n\0]*)", translated, text)


def on_windows(output):
    output = re.sub(rb"(?m)(^|worktree )/", rb"\1Z:/", output)
    return output.replace(f"Z:{DRIVES['C']}".encode(), b"C:")


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        given = b""
        if any(word.startswith(("--stdin", "--batch", "--index-info", "fast-import")) for word in sys.argv):
            given = sys.stdin.buffer.read()
        if "--stdin-paths" in sys.argv:
            given = on_host(given.decode()).encode()
        variables = [f"{name}={value}" for name, value in os.environ.items() if name.startswith("GIT_")]
        command = shlex.join(map(on_host, ["env", *variables, "git", *sys.argv[1:]]))
        here, there = shlex.quote(on_host(os.getcwd())), shlex.quote(on_host(folder))
        script = f"PATH=/usr/local/bin:/usr/bin:/bin; t={there}; cd {here} && {command} <$t/in >$t/out 2>$t/err\n"
        for name, content in (("in", given), ("run", f"{script}echo $? >$t/draft; mv $t/draft $t/code\n".encode())):
            with open(f"{folder}/{name}", "wb") as file:
                file.write(content)
        # Wine starts a program of the host, but gives no handle to wait on.
        started = subprocess.list2cmdline([r"Z:\bin\sh", on_host(f"{folder}/run")])
        _winapi.CreateProcess(None, started, None, None, False, 0, None, None, subprocess.STARTUPINFO())
        while not os.path.exists(f"{folder}/code"):
            time.sleep(0.01)
        output, errors, code = (open(f"{folder}/{name}", "rb").read() for name in ("out", "err", "code"))  # noqa: SIM115
    sys.stdout.buffer.write(on_windows(output) if {"rev-parse", "worktree"} & set(sys.argv) else output)
    sys.stderr.buffer.write(errors)
    return int(code)


if __name__ == "__main__":
    sys.exit(main())
