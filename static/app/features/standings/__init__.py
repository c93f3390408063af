"""Standings: who leads among the people who play together, and their records."""
