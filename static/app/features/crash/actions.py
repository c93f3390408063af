"""What the crash screen offers of its own."""

from app.core.action import Action


class Reload(Action):
    """Reload the page."""
