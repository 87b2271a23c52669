"""Handrail's runtime: Python 3.9 and the standard library, the same bytes in every project."""

home = ""  # the `.claude` folder that this process serves, which its launcher sets
