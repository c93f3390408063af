"""Keeping games: the journal of those under way, and what is made of the finished ones."""
