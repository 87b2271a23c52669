"""After the work: the linter, and what sends a risky change to review."""
