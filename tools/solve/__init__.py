"""Solve the games, and write the coach's tables: `python -m tools.solve`."""
