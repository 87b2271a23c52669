"""The `handrail` console script."""

WHEEL_SOURCE = "git+file:///use-handrail-update/copier-handrail.git"
