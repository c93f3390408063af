"""A position as a line of text, and a game as a printed sheet."""

import pytest

from tests.positions import TEN, played, seeded
from yams import BadPosition, Game, Position, Refusal
from yams.rules import GAMES

LINE = "yams 3,6,9,-,-,18,-,0,25,30,-,-,22 14456 2"
EMPTY = "-,-,-,-,-,-,-,-,-,-,-,-,-"
YAMB = "/".join(["-,-,-,-,-,-,-,-,-,-,-,-"] * 4)
SETUPS = [
    *({"rules": name} for name in GAMES),
    {"rules": "yams", "options": {"later_yams": "bonus"}},
    {"rules": "yamb-classic", "options": {"hand": True, "directed": True}},
    {"rules": "Ten", "sheet": TEN},
]


def assert_comes_back(game):
    again = Position.parse(str(Position.of(game))).game(game.players)
    assert (again.totals, again.turn.dice, again.over) == (game.totals, game.turn.dice, game.over)
    assert game.over or (again.seat, again.legal_moves()) == (game.seat, game.legal_moves())


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_positions_of_a_game_come_back_from_their_lines(setup):
    positions = played(players=["Ana", "Bo"], **setup).positions
    for game in [*positions[:: len(positions) // 25], positions[-1]]:
        assert_comes_back(game)


def test_a_locked_sheet_comes_back():
    assert_comes_back(seeded("yamb-locked")[0].replay())


@pytest.mark.parametrize(
    "typed",
    [
        f"  {LINE}\r\n",
        LINE.replace(",", ", ").replace("yams", "Yams"),
        LINE.replace("-", "–").replace(" ", "\u00a0"),
        LINE.replace("14456", "1,4,4,5,6"),
        Position.parse(LINE).link("https://example.org/yams/"),
        "https://example.org/?utm=1&amp;position=" + LINE.replace(" ", "+"),
    ],
)
def test_a_line_is_read_as_people_type_and_paste_it(typed):
    assert str(Position.parse(typed)) == LINE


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
        (LINE.replace("6 2", "6 4"), "this turn has no throw 4"),
        (f"yams {EMPTY} - 2", "dice and their throw are given together"),
        (f"{LINE} nominated=yams", "nothing is nominated in this game"),
        (f"{LINE} kept=22", "cannot be kept"),
        (f"{LINE} quickly", "'quickly' is not a part of a position"),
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


def test_a_notebook_draws_the_sheet_with_names_as_text():
    html = Game.new("yams", ["<b>Ana</b>"]).play("write sixes 18")._repr_html_()
    assert "<tr><th>sixes</th><td>18</td></tr>" in html
    assert ("&lt;b&gt;Ana" in html, "<b>Ana" in html) == (True, False)
