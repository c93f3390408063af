"""The computer's turns, played on the table one step at a time."""
