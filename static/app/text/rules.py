"""The rules of a sheet in sentences, made from its data."""

from app.text.i18n import _, ngettext
from app.text.names import box_name
from yams.rules import Access, Box, Column, Joker, Middle, Order, Rules, Section
from yams.rules.ways import Counts, Shape, Way


def box_rule(box: Box) -> str:
    if not box.served_wins:
        return _scoring(box)
    wins = _(
        "Made on a turn's first throw and written at once, it wins a game of two or more, "
        "whatever the totals."
    )
    return f"{_scoring(box)} {wins}"


def _scoring(box: Box) -> str:
    if box.face:
        return _("The sum of the dice that show {face}.", face=box.face)
    if box.low_is_good:
        return _("The sum of {count} dice, as low as you can.", count=box.counted)
    if box.section is Section.MIDDLE:
        return _("The sum of {count} dice, as high as you can.", count=box.counted)
    return " ".join(
        _("{dice}: {points}.", dice=pattern_name(way.shape), points=_points(way, box.counted))
        for way in box.ways
    )


def pattern_name(shape: Shape) -> str:
    match shape:
        case Shape(alike=(2,)):
            return _("A pair")
        case Shape(alike=(2, 2)):
            return _("Two different pairs")
        case Shape(alike=(2, 2, 2)):
            return _("Three different pairs")
        case Shape(alike=(3, 2)):
            return _("Three of one face and two of another")
        case Shape(alike=(count,)):
            return _("{count} alike", count=count)
        case Shape(alike=sizes) if sizes:
            return _("{sizes} alike, of different faces", sizes=" + ".join(map(str, sizes)))
        case Shape(row=count) if count:
            return _("{count} faces in a row", count=count)
        case Shape(faces=faces) if faces:
            return _("The faces {faces}", faces="-".join(map(str, faces)))
    return _("Any dice")


def _points(way: Way, counted: int) -> str:
    plus = " / ".join(map(str, way.plus))
    if way.plus[1:]:
        plus = _("{points}, by throw", points=plus)
    if way.counts is Counts.NONE:
        return plus
    whole = _("the sum of {count} dice", count=counted)
    dice = whole if way.counts is Counts.ALL else _("the sum of just those dice")
    return f"{dice} + {plus}" if any(way.plus) else dice


def column_rule(column: Column) -> str:
    order = {
        Order.DOWN: _("From top to bottom, in order."),
        Order.UP: _("From bottom to top, in order."),
        Order.OUTWARD: _("From the middle upwards and downwards, each in order."),
        Order.INWARD: _("From both ends towards the middle, each in order."),
    }
    access = {
        Access.NOMINATION: _(
            "Name a box straight after the first throw. You must then write it, made or not."
        ),
        Access.FIRST_THROW: _("Only straight after the first throw."),
        Access.ALL_THROWN: _("It scores only if the last throw was of every die; else it takes 0."),
        Access.DIRECTION: _(
            "When the previous player writes a nominated box, you must play for the same one "
            "here. It opens freely once they can nominate no more."
        ),
    }
    sentences = [
        order.get(column.order),
        access.get(column.access),
        column.or_all_thrown
        and _("After any throw of every die, you may also write here without naming a box."),
        column.solo and _("Alone, you follow your own nominations."),
        column.access is Access.DIRECTION and not column.solo and _("For two players or more."),
        column.only_best and _("A box scores only the best that it can ever hold; else 0."),
        column.last and _("It opens once the other columns are full."),
        column.times > 1 and _("Its total counts × {times}.", times=column.times),
    ]
    return " ".join(sentence for sentence in sentences if sentence) or _("In any order.")


def section_rule(rules: Rules, section: Section) -> str:
    if section is Section.LOWER:
        return _("Dice that do not make a box write 0 in it.")
    if section is Section.UPPER:
        return bonus_rule(rules)
    if rules.middle is Middle.ORDERED:
        return middle_rule(rules)
    counts = rules.negative_middle_counts
    return " ".join(
        [middle_rule(rules), _("That can be negative.") if counts else _("It is never below 0.")]
    )


def bonus_rule(rules: Rules) -> str:
    bonus = rules.bonus
    if not bonus.points:
        return _("There is no bonus.")
    rule = _(
        "With {target} or more in the upper boxes, you earn a bonus of {points}.",
        target=bonus.target,
        points=bonus.points,
    )
    if not bonus.par:
        return rule
    par = ngettext(
        "{count} die in each box just reaches it, and keeps you on track.",
        "{count} dice in each box just reach it, and keep you on track.",
        bonus.par,
    )
    return f"{rule} {par}"


def middle_rule(rules: Rules) -> str:
    high, low, *ones = map(box_name, rules.middle_boxes)
    if rules.middle is Middle.ORDERED:
        return _(
            "Both count, but the one written second scores 0 unless {high} is above {low}.",
            high=high,
            low=low,
        )
    term = f"({high} − {low}) × {ones[0]}" if ones else f"{high} − {low}"
    return _("A column earns {term}, once those boxes are written.", term=term)


def later_yams_rule(rules: Rules) -> str:
    if not rules.yams_box:
        return ""
    box, points = box_name(rules.yams_box), rules.later_yams_bonus
    rule = _("Once {box} holds points, five alike earn {points} more.", box=box, points=points)
    if rules.paid_in_upper:
        rule = _(
            "Once {box} holds points, five alike earn {points} more if you write them in their "
            "own upper box.",
            box=box,
            points=points,
        )
    jokers = {
        Joker.FORCED: _(
            "Once {box} is written, five alike are a joker. They must go to their upper box if it "
            "is open; else to any lower box, as if they made it; else to any other box.",
            box=box,
        ),
        Joker.FREE: _(
            "Once {box} is written, five alike may go to any open box. If their own upper box is "
            "written too, they are a joker: any lower box scores as if they made it.",
            box=box,
        ),
    }
    return f"{rule} {jokers[rules.joker]}" if rules.joker in jokers else rule


def turn_rule(rules: Rules) -> str:
    rerolls = ngettext(
        "Hold any of them and reroll the others, up to {count} time.",
        "Hold any of them and reroll the others, up to {count} times.",
        rules.throws - 1,
    )
    sentences = [
        _("Throw {count} dice.", count=rules.dice),
        rules.throws > 1 and rerolls,
        _("After any throw you may write an open box; after the last you must, even for 0."),
        rules.saved_throws
        and _("Throws that you leave unused are saved, and you may add them to any later turn."),
        rules.has_spare_dice
        and _("Five dice count: the game takes the five that suit the box best."),
        rules.last_turn_throws != rules.throws
        and _("Throws in your last turn: {count}.", count=rules.last_turn_throws),
    ]
    return " ".join(sentence for sentence in sentences if sentence)
