"""Saved games: the journal of those under way, and summaries and statistics of finished ones."""
