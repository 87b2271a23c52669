"""Copier's one task: carry out, in the current folder, the plan that is saved in the named file."""

import marshal
import os
import sys
from pathlib import Path

from copier_handrail.runtime import module

if __name__ == "__main__":
    saved = Path(sys.argv[1])
    plan = marshal.loads(saved.read_bytes())
    saved.unlink()
    try:
        module("installation.applying").apply(os.getcwd(), plan["changes"], plan["executables"], plan["empty_folders"])
    except OSError as error:
        sys.exit(plan["failure"].format(error=error))
