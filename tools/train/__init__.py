"""Train the networks that estimate a Classic Yamb scorecard: `python -m tools.train`."""
