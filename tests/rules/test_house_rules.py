import pytest

from tests.positions import after, fill
from yams import Game, IllegalMove


def classic(players=("Ana",), **options):
    return Game.new("yamb-classic", players, options)


def offers(game):
    return {cell.name: tuple(entry) for cell, entry in game.turn.entries.items()}


def due(game, column):
    return [cell.box.name for cell in game.turn.cells if cell.column.name == column]


def later_yams(*writes):
    return after(Game.new("yams", options={"later_yams": "bonus"}), *writes, "roll 4 4 4 4 4")


def test_a_later_yams_is_nothing_special_in_the_plain_game():
    game = after(Game.new(), "write yams 50", "roll 4 4 4 4 4")
    assert (offers(game)["full_house"], offers(game)["fours"]) == ((0, 0), (20, 0))


def test_a_joker_must_go_to_its_upper_box_and_earns_100_only_after_a_50():
    assert offers(later_yams("write yams 50")) == {"fours": (20, 100)}
    assert offers(later_yams("write yams 0")) == {"fours": (20, 0)}
    with pytest.raises(IllegalMove, match="must go to fours"):
        later_yams("write yams 50").play("score chance")


def test_a_joker_goes_next_to_any_lower_box_as_if_made_and_last_to_an_upper_one_as_0():
    lower = {"three_of_a_kind": 20, "four_of_a_kind": 20, "full_house": 25, "chance": 20}
    lower |= {"small_straight": 30, "large_straight": 40}
    writes = ["write yams 50", "write fours 4"]
    assert offers(later_yams(*writes)) == {box: (points, 100) for box, points in lower.items()}
    writes += [f"write {box} {points}" for box, points in lower.items()]
    upper = ["ones", "twos", "threes", "fives", "sixes"]
    assert offers(later_yams(*writes)) == dict.fromkeys(upper, (0, 100))


@pytest.mark.parametrize(
    ("rules", "options", "locks"),
    [
        ("yamb", {}, True),
        ("yamb", {"missed_nomination": "refuse"}, False),
        ("yamb-classic", {}, False),
        ("yamb-classic", {"missed_nomination": "lock"}, True),
    ],
)
def test_a_missed_nomination_locks_or_is_refused(rules, options, locks):
    game = fill(Game.new(rules, options=options), 36).play("roll 1 2 3 4 6 6")
    if locks:
        assert game.play("keep 6 6").scorecards[0].locked
    else:
        with pytest.raises(IllegalMove, match="nominate a box first"):
            game.play("keep 6 6")


def test_with_only_hand_left_a_reroll_is_refused_even_where_a_missed_nomination_locks():
    game = fill(classic(hand=True, missed_nomination="lock"), 48).play("roll 1 2 3 4 6 6")
    with pytest.raises(IllegalMove, match="no box to write"):
        game.play("keep 6 6")


def test_a_negative_middle_can_count_as_0():
    writes = "write free/maximum 10", "write free/minimum 14", "write free/ones 3"
    assert after(classic(negative_middle="zero"), *writes).total(0) == 3


def test_only_the_last_turn_has_five_throws():
    games = [fill(classic(last_turn_throws=5), turns) for turns in (46, 47)]
    assert [game.turn.throws for game in games] == [3, 5]


def test_triling_comes_after_kenta():
    names = [box.name for box in classic(triling=True).rules.boxes]
    assert names[-5:] == ["kenta", "triling", "full", "kare", "yamb"]


def test_outward_and_inward_are_filled_from_two_ends():
    game = classic(outward=True, inward=True)
    assert (due(game, "outward"), due(game, "inward")) == (["maximum", "minimum"], ["ones", "yamb"])
    game = after(game, "write outward/maximum 20", "write inward/yamb 0")
    assert (due(game, "outward"), due(game, "inward")) == (["sixes", "minimum"], ["ones", "kare"])


def test_a_nominated_box_directs_the_next_player_to_it_and_nothing_else():
    game = classic(["Ana", "Bo"], directed=True)
    assert due(game, "directed") == []
    game = game.play("write nominated/kare 64")
    assert [cell.name for cell in game.turn.cells] == ["directed/kare"]
    assert due(game.play("write directed/kare 0"), "directed") == []


def test_directed_opens_once_the_previous_nominated_column_is_full():
    game = classic(["Ana", "Bo"], directed=True)
    for box in game.rules.boxes:
        points = 20 if box.section == "middle" else 0
        game = after(game, f"write nominated/{box.name} {points}")
        game = after(game, f"write directed/{box.name} {points}")
    assert due(game, "directed") == []
    game = after(game, "write free/ones 1", "write nominated/ones 1", "write directed/ones 1")
    assert game.scorecards[0].points[game.rules.cells["directed/ones"]] == 1
