"""Reading tables from SQL files and live databases."""
