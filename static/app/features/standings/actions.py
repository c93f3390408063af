"""What is done with the standings."""

from app.core.action import Action


class OpenStandings(Action, data_action="standings"):
    """Show the standings."""
