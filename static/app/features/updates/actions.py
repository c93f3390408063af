"""A new release, and the two answers to it."""

from app.core.action import Action, Event


class UpdateReady(Event):
    """A reload would start a newer release."""


class Update(Action):
    """Start the new release now."""


class UpdateLater(Action):
    """Leave the new release for the next start."""
