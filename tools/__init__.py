"""Development tools that build, solve, train and measure Yams. None is shipped with it."""
