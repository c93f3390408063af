"""Puzzles: a daily set, the player's own mistakes, and a rated collection by theme."""
