"""What runs inside Copier, and the `handrail` console script. Imports within it are relative."""
