"""Puzzles: the daily one, the player's own mistakes, and a collection by theme."""
