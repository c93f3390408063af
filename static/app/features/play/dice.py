"""The dice in one row, and the rail that held ones move to."""

from collections.abc import Container

from app.core.table import Table
from app.core.view import Node
from app.features.play.actions import Hold, Shake
from app.features.play.scene import KNOWS_HOLD, KNOWS_SWIPE, Scene
from app.storage.settings import SORT_DICE
from app.text.i18n import _, cached, pgettext
from app.ui.markup import h
from app.ui.widgets import icon, pips
from yams.match import places_of


def dice_area(scene: Scene) -> Node | None:
    """The dice on the table. The score pad has none until they are entered."""
    table, settings, thrown = scene.table, scene.settings, bool(scene.game.turn.dice)
    if table.mode.has_real_dice and not thrown:
        return None
    can_hold = table.match.can_hold and table.persons_turn
    teach = can_hold and not settings[KNOWS_HOLD]
    swipe = thrown and settings[KNOWS_HOLD] and not settings[KNOWS_SWIPE]
    rail = _rail(teach=teach, labelled=thrown and not table.match.held)
    dice = _dice(scene, enabled=can_hold) if thrown else [_blank_die()] * scene.game.rules.dice
    tray = h("div.tray", rail, h("div.dice", dice))
    return h("section.felt", tray, _swipe_tip() if swipe else None, aria_label=_("Dice"))


@cached
def _rail(*, teach: bool, labelled: bool) -> Node:
    label = _("Tap a die to hold it") if teach else pgettext("dice", "Held")
    words = h("span", label if labelled else None)
    return h("p.rail", words, data_tip=teach, aria_hidden=not teach)


@cached
def _swipe_tip() -> Node:
    return h("p.swipe-tip", icon("unfold"), _("Swipe up for the whole sheet"))


@cached
def _blank_die() -> Node:
    """A die before the turn's first throw. A tap on it does what Roll does."""
    die = h("button.die", h("span.pips.blank"), type="button", tabindex=-1, aria_hidden=True)
    return die.on_click(Shake())


def _dice(scene: Scene, *, enabled: bool) -> list[Node]:
    table, turn, held = scene.table, scene.game.turn, scene.table.match.held
    marks, counted = scene.decorations.marks, _counted_places(table)
    return [
        _die(
            place,
            turn.dice[place],
            key=key,
            held=place in held,
            spare=place not in counted,
            marked=place in marks.hold,
            release=place in marks.release,
            toss=turn.throw % 2 if place in table.tossed else None,
            enabled=enabled,
        )
        for key, place in enumerate(table.dice_order(sort=scene.settings[SORT_DICE]), start=1)
    ]


def _counted_places(table: Table) -> Container[int]:
    """Of the five that count for the cell pointed at, or for the only open one; else of all."""
    turn = table.game.turn
    if table.game.rules.has_spare_dice:
        cells = [table.pointed] if table.pointed in turn.entries else [*turn.entries]
        if len(cells) == 1 and (cell := cells[0]):
            return places_of(cell.box.counted_dice(turn.dice), turn.dice, prefer=table.match.held)
    return range(len(turn.dice))


@cached
def _die(
    place: int,
    face: int,
    *,
    key: int,
    held: bool,
    spare: bool,
    marked: bool,
    release: bool,
    toss: int | None,
    enabled: bool,
) -> Node:
    said = [
        _("Die {number} shows {face}", number=key, face=face),
        _("not counted") if spare else "",
        _("the coach would hold it") if marked else "",
        _("the coach would release it") if release else "",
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
        data_release=pgettext("die", "release") if release else None,
        aria_label=", ".join(filter(None, said)),
        aria_pressed=held,
        aria_keyshortcuts=key,
        disabled=not enabled,
    ).on_click(Hold(place))
