"""The table: the dice, the sheet, and the moves that people make. It is there from the start."""
