"""`handrail crud`: from a table to a module."""
