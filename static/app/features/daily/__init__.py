"""The daily Yams, and the streak."""
