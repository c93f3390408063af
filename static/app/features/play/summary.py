"""The line at the top of the panel: the turn, the bonus counter and the total."""

from app.core.view import Node
from app.features.play.actions import Fold
from app.text.i18n import _, cached, ngettext
from app.text.names import column_name
from app.text.numbers import signed
from app.ui.markup import Content, h
from app.ui.widgets import icon_button
from yams.scorecard import Scorecard, Tally


def summary(scorecard: Scorecard, owner: Node | None, *, unfolded: bool) -> Node:
    """The figures of a scorecard. Its `owner` is named in a game of several players."""
    figures = h(
        "dl",
        _turn_counter(scorecard),
        _bonus_counter(scorecard) if scorecard.rules.bonus.points else None,
        _figure(
            "total", owner or _("Total"), h("span", scorecard.total, data_total=scorecard.total)
        ),
    )
    return h("div.summary", figures, _fold_button(unfolded=unfolded))


@cached
def _fold_button(*, unfolded: bool) -> Node:
    label = _("Fold the sheet") if unfolded else _("Unfold the sheet")
    return icon_button(Fold(), "unfold", label, aria_expanded=unfolded, aria_controls="ruled")


def _figure(kind: str, label: Content, *value: Content) -> Node:
    return h(f"div.{kind}", h("dt", label), h("dd", value))


def _turn_counter(scorecard: Scorecard) -> Node:
    """The turn of the game or, under its name, that of a column in play that needs naming."""
    rules, label = scorecard.rules, _("Turn")
    done, turns = len(scorecard.points), len(rules.cells)
    is_one_multiplied = len(rules.columns) == 1 and rules.columns[0].times > 1
    if (rules.passes or is_one_multiplied) and not scorecard.finished:
        column = scorecard.columns_in_play[0]
        label = column_name(column) + (f" ×{column.times}" if column.times > 1 else "")
        done, turns = done % len(rules.boxes), len(rules.boxes)
    return _figure("turn", label, min(done + 1, turns), h("small", f" / {turns}"))


def _bonus_counter(scorecard: Scorecard) -> Node:
    """The bonus of the column in play or, where several are, of the one that is nearest to it."""
    rules, tallies = scorecard.rules, scorecard.tallies
    columns = (scorecard.columns_in_play if rules.passes else ()) or rules.columns
    if pending := [column for column in columns if tallies[column].bonus_in_doubt]:
        nearest = min(pending, key=lambda column: tallies[column].needed)
        named = _("Bonus: {column}", column=column_name(nearest))
        return _progress(named if len(columns) > 1 else _("Bonus"), tallies[nearest])
    if won := sum(tallies[column].bonus for column in columns):
        return _figure("bonus.won", _("Bonus"), signed(won), h("small", " ", _("won")))
    return _figure("bonus", _("Bonus"), h("small", _("out of reach")))


@cached
def _progress(label: str, tally: Tally) -> Node:
    """Points against par or, without a par, those still needed."""
    if tally.over_par is None:
        needed = ngettext("point needed", "points needed", tally.needed)
        return _figure("bonus", label, tally.needed, h("small", " ", needed))
    if tally.over_par == 0:
        return _figure("bonus", label, 0, h("small", " ", _("on track")))
    kind, word = ("ahead", _("ahead")) if tally.over_par > 0 else ("behind", _("behind"))
    return _figure(f"bonus.{kind}", label, signed(tally.over_par), h("small", " ", word))
