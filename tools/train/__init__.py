"""Train the networks that estimate a Classic Yamb sheet: `python -m tools.train`."""
