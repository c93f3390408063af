"""Games and settings, kept in the two stores that are handed in. See docs/saves.md."""
