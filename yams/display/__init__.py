"""Games and tables of figures as text, for a terminal or a notebook."""
