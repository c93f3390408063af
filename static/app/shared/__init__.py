"""What several features use, and the loop does not."""
