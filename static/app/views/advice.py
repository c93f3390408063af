"""What the coach says: moves in a player's words, hints with their reasons, and grades."""

from collections.abc import Sequence

from app.figures import number, percent
from app.i18n import _, pgettext, weave
from app.markup import Content, Node, h
from app.views.parts import icon_button, pictured
from app.words import box_name, cell_name
from yams import Game
from yams.coach import Advice, worth_for
from yams.coach.reasons import Aim, reasons
from yams.coach.review import COSTS, Grade, Step
from yams.moves import Keep, Nominate, Score, parse_move


def spoken(game: Game, move: str) -> Content:
    """A decision in the position `game`."""
    match parse_move(move):
        case Keep(()):
            return _("Reroll all the dice")
        case Keep(dice):
            return weave(_("Hold [[dice]]"), dice=pictured(dice))
        case Nominate(name):
            box = next(box for box in game.rules.boxes if box.name == name)
            return _("Nominate {box}", box=box_name(box))
        case Score(name):
            cell = game.rules.cells[name]
            points = game.turn.entries[cell].points
            return _("Write {points} in {cell}", points=points, cell=cell_name(cell))
    return move


def hint(game: Game, ranking: Sequence[Advice]) -> Node:
    best = ranking[0]
    rival = next((other for other in ranking[1:] if not _same_thing(best, other)), None)
    why = reasons(game, best.move)
    sentences = [_aim(why.aim)] if why.aim else []
    if why.bonus is not None:
        sentences.append(_("Chance of the bonus: {chance}.", chance=_odds(why.bonus)))
    text = h(
        "div.note-text",
        h("p.option", h("b", spoken(game, best.move)), " ", h("span", _worth(best))),
        h("p.why", " ".join(sentences)),
        _next_best(game, best, rival) if rival else None,
    )
    return h(
        "div.note.coach", text, icon_button("hush", "close", _("Dismiss")), data_hint=best.move
    )


def _same_thing(best: Advice, other: Advice) -> bool:
    """Nominating a box in order to write it at once is no alternative to writing it."""
    nominated = parse_move(other.move)
    writes_it = isinstance(nominated, Nominate) and best.move == f"score nominated/{nominated.box}"
    return writes_it and other.expected == best.expected


def _next_best(game: Game, best: Advice, other: Advice) -> Node:
    move = weave(_("Next best: [[move]]"), move=spoken(game, other.move))
    return h("p.option", h("span", move), " ", h("span", _gives_up(best, other)))


def _aim(aim: Aim) -> str:
    values = {"box": box_name(aim.cell.box), "chance": _odds(aim.chance), "points": aim.points}
    if aim.points is None:
        return _("Plays for {box}: {chance} to make it.", **values)
    if aim.cell.box.low_is_good:
        return _("Plays for {box}: {chance} for {points} or less.", **values)
    return _("Plays for {box}: {chance} for {points} or more.", **values)


def _odds(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 1e-9 < chance < 0.005:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.995 <= chance < 1 - 1e-9 else percent(chance)


def _worth(advice: Advice) -> str:
    if advice.win is not None:
        return _("wins {chance}", chance=_odds(advice.win))
    total = number(advice.expected, 1)
    return _("expect {total}", total=total) if advice.exact else _("estimate {total}", total=total)


def _gives_up(best: Advice, other: Advice) -> str:
    if best.win != other.win:
        return _worth(other)
    cost = best.expected - other.expected
    if cost < COSTS[Grade.GOOD]:
        return _("as good")
    return _("gives up {points}", points=number(cost, 1))


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: pgettext("grade", "Best"),
        Grade.GOOD: pgettext("grade", "Good"),
        Grade.INACCURACY: pgettext("grade", "Inaccuracy"),
        Grade.MISTAKE: pgettext("grade", "Mistake"),
        Grade.BLUNDER: pgettext("grade", "Blunder"),
        Grade.FOR_THE_WIN: pgettext("grade", "For the win"),
        Grade.LOCKED: pgettext("grade", "Locked"),
    }[grade]


def verdict(step: Step) -> Content:
    """A decision, its grade, and what would have been better."""
    game, cost = step.before, number(step.cost, 1)
    badge = step.grade and h("b.grade", grade_name(step.grade), data_grade=step.grade.name.lower())
    exact = worth_for(game.rules).exact
    price = (
        _("costs {points}", points=cost) if exact else _("costs {points} (estimate)", points=cost)
    )
    better = step.better and weave(_("Better: [[move]]"), move=spoken(game, step.better))
    return [
        h("span.option", h("span", spoken(game, step.move)), " ", badge),
        " ",
        h("span.option", h("span", better), " ", h("span", price)) if better else None,
    ]
