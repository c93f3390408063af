"""The score pad's panel: what it says of each player."""

from tests.positions import on_pad
from yams.pad import step_out

NAMES = ("Ana", "Bo", "Cy")


def texts(tab, selector):
    return [it.get_text() for it in tab.all(selector)]


def test_the_heads_say_whose_turn_it_is_who_is_behind_and_who_has_left(browser):
    tab = browser.open(match=step_out(on_pad("yams", (*NAMES, "Di")), 1))
    assert texts(tab, "thead [role=row] [aria-current] .player-name") == ["Ana"]
    statuses = [it.select("span") for it in tab.all("thead [role=row] .status")]
    said = [spans[-1].get_text() if spans else "" for spans in statuses]
    assert said == ["1 box behind", "left", "1 box behind", ""]


def test_each_player_has_a_bonus_counter(browser):
    tab = browser.open(match=on_pad("yams", NAMES, rounds_left=11))
    assert texts(tab, ".bonus td") == ["48 to go", "51 to go", "45 to go"]
    assert texts(tab, ".paced td") == ["15, +6 ahead", "12, +3 ahead", "18"]


def test_every_column_of_every_player_is_drawn_and_the_hooks_name_the_one_in_turn(browser):
    match = on_pad("yamb-classic", NAMES)
    tab, game = browser.open(match=match), match.game
    assert len(tab.all(".cell")) == 3 * len(game.rules.cells)
    assert texts(tab, "tfoot tr:last-child td") == list(map(str, game.totals))
    assert sorted(it["data-cell"] for it in tab.all("[data-cell]")) == sorted(game.rules.cells)
    assert tab.one("[data-total]")["data-total"] == str(game.total(game.seat))
    assert len(tab.all('[data-action="pick-score"]')) == sum(
        len(game.turn_of(seat).cells) for seat in range(3)
    )
