"""Copies of the work that git could not give back, and what each tool call did to that work."""
