"""The state, the actions that change it, and the loop that runs them. It needs no browser."""
