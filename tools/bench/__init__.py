"""The figures in docs/performance.md: the game beside two baselines, in one run."""
