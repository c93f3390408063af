"""The menu, which lists the entries that the other features declare."""
