import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yams.errors import IllegalMove
from yams.match import Match
from yams.moves import Write
from yams.pad import correct, line_at, lines
from yams.record import Record
from yams.rules import OPTIONS, rules_for
from yams.scorecard import Entry


def pad(rules, *moves, players=("Ana",), **options):
    return Match.of(Record(rules_for(rules, options), players, moves))


def corrected(match, name, points, *, seat=0, to=None, extra=0):
    line = line_at(match, seat, match.game.rules.cells[name])
    return correct(match, {line.moves: Write(to or name, points, extra)})


def test_a_correction_keeps_every_later_entry_and_whose_turn_it_is():
    moves = "write sixes 12", "write sixes 18", "write yams 50"
    match = corrected(pad("yams", *moves, players=("Ana", "Bo")), "sixes", 24, seat=1)
    assert match.record.moves == ("write sixes 12", "write sixes 24", "write yams 50")
    assert (match.game.totals, match.game.seat) == ((62, 24), 1)


def test_the_bonus_follows_a_correction():
    match = pad("yams", "write sixes 24", "write fives 20", "write fours 16")
    assert (match.game.total(0), corrected(match, "sixes", 30).game.total(0)) == (60, 66 + 35)


def test_an_entry_can_move_to_another_box_that_was_open_then():
    match = pad("yamb-classic", "write free/ones 3", "write free/twos 6")
    assert corrected(match, "free/ones", 3, to="down/ones").record.moves[0] == "write down/ones 3"
    with pytest.raises(IllegalMove, match="down/threes is out of order"):
        corrected(match, "free/ones", 3, to="down/threes")


def test_a_correction_to_an_impossible_score_is_refused():
    with pytest.raises(IllegalMove, match="fives cannot hold 12"):
        corrected(pad("yams", "write fives 10"), "fives", 12)


def test_a_correction_that_breaks_a_columns_order_names_the_later_entry():
    match = pad("yamb-classic", "write down/ones 3", "write free/kare 60", "write down/twos 6")
    with pytest.raises(IllegalMove, match="Ana's down/twos in turn 3 illegal: down/twos is out of"):
        corrected(match, "down/ones", 3, to="free/ones")


def test_a_yams_cannot_be_struck_while_a_later_bonus_rests_on_it():
    match = pad("yams", "write yams 50", "write fours 20 +100", later_yams="bonus")
    with pytest.raises(IllegalMove, match="Ana's fours in turn 2 illegal: fours cannot hold 20"):
        corrected(match, "yams", 0)
    assert corrected(corrected(match, "fours", 16), "yams", 0).game.total(0) == 16


def test_a_forgotten_later_yams_bonus_can_be_added():
    moves = "write yams 50", "write fours 12", "write chance 20"
    match = corrected(pad("yams", *moves, later_yams="bonus"), "chance", 20, extra=100)
    assert (match.game.total(0), lines(match)[-1].entry) == (182, Entry(20, 100))


def test_a_correction_that_would_have_directed_the_next_player_names_that_player():
    moves = "write free/kare 60", "write free/ones 2"
    match = pad("yamb-classic", *moves, players=("Ana", "Bo"), directed=True)
    with pytest.raises(IllegalMove, match=r"Bo's free/ones in turn 1 .* directed to directed/kare"):
        corrected(match, "free/kare", 60, to="nominated/kare")


def test_a_turn_tapped_in_as_dice_is_replaced_whole_and_the_dice_on_the_table_stay():
    first = "roll 1 2 3 3 6", "keep 3 3", "roll 3 3 3 1 2", "score threes"
    match = corrected(pad("yams", *first, "roll 6 6 1 2 4").hold(0), "threes", 12)
    assert match.record.moves == ("write threes 12", "roll 6 6 1 2 4")
    assert match.held == {0}


def test_a_correction_that_spoils_the_turn_under_way_says_so():
    match = pad("yamb-classic", "write free/kare 60", "roll 1 1 2 3 4 6", "nominate kare")
    with pytest.raises(IllegalMove, match="Ana's turn 2 illegal: nominated/kare is already"):
        corrected(match, "free/kare", 60, to="nominated/kare")


def test_a_correction_may_not_turn_a_lock_into_a_plain_reroll():
    match = pad("yamb-classic", missed_nomination="lock")
    for _ in range(36):
        cell = next(cell for cell in match.game.turn.cells if cell.column.name != "nominated")
        match = match.play(f"write {cell} {match.game.turn.possible_entries(cell)[0].points}")
    match = match.roll((1, 2, 3, 4, 6, 6)).lock()
    assert lines(match)[-1].cell is None
    assert corrected(match, "up/ones", 2).game.scorecards[0].locked
    with pytest.raises(IllegalMove, match="turn 37 illegal: its reroll would no longer lock"):
        corrected(match, "up/ones", 2, to="nominated/ones")


def test_only_what_was_written_on_a_pad_can_be_corrected():
    with pytest.raises(IllegalMove, match="sixes has not been written"):
        corrected(pad("yams"), "sixes", 6)
    seeded = Match.of(Record("yams", ("Ana",), seed="pips")).roll().play("score sixes")
    with pytest.raises(IllegalMove, match="only a score pad"):
        corrected(seeded, "sixes", 30)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(OPTIONS)), st.randoms(use_true_random=True))
def test_any_correction_changes_that_entry_alone_or_names_a_later_one(rules, rng):
    options = {option.name: rng.choice(option.choices) for option in OPTIONS[rules]}
    match = pad(rules, players=("Ana", "Bo"), **options)

    def any_entry(turn):
        cell = rng.choice(turn.cells)
        return cell, rng.choice(turn.possible_entries(cell))

    for _ in range(min(26, 2 * len(match.game.rules.cells))):
        cell, entry = any_entry(match.game.turn)
        match = match.play(f"write {cell} {entry.points} +{entry.extra}")
    before = [(line.seat, line.cell, line.entry.points) for line in lines(match)]
    for index, line in enumerate(lines(match)):
        cell, entry = any_entry(line.turn)
        try:
            after = correct(match, {line.moves: Write(cell.name, *entry)})
        except IllegalMove as refusal:
            named = refusal.values["cell"]
        else:
            expected = [*before[:index], (line.seat, cell, entry.points), *before[index + 1 :]]
            assert [(new.seat, new.cell, new.entry.points) for new in lines(after)] == expected
            continue
        assert named in [later for _, later, _ in before[index + 1 :]]
