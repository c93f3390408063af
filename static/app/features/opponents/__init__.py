"""The ladder of computer opponents, and beginning a game against one."""
