"""A guided first game, for someone who has never played."""
