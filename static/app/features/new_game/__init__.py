"""Setting up a game: its rules and house rules, its players, and whose dice it uses."""
