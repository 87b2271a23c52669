"""`python3 .claude/handrail <command>`."""

import os
import sys

if __name__ == "__main__":
    # Python puts this folder first on the path, where our modules could shadow the standard library's.
    sys.path[:] = [*sys.path[1:], os.path.dirname(os.path.dirname(os.path.abspath(__file__)))]

    from handrail.cli import main

    sys.exit(main(sys.argv[1:]))
