"""What is made of stored games: summaries, statistics, the daily game, and merging imports."""
