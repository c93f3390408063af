"""The screen for an unexpected error."""
