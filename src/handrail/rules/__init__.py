"""`handrail rules`: a model drafts the team's rules, this code proves them, and a person accepts them."""
