"""Reading source code without parsing it, for checks and for counting conventions."""
