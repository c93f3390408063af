"""The end of a game: its verdict, how it stands among the stored ones, and what to do next."""
