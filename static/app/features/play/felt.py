"""The felt: what to do now, the dice, and the celebration of a bonus or five alike."""

from app.core.table import Table
from app.core.view import Node
from app.features.play.actions import Hold, Shake
from app.features.play.scene import KNOWS_HOLD, KNOWS_SWIPE, Scene
from app.storage.settings import SORT_DICE
from app.text.i18n import _, cached, pgettext
from app.text.names import box_name, cell_name, column_name
from app.text.narration import describe_written, just_written
from app.text.numbers import signed
from app.ui.markup import h
from app.ui.widgets import icon, pips
from yams import Game
from yams.match import places_of
from yams.rules import Dice
from yams.turn import Reroll

IDLE_FACES = (5, 2, 6, 3, 1, 4)  # The faces that show before the first throw.


def felt(scene: Scene) -> Node:
    settings = scene.settings
    swipe = bool(scene.game.turn.dice) and settings[KNOWS_HOLD] and not settings[KNOWS_SWIPE]
    return h(
        "section.felt",
        _prompt(scene.table),
        _dice(scene) if scene.game.turn.dice else _idle_dice(scene.game.rules.dice),
        h("p.swipe-tip", icon("unfold"), _("Swipe up for the whole sheet")) if swipe else None,
        aria_label=_("Dice"),
    )


def _prompt(table: Table) -> Node:
    game, written = table.game, just_written(table.match)
    return h(
        "div.prompt",
        h("p.eyebrow", _turn_or_pass(game)),
        h("p.headline", _headline(game)),
        h("p.detail", describe_written(game, written) if written else _instruction(table)),
    )


def _turn_or_pass(game: Game) -> str:
    if not game.rules.passes:
        return _("Turn {turn} of {turns}", turn=game.turn.number, turns=len(game.rules.cells))
    column, columns = game.turn.sheet.columns_in_play[0], game.rules.columns
    return _(
        "Pass {number} of {passes}: {column}",
        number=columns.index(column) + 1,
        passes=len(columns),
        column=column_name(column),
    )


def _headline(game: Game) -> Node | str:
    turn = game.turn
    if len(game.players) > 1:
        return h("bdi", game.players[game.seat])
    if len(turn.cells) == 1:
        return _("Play for {box}", box=box_name(turn.cells[0].box))
    if turn.awaits_roll:
        return _("Your throw")
    if turn.reroll is Reroll.ALLOWED:
        return _("Throw {throw} of {throws}", throw=turn.throw, throws=turn.throws)
    return _("Nominate a box") if turn.nominations else _("Choose a box")


def _instruction(table: Table) -> str:
    turn = table.game.turn
    if turn.nominated:
        return _("{box} is nominated.", box=box_name(turn.nominated.box))
    if turn.directed:
        return _("This turn is directed to {box}.", box=box_name(turn.directed.box))
    if not table.persons_turn:
        return _("The computer is playing.")
    if turn.nominations:
        if turn.reroll is Reroll.ALLOWED:
            return _("To play for a nominated box, tap it before you reroll.")
        return _("Tap the box that you will play for, before you reroll.")
    if len(turn.cells) == 1 and len(table.game.players) > 1:
        return _("Next box: {cell}.", cell=cell_name(turn.cells[0]))
    if turn.awaits_roll:
        return _("Tap a box to write its score.") if table.mode.has_real_dice else ""
    if turn.reroll is Reroll.ALLOWED:
        return _("Hold dice and reroll, or write a box.")
    return _("Tap a box to write its score.")


@cached
def _idle_dice(count: int) -> Node:
    dice = (h("span.die", pips(face)) for face in IDLE_FACES[:count])
    return h("div.tray.heap", h("div.dice", dice).on_click(Shake()), aria_hidden=True)


def _dice(scene: Scene) -> Node:
    table, turn = scene.table, scene.game.turn
    held, enabled = table.match.held, table.match.can_hold and table.persons_turn
    counted = places_of(_counted_dice(table), turn.dice, prefer=held)
    order = table.dice_order(sort=scene.settings[SORT_DICE])
    dice = [
        _die(
            place,
            turn.dice[place],
            key=key,
            held=place in held,
            spare=place not in counted,
            marked=place in scene.decorations.marks.dice,
            toss=turn.throw % 2 if place in table.tossed else None,
            enabled=enabled,
        )
        for key, place in enumerate(order, start=1)
    ]
    teach = enabled and not scene.settings[KNOWS_HOLD]
    label = _("Tap a die to hold it") if teach else pgettext("dice", "Held")
    rail = h("p.rail", None if held else label, data_tip=teach, aria_hidden=not teach)
    return h("div.tray", rail, h("div.dice", dice), data_key="thrown")


def _counted_dice(table: Table) -> Dice:
    """The five that count for the cell pointed at, or for the only open one; else all the dice."""
    dice, entries = table.game.turn.dice, table.game.turn.entries
    if table.pointed and table.pointed in entries:
        return table.pointed.box.best_five(dice)
    return next(iter(entries)).box.best_five(dice) if len(entries) == 1 else dice


@cached
def _die(
    place: int,
    face: int,
    *,
    key: int,
    held: bool,
    spare: bool,
    marked: bool,
    toss: int | None,
    enabled: bool,
) -> Node:
    said = [
        _("Die {number} shows {face}", number=key, face=face),
        _("not counted") if spare else "",
        _("the coach would hold it") if marked else "",
    ]
    return h(
        "button.die",
        pips(face),
        type="button",
        data_die=place,
        data_face=face,
        data_toss=toss,
        data_spare=pgettext("die", "spare") if spare else None,
        data_marked=marked,
        aria_label=", ".join(filter(None, said)),
        aria_pressed=held,
        aria_keyshortcuts=key,
        disabled=not enabled,
    ).on_click(Hold(place))


def celebration(table: Table) -> Node | None:
    """An animation over the table. Screen readers skip it, as the same news is announced."""
    written = just_written(table.match) if table.animated else None
    if written is None or written.cell is None:
        return None
    if written.extra:
        title, points = _("Another Yams!"), written.extra
    elif written.is_five_alike:
        title, points = _("{box}!", box=box_name(written.cell.box)), written.points
    elif written.bonus:
        title, points = _("Bonus!"), written.bonus
    else:
        return None
    return h(
        "div.moment",
        h("div.sparks", [h("i")] * 12),
        h("p", h("b", title), signed(points)),
        aria_hidden=True,
        data_key=len(table.match.positions),
    )
