"""The sheet editor: house rules for any game, saved under a name and shared."""
