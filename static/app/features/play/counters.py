"""The saved throws of the player in turn, as counters over Roll."""

from app.core.view import Node
from app.text.i18n import _, cached
from app.text.throws import ThrowsLeft
from app.ui.markup import h
from yams import Game

MOST_DRAWN = 8


def counters(game: Game) -> Node | None:
    has_counters = game.rules.saved_throws and not game.over
    return _counters(ThrowsLeft.of(game.turn)) if has_counters else None


@cached
def _counters(left: ThrowsLeft) -> Node:
    """Rings stand for those that stopping would earn. One that a reroll would take is marked."""
    held = [h("i.counter")] * (min(left.saved, MOST_DRAWN) - left.spends_saved)
    if left.spends_saved:
        changing, change = [h("i.counter.leaving")], _("−1 for a reroll")
    else:
        changing = [h("i.counter.coming")] * left.to_save
        change = _("+{count} if you stop now", count=left.to_save) if left.to_save else ""
    return h(
        "p.counters",
        h("span", _("Saved throws: {count}", count=left.saved)),
        h("span.pile", held, changing, aria_hidden=True),
        " ",
        h("b", change),
        data_saved_throws=left.saved,
    )
