"""A game's standing in one line, and its result as a text to share."""

from collections.abc import Sequence

from app.features.result.evening import is_between_people
from app.features.result.standing import Performance, Standing
from app.storage.settings import NAME_LENGTH
from app.text import numbers
from app.text.i18n import _, isolated, ngettext
from app.text.names import rules_name
from app.text.narration import describe_result
from app.text.records import describe_new_record
from yams.history.records import Kind
from yams.match import Match


def describe_standing(standing: Standing, *, helped: bool, is_whole: bool = True) -> str:
    """The line under the result, or an empty text if there is nothing to say."""
    is_between = standing.record and is_between_people(standing.record)
    if len(standing.people) != 1 or is_between or not is_whole:
        return _records_and_bests(standing)
    [person] = standing.people
    if not standing.streak:
        return _against_best(person, helped=helped)
    streak = describe_streak(standing.streak)
    return _("{streak} A new best!", streak=streak) if person.is_new_best else streak


def shared_text(match: Match, standing: Standing, picture: Sequence[str]) -> str:
    """The game, its score or ranking, and what qualifies them. It says nothing of the dice."""
    record, game = match.record, match.game
    title, is_whole = rules_name(game.rules), game.served is None
    if standing.day:
        title = _("Daily Yams, {date}", date=numbers.day(standing.day, "medium"))
    lines = [_("{game}: {result}", game=title, result=describe_result(game)), *picture]
    if len(game.players) > 1:
        lines += _ranking(match)
    if standing.streak:
        lines.append(describe_streak(standing.streak))
    if record.helped:
        lines.append(_("Played with help"))
    elif record.seen or (is_whole and not all(person.sets_records for person in standing.people)):
        lines.append(_("Played on dice seen before"))
    return "\n".join(lines)


def _against_best(person: Performance, *, helped: bool) -> str:
    best = person.to_beat
    if best is None:
        return _("Your first score to beat.") if person.sets_records else ""
    if helped:
        return _("Your best without help is {best}.", best=best)
    if not person.sets_records:
        return _("Your best on new dice is {best}.", best=best)
    if person.is_new_best:
        return _("A new best! The last was {best}.", best=best)
    if person.total == best:
        return _("Level with your best!")
    return _("Your best is {best}.", best=best)


def _records_and_bests(standing: Standing) -> str:
    """The records that fell and, if there is room, who else has beaten their own best."""
    records = standing.evening.records
    sentences = [describe_new_record(kind, best) for kind, best in records.items()]
    highest = records[Kind.HIGHEST].value if Kind.HIGHEST in records else None
    if len(sentences) < 2:
        sentences.append(_new_bests([it for it in standing.people if it.total != highest]))
    return " ".join(filter(None, sentences))


def _new_bests(people: Sequence[Performance]) -> str:
    """Who has beaten their best or, where the names are too long for a line, how many have."""
    names = [person.name for person in people if person.is_new_best]
    listed = ", ".join(map(isolated, names))
    if len(names) > 1 and len(listed) > NAME_LENGTH:
        return ngettext(
            "A new best for {count} player!", "A new best for {count} players!", len(names)
        )
    return _("A new best for {names}!", names=listed) if names else ""


def describe_streak(days: int) -> str:
    return ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)


def _ranking(match: Match) -> list[str]:
    game = match.game
    ranked = sorted((place, seat) for seat, place in enumerate(game.places))
    names = [isolated(name) for name in game.players]
    return [f"{place}. {names[seat]} – {game.total(seat)}" for place, seat in ranked]
