"""A finished game, gone over with the coach."""
