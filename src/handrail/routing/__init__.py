"""Which skills a prompt needs. It passes through `prompt`, `clues`, `rank` and `plan`; `learn` fills the `index`."""
