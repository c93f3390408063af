"""Solve a column exactly, with NumPy. The page never imports this."""
