"""The coach at the table: a hint on request, and in training a comment on a costly move."""
