"""Moves and results as sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from app.text.hands import describe_special_hand
from app.text.i18n import _, isolated, ngettext
from app.text.names import box_name, cell_name
from app.text.throws import describe_throws_left
from yams import Game
from yams.match import Match
from yams.rules import COUNTED, Cell, Dice


class Written(NamedTuple):
    """How a turn ended. Without a cell, it locked the scorecard."""

    seat: int
    cell: Cell | None
    points: int = 0
    bonus: int = 0  # The upper bonus that it earned.
    extra: int = 0  # The bonus for a later Yams.
    saved: int = 0  # The throws that it saved for later turns.

    @property
    def is_five_alike(self) -> bool:
        return bool(self.points and self.cell and self.cell.box.is_five_alike)


def just_written(match: Match) -> Written | None:
    """How the last turn ended, until the next one's first throw."""
    if match.game.turn.dice or len(match.positions) < 2:
        return None
    before = match.positions[-2]
    was, now = before.turn.scorecard, match.game.scorecards[before.seat]
    for cell in now.points.keys() - was.points.keys():
        bonus = now.tallies[cell.column].bonus - was.tallies[cell.column].bonus
        saved = 0 if now.finished else max(now.saved_throws - was.saved_throws, 0)
        return Written(before.seat, cell, now.points[cell], bonus, now.extra - was.extra, saved)
    is_locked = now.locked and not was.locked and before.seat not in match.game.absent
    return Written(before.seat, None) if is_locked else None


def just_threw_five_alike(match: Match) -> bool:
    """Whether the last move was a throw that made five alike, which were not already held."""
    if len(match.positions) < 2 or not (before := match.positions[-2].turn).awaits_roll:
        return False
    return _has_five_alike(match.game.turn.dice) and not _has_five_alike(before.kept or ())


def _has_five_alike(dice: Dice) -> bool:
    return any(dice.count(face) >= COUNTED for face in dice)


def describe_written(game: Game, written: Written) -> str:
    name = game.players[written.seat]
    if written.cell is None:
        return _("The sheet of {name} is locked.", name=name)
    cell = cell_name(written.cell)
    if len(game.players) == 1:
        news = _("{points} written in {cell}.", points=written.points, cell=cell)
    else:
        news = _("{name}: {points} in {cell}.", name=name, points=written.points, cell=cell)
    if not written.saved:
        return news
    return news + " " + ngettext("{count} throw saved.", "{count} throws saved.", written.saved)


def describe_result(game: Game) -> str:
    best = max(game.totals)
    winners = [name for name, place in zip(game.players, game.places, strict=True) if place == 1]
    if len(game.players) == 1:
        return ngettext("{count} point", "{count} points", best)
    if game.served is not None:
        *_earlier, cell = game.scorecards[game.served].points
        return _("{name} wins: {box}, served", name=winners[0], box=box_name(cell.box))
    if len(winners) == 1:
        return _("{name} wins", name=winners[0])
    *others, last = map(isolated, winners)
    return _("A tie between {names} and {last}", names=", ".join(others), last=last)


def explain_served_win() -> str:
    return _("On a first throw, that wins whatever the totals.")


def describe_challenge_result(mine: Game, rivals: Sequence[Game]) -> str:
    """How a challenge came out, for the first seat."""
    if len(rivals) > 1:
        place = 1 + sum(rival.total(0) > mine.total(0) for rival in rivals)
        return _("Your place: {place} of {count}.", place=place, count=len(rivals) + 1)
    [theirs] = rivals
    lead, name = mine.total(0) - theirs.total(0), theirs.players[0]
    if lead > 0:
        return ngettext(
            "You beat {name} by {count} point.",
            "You beat {name} by {count} points.",
            lead,
            name=name,
        )
    if lead < 0:
        return ngettext(
            "{name} wins by {count} point.", "{name} wins by {count} points.", -lead, name=name
        )
    return _("You and {name} are level.", name=name)


def challenge_label(match: Match) -> str:
    return _("Send your result") if match.record.rivals else _("Challenge a friend")


def describe_last_move(match: Match, order: list[int], *, undone: bool = False) -> str:
    """For a screen reader: the last move and what follows from it, with the dice in `order`."""
    game, turn = match.game, match.game.turn
    faces = ", ".join(str(turn.dice[place]) for place in order)
    dice = (
        _("Dice: {faces}. {left}.", faces=faces, left=describe_throws_left(turn)) if faces else ""
    )
    if undone:
        return " ".join([_("Taken back."), dice])
    if written := just_written(match):
        said = [describe_written(game, written)]
        if written.bonus or written.extra:
            said.append(_("Bonus: {points}.", points=written.bonus + written.extra))
        said.append(_("Total: {points}.", points=game.total(written.seat)))
        if game.over:
            said.append(_("Game over: {result}.", result=describe_result(game)))
        elif len(game.players) > 1:
            said.append(_("{name} to play.", name=game.players[game.seat]))
        return " ".join(said)
    if game.over:  # The last player with boxes left has gone.
        return _("Game over: {result}.", result=describe_result(game))
    if turn.nominated and turn.throw == 1:
        return _("{box} is nominated.", box=box_name(turn.nominated.box))
    if turn.awaits_roll:
        return ""
    five_alike = _("Five alike!") if just_threw_five_alike(match) else ""
    return " ".join(filter(None, [five_alike, dice, describe_special_hand(game)]))
