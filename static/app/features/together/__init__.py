"""Playing on separate phones: keeping in step, who is there, moves by link, a rematch."""
