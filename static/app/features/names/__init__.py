"""Changing the names in a stored game, and asking the device's owner for theirs."""
