"""The menu: six entries, by what a player wants."""
