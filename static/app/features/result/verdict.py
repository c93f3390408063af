"""The verdict on a finished game: how good the score was, and what was luck and what was play."""

from app.core.state import State
from app.core.view import Node
from app.features.result.outcome import own_seats
from app.features.result.standing import Benchmark
from app.features.review.actions import OpenMistake
from app.shared.results import Reviewed
from app.text.i18n import _, isolated, ngettext
from app.ui.charts import score_chart
from app.ui.markup import h
from app.ui.widgets import button, icon
from yams.coach.teach.review import Review
from yams.coach.values.distribution import has_distribution


def verdict(state: State) -> Node:
    """The verdict's card. Until the coach has finished, it has as much as is known."""
    match, game, seat = state.match, state.game, _seat_judged(state)
    benchmark, reviewed, total = state.part(Benchmark), state.part(Reviewed), game.total(seat)
    is_whole = game.served is None  # A total that was cut short compares with nothing.
    benchmark = benchmark if is_whole and benchmark.rules == game.rules else Benchmark()
    is_done, review = reviewed.is_of(match), reviewed.review_of(match)
    if not is_done:
        account = [_("The coach is going over the game…")]
    elif review and review.decisions(seat):
        account = describe_play(review, seat)
    elif not review and match.record.has_dice:
        account = [_("The coach could not go over this game.")]
    else:
        account = [_("Without the throws, luck and skill cannot be told apart.")]
    name = f"{isolated(game.players[seat])} ({total}): " if game.players[1:] else None
    words = h(
        "p",
        h("b", name, describe_score(total, benchmark) if benchmark.rules else None),
        ((" ", h("span", sentence)) for sentence in account),
        data_verdict=is_done,
        aria_live="polite",
        aria_busy=not is_done,
    )
    chart = benchmark.distribution and score_chart(benchmark.distribution, total)
    has_erred = review and any(step.better for step in review.decisions(seat))
    mistake = button(OpenMistake(match, seat), _("Costliest mistake"), icon("next"), kind="quiet")
    return h(
        "div.verdict-card",
        words,
        chart,
        mistake if has_erred else None,
        data_charted=is_whole and has_distribution(game.rules),
    )


def _seat_judged(state: State) -> int:
    """The seat that was asked for, or else the best one of those played here."""
    if (seat := state.table.looking_at) is not None:
        return seat
    return min(own_seats(state), key=state.game.places.__getitem__, default=0)


def describe_score(total: int, benchmark: Benchmark) -> str:
    """How the total compares. A share is rounded down, so that "better than" is true."""
    if not benchmark.distribution:
        usual = round(benchmark.usual)
        if total >= usual:
            return _("That reaches the coach's usual {total}.", total=usual)
        return _("{points} short of the coach's usual {total}.", points=usual - total, total=usual)
    share = benchmark.distribution.below(total)
    games = 10 if 0.1 <= share < 0.95 else 100
    if not (beaten := min(int(share * games), games - 1)):
        return _("A perfect player nearly always scores more.")
    return _("Better than {beaten} in {games} perfectly played games.", beaten=beaten, games=games)


def describe_play(review: Review, seat: int) -> list[str]:
    """What the dice and the player did: the review's terms, in whole points."""
    terms, steps = review.terms(seat), review.of_seat(seat)
    sentences, locked = [_luck(round(terms.luck))], 0 if review.is_cut_short else terms.locked
    if lost := round(terms.mistakes):
        sentences.append(_("Mistakes cost {points}.", points=lost))
    elif not any(step.better for step in steps):
        sentences.append(_("No mistakes!"))
    elif not locked:
        sentences.append(_("Mistakes cost less than a point."))
    if lost := round(locked):
        sentences.append(_("The locked sheet cost {points}.", points=lost))
    if any(step.terms.no_dice for step in steps):
        sentences.append(_("Turns without dice are left out."))
    if not review.exact:
        sentences.append(_("These are estimates."))
    return sentences


def _luck(points: int) -> str:
    if points > 0:
        return ngettext("Good dice gave {count} point.", "Good dice gave {count} points.", points)
    if points < 0:
        return ngettext("Bad dice cost {count} point.", "Bad dice cost {count} points.", -points)
    return _("The dice were neither good nor bad.")
