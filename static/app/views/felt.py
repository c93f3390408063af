"""The felt: what to do now, the dice, and the moment that a bonus or five alike deserve."""

from app.i18n import _, pgettext, remembered
from app.markup import Node, h
from app.narration import just_written, tell_written
from app.scene import Scene
from app.views.parts import icon, pips
from app.words import box_name, cell_name, column_name, signed
from yams import Game
from yams.match import places_of
from yams.turn import Reroll

HEAP = (5, 2, 6, 3, 1, 4)  # The faces that show before the first throw.


def felt(scene: Scene) -> Node:
    swipe = "swipe" in scene.tips and scene.game.turn.dice and "hold" not in scene.tips
    return h(
        "section.felt",
        _prompt(scene),
        _dice(scene) if scene.game.turn.dice else _heap(scene.game.rules.dice),
        h("p.swipe-tip", icon("unfold"), _("Swipe up for the whole sheet")) if swipe else None,
        aria_label=_("Dice"),
    )


def _prompt(scene: Scene) -> Node:
    game, written = scene.game, just_written(scene.match)
    return h(
        "div.prompt",
        h("p.eyebrow", _pass(game)),
        h("p.headline", _headline(game)),
        h("p.detail", tell_written(game, written) if written else _advice(scene)),
    )


def _pass(game: Game) -> str:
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


def _advice(scene: Scene) -> str:
    turn = scene.game.turn
    if turn.nominated:
        return _("{box} is nominated.", box=box_name(turn.nominated.box))
    if turn.directed:
        return _("This turn is directed to {box}.", box=box_name(turn.directed.box))
    if not scene.persons_turn:
        return _("The computer is playing.")
    if turn.nominations:
        if turn.reroll is Reroll.ALLOWED:
            return _("To play for a nominated box, tap it before you reroll.")
        return _("Tap the box that you will play for, before you reroll.")
    if len(turn.cells) == 1 and len(scene.game.players) > 1:
        return _("Next box: {cell}.", cell=cell_name(turn.cells[0]))
    if turn.awaits_roll:
        return _("Tap a box to write its score.") if scene.is_pad else ""
    if turn.reroll is Reroll.ALLOWED:
        return _("Hold dice and reroll, or write a box.")
    return _("Tap a box to write its score.")


@remembered
def _heap(count: int) -> Node:
    dice = (h("span.die", pips(face)) for face in HEAP[:count])
    return h("div.tray.heap", h("div.dice", dice, data_action="shake"), aria_hidden=True)


def _dice(scene: Scene) -> Node:
    match, turn = scene.match, scene.game.turn
    held, enabled = match.held, match.can_hold and scene.persons_turn
    counted = places_of(scene.counted, turn.dice, prefer=held)
    dice = [
        _die(
            place,
            turn.dice[place],
            key=key,
            held=place in held,
            spare=place not in counted,
            marked=place in scene.marks.dice,
            toss=turn.throw % 2 if place in scene.tossed else None,
            enabled=enabled,
        )
        for key, place in enumerate(scene.order, start=1)
    ]
    teach = "hold" in scene.tips and enabled
    label = _("Tap a die to hold it") if teach else pgettext("dice", "Held")
    rail = h("p.rail", None if held else label, data_tip=teach, aria_hidden=not teach)
    return h("div.tray", rail, h("div.dice", dice), data_key="thrown")


@remembered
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
        data_action="hold",
        data_arg=place,
        data_toss=toss,
        data_spare=pgettext("die", "spare") if spare else None,
        data_marked=marked,
        aria_label=", ".join(filter(None, said)),
        aria_pressed=held,
        aria_keyshortcuts=key,
        disabled=not enabled,
    )


def moment(scene: Scene) -> Node | None:
    """A flourish over the table. It is for the eyes: the same news is announced in words."""
    written = just_written(scene.match) if scene.live else None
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
        data_key=len(scene.match.positions),
    )
