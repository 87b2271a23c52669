# /// script
# requires-python = ">=3.9"
# dependencies = ["pyyaml>=6,<7"]
# ///
"""Runs `handrail doctor` in the environment that uv builds from the lines above."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[:] = [*sys.path[1:], str(Path(__file__).absolute().parents[2])]

    from handrail.cli import main

    sys.exit(main(sys.argv[1:], has_libraries=True))
