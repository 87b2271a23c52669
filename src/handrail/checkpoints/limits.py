"""How much the checkpoints keep, and for how long."""

MAX_FILE_BYTES = 10_000_000
MAX_TOTAL_BYTES = 100_000_000  # in one checkpoint
MAX_FILES = 5_000
MAX_IGNORED_FILES = 1_000  # in one ignored folder
MAX_NESTED_REPOSITORIES = 20
MAX_COPYING_SECONDS = 2.5  # what is left over is copied by the next checkpoint

MAX_STORE_BYTES = 500_000_000
KEPT_DAYS = 30
KEPT_TURNS = 200
