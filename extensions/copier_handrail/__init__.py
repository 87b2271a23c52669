"""What runs inside Copier, and the `handrail` console script."""
