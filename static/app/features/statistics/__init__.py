"""Statistics, for one player and one set of rules at a time."""
