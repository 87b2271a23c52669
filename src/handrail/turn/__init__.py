"""What one turn changed, and what follows from it."""
