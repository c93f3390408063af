"""Every position and every move, on any sheet, comes back from its text."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from tests.positions import TEN, played, seeded
from tests.rules.sheets import sheets, sheets_with_later_yams
from yams import BadSheet, Game, Position, Record, Rules, read_file
from yams.formats.files import write_record
from yams.moves import Keep, Leave, Roll, Write, parse_move
from yams.rules import GAMES
from yams.turn import Reroll

SETUPS = [
    *({"rules": name} for name in GAMES if name != "yamb-long"),
    pytest.param({"rules": "yamb-long"}, marks=pytest.mark.long),
    {"rules": "yams", "options": {"later_yams": "bonus"}},
    {"rules": "yamb-classic", "options": {"hand": True, "directed": True}},
    {"rules": TEN},
]
SCRAPS = [*"+=&%,;/!?#-_ 4Σİß", "%20", "&amp;", "held", "kept=", "position=", "👩‍🔬"]
LETTERS = st.characters(exclude_categories=["C", "Z"])
NAMES = st.lists(st.sampled_from(SCRAPS) | LETTERS, min_size=1, max_size=4).map("".join)


@st.composite
def new_games(draw):
    sheet = draw(sheets(boxes=5, columns=3) | sheets_with_later_yams(boxes=6))
    sheet["missed_nomination"] = draw(st.sampled_from(["refuse", "lock"]))
    parts = [*sheet["boxes"], *sheet["columns"]]
    names = draw(st.lists(NAMES, min_size=len(parts), max_size=len(parts), unique=True))
    for part, name in zip(parts, names, strict=True):
        part["name"] = name
    try:
        rules = Rules.from_dict(sheet)
    except BadSheet:  # A name is blank, or two are spelled alike.
        reject()
    return Game.new(rules, draw(st.lists(NAMES, min_size=rules.min_players, max_size=3)))


def any_move(game, chance):
    """A legal move. Points without dice, five alike, locks and leaving all come up often."""
    turn = game.turn
    if game.players[1:] and chance.random() < 0.01:
        return Leave()
    if not turn.dice and chance.random() < 0.2:
        cell = chance.choice(turn.cells)
        return Write(cell.name, *chance.choice(turn.possible_entries(cell)))
    if turn.awaits_roll:
        kept, faces = turn.kept or (), chance.sample(range(1, 7), chance.choice([1, 6, 6]))
        return Roll((*kept, *chance.choices(faces, k=game.rules.dice - len(kept))))
    if turn.reroll is Reroll.LOCKS and chance.random() < 0.1:
        return Keep(())
    moves = game.legal_moves()
    verb = chance.choice(sorted({move.split()[0] for move in moves}))
    return parse_move(chance.choice([move for move in moves if move.startswith(verb)]))


def assert_comes_back(game):
    position = Position.of(game)
    assert Position.parse(position.link("https://example.org/")) == position
    again = Position.parse(str(position)).game(game.players)
    assert (again.scorecards, again.over, again.places) == (game.scorecards, game.over, game.places)
    if not game.rules.all_thrown_matters:
        game = replace(game, turn=replace(game.turn, all_thrown=True))
    assert game.over or again == game


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(game=new_games(), seed=st.integers())
def test_any_game_comes_back_from_its_lines_its_links_and_its_record(game, seed):
    chance, moves = random.Random(seed), []
    while not game.over:
        moves.append(move := any_move(game, chance))
        assert parse_move(str(move)) == move
        assert_comes_back(game := game.play(move))
    record = Record(game.rules, game.players, moves=tuple(map(str, moves)))
    assert (
        read_file(write_record(record).encode()).records[0].replay().scorecards == game.scorecards
    )


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_positions_of_a_full_size_game_come_back(setup):
    positions = played(players=["Ana", "Bo"], **setup).positions
    for game in [*positions[:: len(positions) // 25], positions[-1]]:
        assert_comes_back(game)


def test_a_locked_sheet_comes_back():
    assert_comes_back(seeded("yamb-locked")[0].replay())


def test_a_sheet_with_the_longest_names_comes_back():
    chance = random.Random(0)

    def names():
        ideographs = (chr(chance.randrange(0x20000, 0x2A000)) for _ in range(200))
        text = "".join(ideographs)
        return {"name": text[:100], "label": text[100:]}

    boxes = [names() | {"ways": [{"plus": 1}]} for _ in range(24)]
    rules = Rules.from_dict({"boxes": boxes, "columns": [names() for _ in range(12)]})
    assert_comes_back(Game.new(rules, list("ABCDEFGH")))
