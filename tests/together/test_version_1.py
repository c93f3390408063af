"""Rooms that version 1 stored, with the tests' own keys, are played to their end."""

import asyncio
import json
from pathlib import Path

from tests.together.fakes import Internet
from tests.together.phones import (
    CRYPTO,
    NOW,
    Phone,
    agreed,
    codec_of,
    in_a_loop,
    played_out,
    shared_record,
)
from yams.together import inbox, lobby, rematch, stored, version1
from yams.together.links import read_together_link

SAMPLES = json.loads((Path(__file__).parents[1] / "formats/rooms-1.json").read_bytes())


def opened(name):
    """Each phone's room, once it has been stored again in today's format."""
    return [stored.from_data(stored.to_data(stored.from_data(it))) for it in SAMPLES[name]]


@in_a_loop
async def test_a_game_under_way_is_sent_again_and_goes_on_with_its_own_dice_and_leavers():
    internet = Internet()
    phones = [Phone(room, internet) for room in opened("under way")]
    await asyncio.sleep(2)
    assert [list(phone.room.match.game.totals) for phone in phones] == [SAMPLES["totals"]] * 3
    [record] = {shared_record(room) for room in played_out([phone.room for phone in phones])}
    assert record.seed == "pips"
    assert [len(card.points) for card in record.replay().scorecards] == [13, 0, 13]


def test_a_link_of_moves_is_taken():
    ana = opened("under way")[0]
    events = read_together_link(SAMPLES["moves"]).events
    ana = inbox.taken(ana, *version1.post_in(codec_of(ana), ana, events))
    assert list(ana.match.game.totals) == SAMPLES["totals"]


def test_a_lobby_begins_a_game_that_the_hash_chains_deal():
    ana, bo = agreed(opened("lobby"))
    rooms = agreed([ana.starting(), bo])
    assert rooms[1].lines.is_chained
    assert len({shared_record(room) for room in played_out(rooms)}) == 1


def test_a_rematch_that_a_friend_had_begun_is_the_one_that_is_gone_to():
    ana, bo = agreed(opened("finished"))
    assert (rematch.is_asked(ana), rematch.is_asked(bo)) == (True, False)
    rooms = agreed([rematch.taken_up(CRYPTO, ana, NOW)[1], stored.from_data(SAMPLES["rematch"])])
    assert rooms[0].match.is_own_turn
    assert len({shared_record(room) for room in played_out(rooms)}) == 1


def test_going_on_without_someone_who_never_updates_brings_the_others_their_turns():
    ana, bo, cy = opened("under way")
    ana = inbox.taken(ana, cy.me, cy.post)  # Of the others, only Ana has heard of Cy's turn.
    rooms = agreed([lobby.going_on_without(ana, cy.me), bo])
    assert [list(room.match.game.totals) for room in rooms] == [SAMPLES["totals"]] * 2


def test_a_finished_game_whose_moves_went_out_is_not_sent_again():
    data = SAMPLES["finished"][0]
    [own] = (post for post in data["posts"] if post["author"] == data["me"])
    assert stored.from_data(data | {"filed": 99, "sent": {"post": own}}).is_delivered
    assert not stored.from_data(data | {"filed": 99}).is_delivered


def test_a_link_of_moves_leads_to_the_rematch_that_it_is_for():
    ana, room_id = opened("finished")[0], SAMPLES["rematch"]["room"]
    assert rematch.linked(CRYPTO, ana, room_id, NOW)[1].id == room_id
    assert rematch.linked(CRYPTO, ana, "another", NOW) is None
