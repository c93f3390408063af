"""The parts of a review: the graphs, the account of luck and skill, and one move at a time."""

from collections.abc import Mapping, Sequence

from app.core.view import Node
from app.text.citations import describe_citation
from app.text.i18n import _, isolated, ngettext
from app.text.names import cell_name
from app.text.numbers import number, odds
from app.ui.charts import legend, plot
from app.ui.markup import Content, h
from app.ui.moves import graded_move, occasion
from yams import Game
from yams.coach.teach.citing import kept_or_missed
from yams.coach.teach.review import Review, Step
from yams.moves import Leave, Roll, Write, parse_move


def graph(review: Review, players: Sequence[str], at: int) -> Content:
    """Each player's expected total through the game, with a line at the step `at`."""
    count = len(review.steps)
    lines = [
        [(0.0, review.start), *(((step.number + 1) / count, step.expected) for step in steps)]
        for steps in map(review.of_seat, review.seats)
    ]
    title = _("Where the total was heading") if review.exact else _("Estimate through the game")
    keys = {f"line.series-{seat}": name for seat, name in enumerate(players)}
    return [
        h("h3", title),
        plot(title, lines, mark=review.start, cursor=(at + 1) / count),
        legend({**keys, "mark": _start_name(review)}),
    ]


def winning(chances: Sequence[Sequence[float]], players: Sequence[str], at: int) -> Content:
    """Each player's chance of winning through the game, and as it stood after the step `at`."""
    count, title = len(chances), _("Chance of winning (estimate)")
    lines = [
        [((number + 1) / count, 100 * row[seat]) for number, row in enumerate(chances)]
        for seat in range(len(players))
    ]
    keys = {
        f"line.series-{seat}": f"{isolated(name)} {odds(chances[at][seat])}"
        for seat, name in enumerate(players)
    }
    label = f"{title}: {', '.join(keys.values())}"
    return [h("h3", title), plot(label, lines, cursor=(at + 1) / count), legend(keys)]


def account(review: Review, seat: int) -> Node:
    """A seat's total as the average, luck, mistakes and any rarer terms."""
    terms = _terms(review, seat)
    rows = [
        (_start_name(review), number(review.start, 1)),
        *((label, number(terms[label], 1, signed=True)) for label in _worth_showing([terms])),
        (_("Total"), _total(review, seat)),
    ]
    return h("dl.account", (h("div", h("dt", label), h("dd", figure)) for label, figure in rows))


def comparison(review: Review, players: Sequence[str]) -> Node:
    """Every player's account of luck and mistakes, side by side."""
    terms = [_terms(review, seat) for seat in review.seats]
    labels = _worth_showing(terms)
    rows = (
        h(
            "tr",
            h("th", h("bdi", name), scope="row"),
            h("td", number(review.start, 1)),
            (h("td", number(terms[seat][label], 1, signed=True)) for label in labels),
            h("td", _total(review, seat)),
        )
        for seat, name in enumerate(players)
    )
    heads = (_("Player"), _("Average"), *labels, _("Total"))
    head = h("tr", (h("th", label, scope="col") for label in heads))
    table = h("table.figures", h("thead", head), h("tbody", rows))
    return h("div.comparison", table, tabindex=0, role="group", aria_label=_("Players"))


def _total(review: Review, seat: int) -> str:
    """Someone who left the score pad early has no final total."""
    return number(review.expected(seat)) if review.over(seat) else "–"


def _terms(review: Review, seat: int) -> dict[str, float]:
    """What took a seat from the average to its total. Luck absorbs the rounding, so it adds up."""
    terms = review.terms(seat)
    unplayed = _("Turns not played") if review.is_cut_short else _("Locked sheet")
    others = {
        _("Mistakes"): -round(terms.mistakes, 1),
        _("Played for the win"): -round(terms.for_the_win, 1),
        unplayed: -round(terms.locked, 1),
        _("Turns without dice"): round(terms.no_dice, 1),
        _("Correction to the estimate"): round(terms.correction, 1),
    }
    change = round(review.expected(seat), 1) - round(review.start, 1)
    return {_("Luck"): change - sum(others.values()), **others}


def _worth_showing(accounts: Sequence[Mapping[str, float]]) -> list[str]:
    """Luck, mistakes, and the other terms that anyone has."""
    luck, mistakes, *rare = accounts[0]
    return [luck, mistakes, *(label for label in rare if any(terms[label] for terms in accounts))]


def _start_name(review: Review) -> str:
    return _("Perfect average") if review.exact else _("The coach's average (estimate)")


def accuracy(decisions: Sequence[Step]) -> str:
    return ngettext(
        "The best move in {best} of {count} decision.",
        "The best move in {best} of {count} decisions.",
        len(decisions),
        best=sum(not step.better for step in decisions),
    )


def missed_principle(step: Step) -> Content:
    citation = kept_or_missed(step) if step.better else None
    return [" ", h("span.small-print", describe_citation(citation))] if citation else None


def position_shown(step: Step) -> Game:
    """The position in which a decision was made, or the one that a throw led to."""
    return step.before.play(step.move) if isinstance(parse_move(step.move), Roll) else step.before


def step_summary(step: Step) -> Content:
    """When the step was taken, the dice, and what came of it."""
    game, move = step.before, parse_move(step.move)
    if isinstance(move, Roll):
        what: Content = _("Luck: {points}", points=number(step.terms.luck, 1, signed=True))
    elif isinstance(move, Write):
        cell = cell_name(game.rules.cells[move.cell])
        what = _("{points} written in {cell}.", points=move.points, cell=cell)
    elif isinstance(move, Leave):
        what = _("The sheet of {name} is locked.", name=game.players[game.seat])
    else:
        what = graded_move(step)
    return [occasion(position_shown(step).turn), " ", what]
