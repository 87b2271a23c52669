"""Runs the test command apart from the call that asked for it, so that a long suite outlives the client's timeout.

Usage: runner.py FOLDER SECONDS COMMAND. It touches FOLDER while it works, and stops if FOLDER is removed.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time

LARGEST_OUTPUT_BYTES = 100_000_000


def run(folder: str, seconds: float, command: str) -> None:
    deadline = time.monotonic() + seconds
    env = {"CI": "true", "NO_COLOR": "1", **os.environ}  # test runners leave watch mode under CI
    with open(os.path.join(folder, "output"), "wb") as output:
        tests = subprocess.Popen(["sh", "-c", command], env=env, stdout=output, stderr=output, start_new_session=True)
        try:
            while tests.poll() is None and time.monotonic() < deadline and output.tell() < LARGEST_OUTPUT_BYTES:
                os.utime(folder)
                time.sleep(0.05)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(tests.pid, signal.SIGKILL)  # servers that the tests left go too
    with open(os.path.join(folder, "result"), "w") as result:
        result.write("stopped" if tests.returncode is None else str(tests.returncode))


if __name__ == "__main__":
    run(sys.argv[1], float(sys.argv[2]), sys.argv[3])
