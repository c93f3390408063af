"""The records of people who play together, in words."""

from app.text.i18n import _, isolated, ngettext
from yams.history.records import Best, Kind


def record_name(kind: Kind) -> str:
    return {
        Kind.HIGHEST: _("Highest total"),
        Kind.LOWEST: _("Lowest total"),
        Kind.YAMS: _("Most Yams in a game"),
        Kind.RUN: _("Most wins in a row"),
    }[kind]


def holders(best: Best) -> str:
    return ", ".join(map(isolated, best.names))


def describe_new_record(kind: Kind, best: Best) -> str:
    names, value = holders(best), best.value
    match kind:
        case Kind.HIGHEST:
            return _("Record for {names}: {total} points!", names=names, total=value)
        case Kind.LOWEST:
            return _("Record low for {names}: {total}.", names=names, total=value)
        case Kind.YAMS:
            return _("Record for {names}: {count} Yams!", names=names, count=value)
    return ngettext(
        "Record for {names}: {count} win in a row!",
        "Record for {names}: {count} wins in a row!",
        value,
        names=names,
    )
