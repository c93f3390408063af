"""The record of a game: the only thing that is stored about it. See docs/formats.md."""

from yams.record.fields import FORMAT, Fields
from yams.record.record import Edit, NamedRules, Record

__all__ = ["FORMAT", "Edit", "Fields", "NamedRules", "Record"]
