"""Playing on from a position of the review or the analysis, with nothing saved."""
