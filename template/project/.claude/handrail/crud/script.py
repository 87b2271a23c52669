# /// script
# requires-python = ">=3.9"
# dependencies = [
#     "filelock>=3.13,<5",
#     "jinja2>=3.1,<4",
#     "psycopg[binary]>=3.1,<4",
#     "pymysql>=1.1,<2",
#     "ruff>=0.14,<1",
#     "sqlglot>=30,<31",
# ]
# ///
"""Runs `handrail crud` in the environment that uv builds from the lines above."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[:] = [*sys.path[1:], str(Path(__file__).absolute().parents[2])]

    from handrail.cli import main

    sys.exit(main(sys.argv[1:], has_libraries=True))
