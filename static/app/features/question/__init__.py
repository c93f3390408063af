"""Taking and judging the answer to the question of a lesson or a puzzle."""
