"""What can be tapped before the stored games are read."""

from app.core.action import Action


class GoToDaily(Action):
    """Begin today's daily or go on with it or, if no attempt can count, show the Daily screen."""
