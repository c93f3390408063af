"""A position as a line of text, as people type it and get it wrong."""

import pytest

from tests.positions import after
from yams import BadPosition, Game, Position, Refusal, Rules

LINE = "yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2"
EMPTY = "-,-,-,-,-,-,-,-,-,-,-,-,-"
YAMB = "/".join(["-,-,-,-,-,-,-,-,-,-,-,-"] * 4)
CLASSIC = Game.new("yamb-classic", ["Ana", "Bo"], {"triling": True, "directed": True})
ONES, LATE = {"name": "ones", "face": 1}, {"name": "late", "ways": [{"plus": [10, 5]}]}


def nominating(name):
    """A game in which the box `name` is nominated, and a die is kept."""
    sheet = {"boxes": [ONES | {"name": name}], "columns": [{"name": "n", "access": "nominated"}]}
    game = Game.new(Rules.from_dict(sheet))
    return after(game, "roll 1 2 3 4 5", f"nominate {name}", "keep 1")


@pytest.mark.parametrize(
    "typed",
    [
        f"  {LINE}\r\n",
        LINE.replace(",", ", ").replace("yams", "Yams"),
        LINE.replace("-", "–").replace(" ", "\u00a0"),
        LINE.replace("14456", "1,4,4,5,6"),
        LINE.replace("14456", "1 4 4 5 6"),
        LINE.replace("14456", "1, 4, 4, 5, 6"),
        LINE.replace("14456", "1,4,4,5,6").replace(" ", ",").replace(",", ", "),
        LINE.replace(" ", ", ").upper(),
        f"\ufeff{LINE}\u200e",
        f"What would you play? {Position.parse(LINE).link('https://example.org/')}",
        Position.parse(LINE).link("https://example.org/").replace("18,", "1\r\n 8,"),
        f"https://example.org/?position={LINE}#top",
        Position.parse(LINE).link("https://example.org/yams/"),
        "https://example.org/?utm=1&amp;position=" + LINE.replace(" ", "+"),
    ],
)
def test_a_line_is_read_as_people_type_and_paste_it(typed):
    assert str(Position.parse(typed)) == LINE


def test_dice_that_stand_apart_without_a_throw_are_the_first():
    assert Position.parse(f"yams {EMPTY} 1 4 4 5 2") == Position.parse(f"yams {EMPTY} 14452 1")


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.title,
        lambda line: line.replace(" ", ", "),
        lambda line: line.replace(",", ", ").replace("=", " = ").replace(";", " ; "),
        lambda line: line.replace("123466", "1 2 3 4 6 6").replace("=66", "=6, 6"),
    ],
)
def test_so_are_house_rules_and_notes(retype):
    position = Position.of(after(CLASSIC, "roll 1 2 3 4 6 6", "nominate kare", "keep 6 6"))
    assert Position.parse(retype(str(position))) == position


@pytest.mark.parametrize(
    "name",
    ["4+", "sum=21", "50%25", "a&b", "a,", "held", "kept=6", "?position=", "Straße 2", "👩‍🔬"],
)
def test_a_nominated_box_may_have_any_name(name):
    position = Position.of(nominating(name))
    rules, _, rest = str(position).partition(" nominated=")
    typed = f"{rules.replace('sheet:', 'Sheet: ')} Nominated = {name.upper()} Kept = 1"
    for text in (str(position), position.link("https://example.org/"), typed):
        assert Position.parse(text) == position
    assert rest == f"{position.rules.boxes[0].name} kept=1"


def test_a_last_turn_of_fewer_throws_must_have_written_one_of_the_boxes():
    rules = Rules.from_dict({"last_turn_throws": 1, "boxes": [LATE, LATE | {"name": "later"}]})
    sheet = str(Position.of(Game.new(rules))).split()[0]
    assert [Position.parse(f"{sheet} {it}").game().totals for it in ("5,10", "10,5")] == [(15,)] * 2
    with pytest.raises(BadPosition, match="later cannot hold 5"):
        Position.parse(f"{sheet} 5,5").game()


def test_a_zero_may_have_been_written_before_five_alike_became_a_joker():
    five = {"name": "five", "ways": [{"alike": [5], "plus": 50}]}
    mixed = {"name": "mixed", "ways": [{"alike": [1, 1], "plus": 7}]}
    rules = Rules.from_dict({"boxes": [five, mixed], "later_yams": {"points": 100}})
    game = after(Game.new(rules), "write mixed 0", "write five 50")
    assert Position.parse(str(Position.of(game))).game().totals == (50,)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "is not a position; one reads like yams 3,6"),
        (f"chess {EMPTY}", "no game called 'chess'"),
        ("yams 3,6", "boxes in a column: 13, not 2"),
        (f"yams {EMPTY}/{EMPTY}", "columns on this sheet: 1, not 2"),
        (LINE.replace("9", "10"), "threes cannot hold 10"),
        (LINE.replace("9", "x"), "'x' is not a number"),
        (LINE.replace("14456", "14457"), "a die shows 1 to 6, not '7'"),
        (LINE.replace("14456", "1445"), "all 5 dice, not 4"),
        (LINE.replace("22", "22,5"), "boxes in a column: 13, not 14"),
        (f"yams {EMPTY}, -", "boxes in a column: 13, not 14"),
        (LINE.replace("6 2", "6 4"), "this turn has no throw 4"),
        (f"yams {EMPTY} - 2", "dice and their throw are given together"),
        (f"{LINE} nominated=yams", "nothing is nominated in this game"),
        (f"{LINE} kept=22", "cannot be kept"),
        (f"{LINE} quickly", "'quickly' is not a part of a position"),
        (f"{LINE} held quickly", "'held quickly' is not a part of a position"),
        (f"yams {EMPTY};3{EMPTY[1:]}", "they cannot have written 0, 1 boxes"),
        (f"yams {EMPTY}+100", "cannot have 100 for later Yams"),
        (f"yams {EMPTY}!", "cannot be locked"),
        (f"yams {EMPTY.replace('-', '0')[:-1]}5 12345", "the game is over"),
        (f"yamb -,4{YAMB[3:]}", "down/twos is out of order"),
        (f"yamb {YAMB[:-1]}0", "column must be finished first"),
    ],
)
def test_an_impossible_position_is_refused_saying_why(line, reason):
    with pytest.raises(Refusal, match=reason):
        Position.parse(line).game()


def test_each_sheet_needs_a_name():
    with pytest.raises(BadPosition, match="a name for each sheet"):
        Position.parse(LINE).game(["Ana", "Bo"])
