"""Templates that a team draws from its own modules: drafting them, proving them and generating from them."""
