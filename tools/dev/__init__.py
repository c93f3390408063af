"""`make dev`: serve the sources on loopback, and show each edit in the open page."""
