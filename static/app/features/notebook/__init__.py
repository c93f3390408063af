"""The old notebook: past games, typed in or read from a spreadsheet."""
