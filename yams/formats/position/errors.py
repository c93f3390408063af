"""The error for a position that cannot be read or reached."""

from yams.errors import Refusal


class BadPosition(Refusal):
    """A line that is not a position, or a position that no game can reach."""
