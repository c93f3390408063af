"""Sounds and vibration for each move."""
