"""Keeping the screen awake while a game is under way."""
