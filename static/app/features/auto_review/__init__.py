"""Finished games are reviewed while nobody is tapping."""
