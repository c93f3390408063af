import pytest

from tests.cases import CASES, positions
from tests.positions import after, fill
from yams import Game, IllegalMove
from yams.errors import BadSetup


@pytest.mark.parametrize("case", CASES)
def test_a_whole_game_ends_on_its_totals_and_refuses_what_it_should(case):
    games = positions(case)
    assert (games[-1].over, list(games[-1].totals)) == (True, case["totals"])
    for count, moves in case["refused"].items():
        for move in moves:
            with pytest.raises(IllegalMove):
                games[int(count)].play(move)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["score chance"], "must be thrown first"),
        (["roll 1 2 3 4 0"], "1 to 6, not '0'"),
        (["roll 1 2 3 4 7"], "1 to 6, not '7'"),
        (["roll 1 2 3 4"], "all 5 dice, not 4"),
        (["roll 1 2 3 4 5", "roll 1 2 3 4 5"], "which dice to keep"),
        (["roll 1 2 3 4 5", "keep 6"], "6 cannot be kept"),
        (["roll 1 2 3 4 5", "keep 1 2 3 4 5"], "at least one die"),
        (["roll 1 2 3 4 5", "keep 1 2", "roll 1 3 3 3 3"], "must contain the kept dice, 1 2"),
        (["roll 1 2 3 4 5", "keep", "score chance"], "must be thrown first"),
        (["roll 1 1 1 1 2", "keep"] * 3, "no throw is left"),
        (["roll 1 2 3 4 5", "score ones"] * 2, "ones is already written"),
        (["roll 1 2 3 4 5", "nominate ones"], "nothing is nominated"),
        (["roll 1 2 3 4 5", "score kare"], "no cell 'kare'"),
        (["write twos 7"], "twos cannot hold 7"),
        (["dance"], "is not a move"),
    ],
)
def test_an_illegal_move_says_why(moves, why):
    game = after(Game.new("yams"), *moves[:-1])
    with pytest.raises(IllegalMove, match=why):
        game.play(moves[-1])


@pytest.mark.parametrize(
    ("rules", "players", "options", "why"),
    [
        ("poker", ["A"], {}, "no game called 'poker'"),
        ("yams", [], {}, "1 to 8 players, not 0"),
        ("yams", list("ABCDEFGHI"), {}, "1 to 8 players, not 9"),
        ("yams", "Ana", {}, "list of names"),
        ("yams", ["A"], {"dice": 6}, "no house rule 'dice'"),
        ("yamb-classic", ["A"], {"dice": 7}, "cannot be 7"),
        ("yamb-classic", ["A"], {"triling": 1}, "cannot be 1"),
        ("yamb-classic", ["A"], {"directed": True}, "2 to 8 players, not 1"),
    ],
)
def test_a_game_that_cannot_be_played_says_why(rules, players, options, why):
    with pytest.raises(BadSetup, match=why):
        Game.new(rules, players, options)


def test_dice_kept_earlier_may_be_released():
    game = after(Game.new(), "roll 6 6 1 2 3", "keep 6 6", "roll 6 6 2 3 4", "keep 2 3 4")
    assert game.play("roll 2 3 4 5 1").play("score large_straight").total(0) == 40


@pytest.mark.parametrize(("ones", "total"), [(2, 62), (3, 63 + 35)])
def test_the_yams_bonus_comes_at_63(ones, total):
    writes = ["write sixes 24", "write fives 20", "write fours 16", f"write ones {ones}"]
    assert after(Game.new(), *writes).total(0) == total


def test_the_middle_counts_once_its_three_boxes_are_written_and_may_be_negative():
    game = after(Game.new("yamb-classic"), "write free/maximum 10", "write free/minimum 14")
    assert (game.total(0), game.play("write free/ones 3").total(0)) == (0, 3 - 4 * 3)


def test_equal_totals_share_a_place():
    writes = "write chance 20", "write chance 9", "write chance 20"
    assert after(Game.new("yams", list("ABC")), *writes).places == (1, 3, 1)


def test_the_passes_of_professional_yamb_go_down_free_up_nominated():
    due = [[cell.name for cell in fill(Game.new("yamb"), n).turn.cells] for n in (0, 11, 24, 35)]
    assert due == [["down/ones"], ["down/yamb"], ["up/yamb"], ["up/ones"]]
    with pytest.raises(IllegalMove, match="the free column must be finished first"):
        fill(Game.new("yamb"), 12).play("write up/yamb 0")


def test_a_nomination_binds():
    game = after(fill(Game.new("yamb"), 36), "roll 6 6 6 1 2 3", "nominate kare")
    with pytest.raises(IllegalMove, match="nominated/kare was nominated"):
        game.play("score nominated/sixes")
    missed = after(game, "keep 6 6 6", "roll 6 6 6 1 2 3", "score nominated/kare")
    assert missed.total(0) == game.total(0)


def test_a_missed_nomination_locks_that_sheet_and_the_other_player_plays_on():
    before = fill(Game.new("yamb", ["Ana", "Bo"]), 72)
    game = after(before, "roll 6 6 6 1 2 3", "keep 6 6 6")
    assert (game.scorecards[0].locked, game.seat, game.over) == (True, 1, False)
    assert (fill(game, 11).seat, fill(game, 11).over) == (1, False)
    assert (fill(game, 12).over, fill(game, 12).total(0)) == (True, before.total(0))


def test_in_classic_yamb_a_nominated_box_closes_after_the_first_throw():
    game = after(Game.new("yamb-classic"), "roll 1 2 3 4 6 6", "keep 6 6", "roll 6 6 6 6 1 2")
    assert game.play("score free/kare").total(0) == 64
    with pytest.raises(IllegalMove, match="only after the first throw"):
        game.play("score nominated/kare")


def test_a_player_who_leaves_keeps_their_points_and_has_no_more_turns():
    game = Game.new("yams", ["Ana", "Bo"]).play("write chance 20").play("write ones 3")
    game = game.play("roll 1 2 3 4 5").play(" Leave ").play("write twos 2")
    assert (game.totals, game.scorecards[0].locked, game.seat) == ((20, 5), True, 1)
    with pytest.raises(IllegalMove, match="several players"):
        Game.new("yams").play("leave")
