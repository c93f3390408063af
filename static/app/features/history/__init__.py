"""My games: the list of stored games, and each one's scorecards."""
