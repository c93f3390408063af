"""Learning from moves: the review of a game, its reasons, and puzzles."""
