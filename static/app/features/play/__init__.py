"""The table: the dice, the panel, and the moves that people make. It is there from the start."""
