"""Every release must open what any earlier one stored. Add samples; never change one."""

import json
from pathlib import Path

from app.storage.saves import Save
from app.storage.store import Store
from tests.app.fakes import Database
from yams.formats.files import read_file
from yams.formats.links import read_link
from yams.history.past import past_games_in
from yams.history.summary import Summary
from yams.match import Match
from yams.together import stored, version1
from yams.together.links import read_together_link

FORMATS = Path(__file__).parent


def text(name):
    return (FORMATS / name).read_text(encoding="utf-8")


def contents(name):
    return read_file((FORMATS / name).read_bytes())


def test_record_1():
    [record] = contents("record-1.json").records
    assert (record.players, record.seed, record.replay().totals) == (("Zoë",), "café & co", (35,))


def test_record_2():
    [record] = contents("record-2.json").records
    game = record.replay()
    assert (record.starters, game.totals, game.absent) == (("Ana", "Bo"), (21, 15, 72, 0), {1})
    assert (game.seat, game.behind(3), record.to_data()["format"]) == (3, 1, 2)


def test_collection_1_with_past_games():
    first, second = past_games_in(contents("collection-1-past.json"))
    assert (str(first.day), first.players, first.rules) == ("2019-08-04", ("Zoë", "Đuro"), None)
    assert (second.totals, second.rules.options, second.revision) == ((904, 1204), {"dice": 5}, 1)


def test_collection_1():
    collection = contents("collection-1.json")
    challenge, pad = collection.records
    assert (challenge.seen, challenge.rivals[0].replay().totals) == (True, (35,))
    assert (pad.seed, pad.rules.options, pad.replay().totals) == (
        None,
        {"later_yams": "bonus"},
        (50, 22),
    )
    assert collection.settings["sound"] is False


def test_journal_1_resumes_with_the_throw_that_was_to_come():
    save = Save.read(text("journal-1.json"))
    match = Match.of(save.record)
    assert (save.revision, match.level, match.held) == (12, "perfect", {1, 2, 3})
    assert match.roll().record.moves[-1] == "roll 6 2 6 6 6 4"


def test_summary_1():
    [record] = contents("record-1.json").records
    assert Summary.from_text(text("summary-1.json")) == Summary.of(Match.of(record))


def test_seen_1():
    store = Store({"yams:seen": text("seen-1.txt")}, Database())
    assert [store.has_seen(seed) for seed in ("café & co", "table", "new")] == [True, True, False]


def test_challenge_1_with_the_game_that_it_answers():
    rivals = read_link(text("challenge-1-reply.txt"), "Cy").rivals
    games = [(*it.players, it.helped, it.replay().total(0)) for it in rivals]
    assert games == [("Bo", False, 28), ("Zoë", True, 35)]


def test_challenge_1():
    rival = read_link(text("challenge-1.txt"), "Bo").rivals[0]
    assert (rival.players, rival.rules.options) == (("Đurđa",), {"dice": 5, "triling": True})
    assert (rival.helped, rival.replay().totals) == (True, (90,))


def test_collection_1_with_replies_edits_and_a_review():
    collection = contents("collection-1-replies.json")
    daily, pad = collection.records
    assert [rival.replay().totals for rival in daily.rivals] == [(34,), (47,)]
    assert (daily.final, daily.finished, collection.mistakes(0)) == (True, "2026-03-15", [120.5])
    assert Match.of(pad).undo().record.moves == ("write fives 10", "write chance 22")


def test_challenge_1_with_its_mark():
    assert read_link(text("challenge-1-marked.txt"), "Ana").rivals[0].replay().totals == (34,)


def test_challenge_1_on_a_sheet_that_has_since_become_a_built_in_game():
    [rival] = read_link(text("challenge-1-yacht.txt"), "Bo").rivals
    assert (rival.to_data()["rules"], rival.replay().totals) == ("yacht", (95,))


def test_sheet_1_in_a_file_a_record_a_summary_and_both_links():
    rules, [record] = contents("sheet-1.json").sheet, contents("record-1-sheet.json").records
    rival = read_link(text("challenge-1-sheet.txt"), "Bo").rivals[0]
    assert (rules.name, rules.boxes[1].label) == ("Chez Mémé", "Deux paires")
    assert record.rules == rival.rules == read_link(text("sheet-link-1.txt"), "Bo").rules == rules
    assert record.replay().totals == rival.replay().totals == (229,)
    assert Summary.from_text(text("summary-1-sheet.json")) == Summary.of(Match.of(record))


def test_room_1_and_its_links_with_what_derives_from_their_key():
    room = stored.from_data(json.loads(text("room-1.json")))
    assert (room.id, room.names, room.seat) == ("6f50b849f97ce0d7", ("Zoë", "Đurđa"), 1)
    assert (room.match.record.moves, room.match.held) == (("roll 2 6 5 6 3 3",), {1})
    assert read_together_link(text("invitation-1.txt")) == room.invitation
    assert read_together_link(text("moves-1.txt")).room_id == room.id
    assert version1.rematch(room, room.started).id == "6f2a4efe46e8f5ef"


def test_room_2_and_its_links_with_the_dice_that_its_chains_deal():
    room = stored.from_data(json.loads(text("room-2.json")))
    assert (room.names, room.seat) == (("Anastasia", "Maximilian"), 1)
    assert (room.match.record.moves[0], room.match.game.totals) == ("roll 3 2 4 1 5", (15, 3))
    assert read_together_link(text("invitation-2.txt")) == room.invitation
    assert read_together_link(text("moves-2.txt")).room_id == room.id
