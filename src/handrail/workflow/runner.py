"""Runs the test command apart from the call that asked for it, so that a long suite outlives the client's timeout.

Usage: runner.py FOLDER SECONDS COMMAND. It touches FOLDER while it works, and stops if FOLDER is emptied.
"""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable

LARGEST_OUTPUT_BYTES = 100_000_000
CANNOT_START = "127"  # as a shell reports it


def run(folder: str, seconds: float, command: str, shell: str | None) -> str:
    """The command's exit code, or "stopped". With no `shell`, which happens on Windows, cmd.exe runs it."""
    deadline = time.monotonic() + seconds
    env = {"CI": "true", "NO_COLOR": "1", **os.environ}  # test runners leave watch mode under CI
    wanted = os.path.join(folder, "wanted")  # Windows cannot remove the folder itself while the output is open
    open(wanted, "w").close()
    with open(os.path.join(folder, "output"), "wb") as output:
        program = [shell, "-c", command] if shell else command
        try:
            tests = subprocess.Popen(
                program, shell=not shell, env=env, stdout=output, stderr=output, start_new_session=True
            )
        except OSError as error:
            output.write(str(error).encode(errors="replace"))
            return CANNOT_START
        end_with_descendants = _ending_of(tests.pid)
        try:
            while tests.poll() is None and time.monotonic() < deadline and output.tell() < LARGEST_OUTPUT_BYTES:
                os.stat(wanted)
                os.utime(folder)
                time.sleep(0.05)
        finally:
            end_with_descendants()  # servers that the tests left go too
    return "stopped" if tests.returncode is None else str(tests.returncode)


if sys.platform == "win32":

    def _ending_of(pid: int) -> Callable[[], object]:
        import ctypes

        kernel, set_quota_and_terminate = ctypes.windll.kernel32, 0x0101
        job = kernel.CreateJobObjectW(None, None)
        kernel.AssignProcessToJobObject(job, kernel.OpenProcess(set_quota_and_terminate, False, pid))
        return lambda: kernel.TerminateJobObject(job, 1)

else:

    def _ending_of(pid: int) -> Callable[[], object]:
        def end() -> None:
            with contextlib.suppress(
                ProcessLookupError, PermissionError
            ):  # macOS answers the latter for an empty group
                os.killpg(pid, signal.SIGKILL)

        return end


if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__)))))
    from handrail.core.shells import posix_shell

    code = run(sys.argv[1], float(sys.argv[2]), sys.argv[3], posix_shell())
    with open(os.path.join(sys.argv[1], "result"), "w") as result:
        result.write(code)
