"""What installing shares with `new` and `remove`: the record, the settings merge and writing files."""
