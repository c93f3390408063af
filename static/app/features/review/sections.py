"""The parts of a review: the graph, the account of luck and skill, and one move at a time."""

from collections.abc import Sequence

from app.core.view import Node
from app.text.i18n import _, ngettext
from app.text.names import cell_name
from app.text.numbers import number
from app.ui.charts import legend, plot
from app.ui.markup import Content, h
from app.ui.moves import graded_move
from app.ui.widgets import inline_dice, screen_reader_text
from yams.coach.review import Review, Step
from yams.moves import Roll, Write, parse_move


def graph(review: Review, players: Sequence[str], at: int) -> Content:
    """Each player's expected total through the game, with a line at the step `at`."""
    count = len(review.steps)
    lines = [
        [(0.0, review.start), *(((step.number + 1) / count, step.expected) for step in steps)]
        for steps in map(review.of_seat, review.seats)
    ]
    title = _("Expected total through the game") if review.exact else _("Estimate through the game")
    keys = {f"line.series-{seat}": name for seat, name in enumerate(players)}
    return [
        h("h3", title),
        plot(title, lines, mark=review.start, cursor=(at + 1) / count),
        legend({**keys, "mark": _start_name(review)}),
    ]


def account(review: Review, seat: int) -> Node:
    """A seat's total as average, luck and mistakes. Luck absorbs the rounding, so it adds up."""
    terms, start = review.terms(seat), round(review.start, 1)
    total = round(review.expected(seat), 1)
    rare = {
        _("Played for the win"): -terms.for_the_win,
        _("Locked sheet"): -terms.locked,
        _("Turns without dice"): terms.no_dice,
    }
    others = {_("Mistakes"): -round(terms.mistakes, 1)}
    others |= {label: round(points, 1) for label, points in rare.items() if round(points, 1)}
    changes = {_("Luck"): total - start - sum(others.values()), **others}
    rows = [
        (_start_name(review), number(start, 1)),
        *((label, number(points, 1, signed=True)) for label, points in changes.items()),
        (_("Total"), number(total)),
    ]
    return h("dl.account", (h("div", h("dt", label), h("dd", figure)) for label, figure in rows))


def _start_name(review: Review) -> str:
    return _("Perfect average") if review.exact else _("The coach's average (estimate)")


def comparison(review: Review, players: Sequence[str]) -> Node:
    """Every player's luck, mistakes and total, side by side."""
    heads = (_("Player"), _("Luck"), _("Mistakes"), _("Total"))
    rows = (
        h(
            "tr",
            h("th", h("bdi", name), scope="row"),
            h("td", number(review.terms(seat).luck, signed=True)),
            h("td", number(-review.terms(seat).mistakes, signed=True)),
            h("td", number(review.expected(seat))),
        )
        for seat, name in enumerate(players)
    )
    head = h("tr", (h("th", label, scope="col") for label in heads))
    return h("table.figures", h("thead", head), h("tbody", rows))


def accuracy(decisions: Sequence[Step]) -> str:
    return ngettext(
        "The best move in {best} of {count} decision.",
        "The best move in {best} of {count} decisions.",
        len(decisions),
        best=sum(not step.better for step in decisions),
    )


def step_summary(step: Step) -> Content:
    """When the step was taken, the dice, and what came of it."""
    game, move = step.before, parse_move(step.move)
    turn = game.play(move).turn if isinstance(move, Roll) else game.turn
    when = _("Turn {turn}, throw {throw}", turn=turn.number, throw=max(turn.throw, 1))
    if isinstance(move, Roll):
        what: Content = _("Luck: {points}", points=number(step.terms.luck, 1, signed=True))
    elif isinstance(move, Write):
        cell = cell_name(game.rules.cells[move.cell])
        what = _("{points} written in {cell}.", points=move.points, cell=cell)
    else:
        what = graded_move(step)
    dice = inline_dice(sorted(turn.dice)) if turn.dice else None
    return [h("span.option.when", h("span", when), screen_reader_text(": "), dice), " ", what]
