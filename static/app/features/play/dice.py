"""The dice in one row, and the rail that held ones move to."""

from app.core.table import Table
from app.core.view import Node
from app.features.play.actions import Hold, Shake
from app.features.play.scene import KNOWS_HOLD, KNOWS_SWIPE, Scene
from app.storage.settings import SORT_DICE
from app.text.i18n import _, cached, pgettext
from app.ui.markup import h
from app.ui.widgets import icon, pips
from yams.match import places_of
from yams.rules import Dice


def dice_area(scene: Scene) -> Node | None:
    """The dice on the table. The score pad has none until they are entered."""
    table, settings, thrown = scene.table, scene.settings, bool(scene.game.turn.dice)
    if table.mode.has_real_dice and not thrown:
        return None
    can_hold = table.match.can_hold and table.persons_turn
    teach = can_hold and not settings[KNOWS_HOLD]
    label = _("Tap a die to hold it") if teach else pgettext("dice", "Held")
    swipe = thrown and settings[KNOWS_HOLD] and not settings[KNOWS_SWIPE]
    rail = h("span", label if thrown and not table.match.held else None)
    dice = _dice(scene, enabled=can_hold) if thrown else [_blank_die()] * scene.game.rules.dice
    return h(
        "section.felt",
        h(
            "div.tray",
            h("p.rail", rail, data_tip=teach, aria_hidden=not teach),
            h("div.dice", dice),
        ),
        h("p.swipe-tip", icon("unfold"), _("Swipe up for the whole sheet")) if swipe else None,
        aria_label=_("Dice"),
    )


@cached
def _blank_die() -> Node:
    """A die before the turn's first throw. A tap on it does what Roll does."""
    die = h("button.die", h("span.pips.blank"), type="button", tabindex=-1, aria_hidden=True)
    return die.on_click(Shake())


def _dice(scene: Scene, *, enabled: bool) -> list[Node]:
    table, turn, held = scene.table, scene.game.turn, scene.table.match.held
    counted = places_of(_counted_dice(table), turn.dice, prefer=held)
    return [
        _die(
            place,
            turn.dice[place],
            key=key,
            held=place in held,
            spare=place not in counted,
            marked=place in scene.decorations.marks.hold,
            release=place in scene.decorations.marks.release,
            toss=turn.throw % 2 if place in table.tossed else None,
            enabled=enabled,
        )
        for key, place in enumerate(table.dice_order(sort=scene.settings[SORT_DICE]), start=1)
    ]


def _counted_dice(table: Table) -> Dice:
    """The five that count for the cell pointed at, or for the only open one; else all the dice."""
    dice, entries = table.game.turn.dice, table.game.turn.entries
    if table.pointed and table.pointed in entries:
        return table.pointed.box.counted_dice(dice)
    return next(iter(entries)).box.counted_dice(dice) if len(entries) == 1 else dice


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
