"""Errors as sentences in the player's language."""

from app.text.i18n import _
from app.text.names import cell_name, column_name
from yams.errors import Refusal
from yams.rules import Cell, Column


def download_failed() -> str:
    return _("That part of Yams could not be loaded. Check the connection.")


def storage_failed() -> str:
    return _("The browser's storage is full or blocked.")


def games_left_out() -> str:
    return _("The finished and imported games cannot be read just now, and are left out.")


def explain(refusal: Refusal) -> str:
    """Why something was refused."""
    text = _translated(refusal)
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def _translated(value: object) -> str:
    match value:
        case Refusal(template=template, values=values):
            return _(template, **{name: _translated(value) for name, value in values.items()})
        case Cell():
            return cell_name(value)
        case Column():
            return column_name(value)
    return str(value)
