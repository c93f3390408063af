"""The chapter on tactics: which dice to keep, which box to give up, and costly mistakes."""

from app.core.view import Node
from app.features.guide import evidence
from app.features.guide.evidence import Example
from app.text.i18n import _, interpolate
from app.text.names import box_name
from app.text.numbers import number, percent
from app.ui.charts import bar
from app.ui.markup import Content, h
from app.ui.moves import move_label
from app.ui.widgets import inline_dice, screen_reader_text
from yams.rules import GAMES


def tactics() -> Content:
    source = _(
        "Every figure here comes from the exact solver. The examples are from the first turn of "
        "Yams, unless they say otherwise."
    )
    return [h("p.small-print", source), _keeping(), _sacrifices(), _mistakes(), _yamb()]


def _keeping() -> Content:
    odds = _(
        "Three faces in a row make a small straight {middle} of the time from 2-3-4 or 3-4-5, and "
        "{end} from 1-2-3 or 4-5-6. Even so, three alike are the better start, however low.",
        middle=percent(evidence.STRAIGHT_FROM_MIDDLE),
        end=percent(evidence.STRAIGHT_FROM_END),
    )
    return [
        h("h3", _("Which dice to keep")),
        _tip(
            _("A pair of 5s or 6s is worth holding, and of two pairs only the higher."),
            evidence.HIGH_PAIR,
            evidence.TWO_PAIRS,
        ),
        _tip(
            _("Hold three alike, even from a full house. Only with three 1s, write the house."),
            evidence.FULL_HOUSE,
            evidence.LOW_FULL_HOUSE,
        ),
        _tip(_("A pair of 1s alone is never the thing to keep."), evidence.PAIR_OF_ONES),
        _tip(
            _("Chase the large straight when it is open at both ends, and seldom otherwise."),
            evidence.OPEN_STRAIGHT,
            evidence.ONE_WAY_STRAIGHT,
        ),
        _tip(odds, evidence.LOW_THREE),
    ]


def _sacrifices() -> Content:
    cells, most = GAMES["yams"].cells, max(evidence.ZEROS.values())
    rows = (
        h(
            "tr",
            h("th", box_name(cells[name].box), scope="row"),
            h("td.drawn", bar(cost, most)),
            h("td", number(cost, 1)),
        )
        for name, cost in evidence.ZEROS.items()
    )
    cheapest = _(
        "Give up Ones first, then Four of a kind or Yams, and not the large straight. This is what "
        "a 0 costs on the first turn:"
    )
    return [
        h("h3", _("Which box to sacrifice")),
        h("p", cheapest),
        h("table.figures", h("tbody", rows)),
        _tip(
            _("Once the bonus is lost, the low upper boxes are the place for bad throws."),
            evidence.BONUS_LOST,
        ),
    ]


def _mistakes() -> Content:
    two, three, four = map(percent, evidence.BONUS_AFTER_FOURS)
    bonus = _(
        "Neglecting the bonus. It adds {bonus} points to a perfect game, and the Yams box only "
        "{yams}. Starting with two 4s leaves a chance of {two} to earn it, three 4s {three}, and "
        "four {four}.",
        bonus=number(evidence.BONUS_WORTH),
        yams=number(evidence.YAMS_WORTH),
        two=two,
        three=three,
        four=four,
    )
    return [
        h("h3", _("The costly mistakes")),
        _tip(bonus, evidence.FOUR_SIXES),
        _tip(
            _("Giving the bonus up too soon. Four behind, one good throw puts you back."),
            evidence.BEHIND_PAR,
        ),
        _tip(
            _("Spending Chance on a poor throw. It need not wait for the end, but for a high sum."),
            evidence.POOR_CHANCE,
            evidence.GOOD_CHANCE,
        ),
        _tip(
            _("Writing Three of a kind with throws in hand. Hold the three, and you risk little."),
            evidence.THREE_IN_HAND,
        ),
    ]


def _yamb() -> Content:
    ones = _(
        "Ones multiply the middle section, so they are the last thing to sacrifice: in "
        "Professional Yamb each 1 in the first box is worth about {points} points.",
        points=evidence.EACH_ONE,
    )
    return [h("h3", _("In Yamb")), h("p", ones)]


def _tip(text: str, *examples: Example) -> Node:
    return h("div.tip", h("p", text), map(_example, examples))


def _example(example: Example) -> Node:
    game, scorecard = example.game, example.game.turn.scorecard
    setting = [_("Last throw") if example.last_throw else _("First throw")]
    setting += [f"{box_name(cell.box)} {points}" for cell, points in scorecard.points.items()]
    tempting = interpolate(_("Tempting: [[move]]"), move=move_label(game, example.tempting))
    price = _("costs {points}", points=number(example.cost, 1))
    return h(
        "p.position",
        h(
            "span.option.when",
            h("span", " · ".join(setting)),
            screen_reader_text(": "),
            inline_dice(game.turn.dice),
        ),
        h("b", move_label(game, example.best)),
        " ",
        h("span.option", h("span", tempting), " ", h("span", price)),
    )
