"""Train the network that values competing columns: `python -m tools.train`."""
