"""The score pad's screens: picking a score, correcting one, and tapping in a throw."""
