"""The benchmark behind docs/performance.md: the game beside two baseline pages, in one run."""
