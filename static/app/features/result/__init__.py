"""How a finished game stands among the stored ones, and its result as a text to share."""
