"""Challenges: a link that deals a friend the same dice, and how the two games compare."""
