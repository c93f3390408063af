"""What is waiting at a later launch: the daily, puzzles, the next opponent, and friends."""
