"""What is made of stored games: summaries, statistics, standings, the daily game, and imports."""
