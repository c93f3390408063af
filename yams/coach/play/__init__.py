"""Choosing moves: advice, playing to win, the computer's levels, and simulation."""
