"""What builds, solves and measures Yams. None of it is installed or sent to the page."""
