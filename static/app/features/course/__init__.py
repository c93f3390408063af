"""The course: the principles of a game, a lesson on each, and a crib to print."""
