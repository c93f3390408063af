"""What opens over the table. None of it is needed for the first throw."""
