"""The files that hold rules, and what a rule may say. The checks and the guard both read them."""
