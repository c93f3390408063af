"""No seat chooses the dice, and none can work out those of a later turn."""

import json
from collections import Counter
from dataclasses import replace

from tests.together.phones import (
    codec_of,
    guest_of,
    heard,
    hosted,
    played_out,
    started,
    told,
    turn_played,
)
from yams.dice import throw_dice
from yams.match import ThrowDice
from yams.moves import parse_move
from yams.together import stored
from yams.together.chain import first_link_of, last_link_of
from yams.together.lines import seed_of


def knows(room, link):
    return link in json.dumps(stored.to_data(room))


def test_a_turn_is_dealt_by_a_link_of_its_player_and_one_that_ends_the_turn_before():
    ana, bo = started()
    own, other = bo.chain[first_link_of(1)], ana.chain[last_link_of(1)]
    ana = ana.playing(ThrowDice())
    assert not knows(told(bo, ana), other)
    ana = ana.playing(parse_move("score chance"))
    bo = told(bo, ana)
    assert (knows(bo, other), knows(told(ana, bo), own)) == (True, False)
    bo = bo.playing(ThrowDice())
    dealt = throw_dice(f"{own}:{other}", seat=1, turn=1, throw=1, count=5)
    assert bo.match.game.turn.dice == told(ana, bo).match.game.turn.dice == dealt


def test_no_move_changes_the_next_players_dice():
    ana, bo = started()
    ana = ana.playing(ThrowDice())
    endings = [ana.playing(parse_move(f"score {box}")) for box in ("ones", "chance")]
    endings.append(turn_played(ana.playing(ThrowDice())))
    assert len({told(bo, it).playing(ThrowDice()).match.game.turn.dice for it in endings}) == 1


def test_a_step_with_a_link_of_another_chain_or_without_its_link_is_not_played():
    ana, bo = started()
    played = turn_played(ana).post
    for link in (bo.chain[last_link_of(1)], ana.chain[first_link_of(1)], ""):
        assert heard(bo, codec_of(ana).sealed(replace(played, link=link), 0)) is bo


def test_the_seed_has_a_part_from_every_seat_and_the_host_cannot_pick_its_own():
    host = hosted()
    bo, cy = guest_of(host, "Bo"), guest_of(host, "Cy")
    ana = told(host, bo).starting()
    assert seed_of(ana.setup) != seed_of(told(host, cy).starting().setup)
    other = hosted().chain
    picked = [
        {"opening": other[1]},
        {"opening": other[1], "ends": (other[0], bo.post.end)},
        {"ends": (ana.post.end, other[0])},
        {"ends": ()},
    ]
    for fields in picked:
        post = replace(ana.post, setup=replace(ana.setup, **fields))
        assert not heard(bo, codec_of(ana).sealed(post, 0)).has_begun
    assert told(bo, ana).has_begun


def test_every_face_comes_about_as_often():
    games = (played_out(started(seats=4))[0].match for _ in range(5))
    turns = [game.turn for match in games for game in match.positions]
    firsts = {(id(turn.scorecard), turn.dice) for turn in turns if turn.throw == 1}
    counts = Counter(face for _, dice in firsts for face in dice)
    expected = counts.total() / 6
    assert (
        sum((counts[face] - expected) ** 2 / expected for face in range(1, 7)) < 20.5
    )  # p = 0.001
