"""The score pad's screens: picking a score, correcting one, tapping in a throw, and who plays."""
