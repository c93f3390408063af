"""How games are written as text: files, links, positions, and tables for a terminal."""
