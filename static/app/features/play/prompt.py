"""The words above the dice: whose turn it is, what was just written, and what to do now."""

from collections.abc import Callable

from app.core.table import Table
from app.core.view import Decorations, Node
from app.features.first_game.actions import LearnToPlay
from app.text.hands import describe_special_hand
from app.text.i18n import _, cached_once
from app.text.names import box_name, cell_name, column_name
from app.text.narration import Written, describe_written, just_written
from app.ui.markup import h
from app.ui.widgets import player_name
from yams import Game
from yams.rules import GAMES
from yams.turn import Reroll, Turn


def prompt(table: Table, added: Decorations) -> Node:
    game, match = table.game, table.match
    level = match.record.level(game.seat)
    # Notes hide the prompt, and a hidden button must not take the focus.
    instruction = None if _is_for_newcomer(table) and not added.notes else _instruction(table)
    return _prompt(game, just_written(match), added.headline, instruction, level, added.face)


@cached_once
def _prompt(
    game: Game,
    written: Written | None,
    headline: str,
    instruction: str | None,
    level: str | None,
    face: Callable[[str], Node] | None,
) -> Node:
    """Where there is no instruction, not even an empty one, the guided game is offered."""
    news = [describe_written(game, written) if written else "", _obligation(game.turn)]
    detail = _offer() if instruction is None else instruction
    words = h(
        "div",
        h("p.eyebrow", _turn_or_pass(game)),
        h("p.headline", face(level) if face and level else None, headline or _headline(game)),
        " ",
        h("p.detail", " ".join(filter(None, news)) or detail),
    )
    return h("div.prompt", words)


def _is_for_newcomer(table: Table) -> bool:
    """Whether this is a solo Yams, and the device's first throw is still to come."""
    if not table.is_first:
        return False
    game = table.game
    is_solo_yams = game.rules is GAMES["yams"] and len(game.players) == 1
    return is_solo_yams and table.is_between_games and not table.mode.has_real_dice


def _offer() -> Node:
    return h("button.learn", _("New to Yams? Learn to play"), type="button").on_click(LearnToPlay())


def _turn_or_pass(game: Game) -> str:
    if not game.rules.passes:
        return _("Turn {turn} of {turns}", turn=game.turn.number, turns=len(game.rules.cells))
    column, columns = game.turn.scorecard.columns_in_play[0], game.rules.columns
    return _(
        "Pass {number} of {passes}: {column}",
        number=columns.index(column) + 1,
        passes=len(columns),
        column=column_name(column),
    )


def _headline(game: Game) -> Node | str:
    turn = game.turn
    if len(game.players) > 1:
        return player_name(game.players[game.seat], game.players)
    if len(turn.cells) == 1:
        return _("Play for {box}", box=box_name(turn.cells[0].box))
    if turn.awaits_roll:
        return _("Your throw")
    if turn.reroll is Reroll.ALLOWED:
        if turn.throw > turn.own_throws:
            return _("Throw {throw}", throw=turn.throw)
        return _("Throw {throw} of {throws}", throw=turn.throw, throws=turn.own_throws)
    return _("Nominate a box") if turn.nominations else _("Choose a box")


def _obligation(turn: Turn) -> str:
    """Which box the turn must end in, if a nomination has settled that."""
    if turn.nominated:
        return _("{box} is nominated.", box=box_name(turn.nominated.box))
    if turn.directed:
        return _("This turn is directed to {box}.", box=box_name(turn.directed.box))
    return ""


def _instruction(table: Table) -> str:
    turn = table.game.turn
    if not table.persons_turn:
        return _("The computer is playing.") if table.computers_turn else ""
    if special := describe_special_hand(table.game) or _about_nominating(turn):
        return special
    if len(turn.cells) == 1 and len(table.game.players) > 1:
        return _("Next box: {cell}.", cell=cell_name(turn.cells[0]))
    if turn.awaits_roll:
        return _("Tap a box to write its score.") if table.mode.has_real_dice else ""
    if turn.reroll is Reroll.ALLOWED:
        return _("Hold dice and reroll, or write a box.")
    return _("Tap a box to write its score.")


def _about_nominating(turn: Turn) -> str:
    """How the nominated column can be reached now, if it can."""
    if not turn.nominations:
        opened = (cell.column for cell in turn.entries if cell.column.or_all_thrown)
        if turn.nominated or not (column := next(opened, None)):
            return ""
        return _("Every die was thrown, so {column} is open too.", column=column_name(column))
    if turn.reroll is not Reroll.ALLOWED:
        return _("Tap the box that you will play for, before you reroll.")
    if turn.nominations[0].column.or_all_thrown:
        return _("For a nominated box, tap it now, or reroll every die.")
    return _("To play for a nominated box, tap it before you reroll.")
