"""Setting up a game: its rules, its players, and whose dice it uses."""
