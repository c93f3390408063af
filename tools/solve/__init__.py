"""Solve the games, and write the coach's value tables: `python -m tools.solve`."""
