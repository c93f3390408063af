"""Links that deal dice, and challenges."""

import pytest

from tests.positions import played
from yams.errors import BadRecord, NewerFormat
from yams.formats.links import can_challenge, challenge_link, read_link
from yams.match import Match
from yams.record import Record

PAGE = "https://example.org/yams/"
GAME = played(seed="café & co")
LINK = challenge_link(PAGE, GAME, "Zoë")


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("yams", {}),
        ("yams", {"later_yams": "bonus"}),
        ("yamb", {}),
        ("yamb-classic", {"triling": True, "hand": True, "outward": True, "inward": True}),
    ],
)
def test_a_challenge_deals_the_same_dice_and_carries_the_whole_game(rules, options):
    match = played(rules, options=options, helped=True)
    offer = read_link(link := challenge_link(PAGE, match, "Zoë"), "Bo")
    assert (offer.players, offer.moves, offer.rules.options) == (("Bo",), (), options)
    assert Match.of(offer).roll().record.moves == match.record.moves[:1]
    assert (offer.rivals[0].players, offer.rivals[0].helped) == (("Zoë",), True)
    assert offer.rivals[0].replay().scorecards == match.game.scorecards
    assert len(link) < 1000


def test_a_table_of_several_challenges_with_its_first_seat():
    match = played(players=["Ana", "Bo", "Cy"])
    rival = read_link(challenge_link(PAGE, match, "Ana"), "Di").rivals[0]
    assert rival.replay().scorecards == match.game.scorecards[:1]


@pytest.mark.parametrize("options", [{}, {"later_yams": "bonus"}])
def test_a_reply_carries_the_games_that_it_answers(options):
    ana = played(players=["Ana"], style=1, options=options, helped=True).record
    cy = played(players=["Cy"], style=2, options=options).record
    unfinished = played(moves=3, options=options).record
    match = Match.of(played(options=options).record.with_rivals(ana, unfinished, cy))
    rivals = read_link(challenge_link(PAGE, match, "Bo"), "Di").rivals
    assert [(*it.players, it.helped) for it in rivals] == [
        ("Bo", False),
        ("Ana", True),
        ("Cy", False),
    ]
    assert [it.replay().scorecards for it in rivals[1:]] == [
        it.replay().scorecards for it in (ana, cy)
    ]


def test_a_reply_to_a_crowd_carries_as_many_as_a_link_holds(monkeypatch):
    monkeypatch.setattr("yams.formats.links.MAX_LENGTH", 600)
    crowd = [played(players=[name]).record for name in "ABCDEFGH"]
    match = Match.of(played().record.with_rivals(*crowd))
    answered = read_link(challenge_link(PAGE, match, "Bo"), "Di").rivals[1:]
    assert 0 < len(answered) < len(crowd)


def test_a_locked_sheet_travels_too():
    match = played("yamb", until=lambda game: game.turn.nominations).lock()
    assert (
        read_link(challenge_link(PAGE, match, "Ana"), "Bo").rivals[0].replay().scorecards[0].locked
    )


def test_only_a_persons_finished_game_on_its_seeds_dice_can_challenge():
    assert can_challenge(GAME)
    assert not can_challenge(played(moves=5))
    assert not can_challenge(GAME.noting(seed=None))
    assert not can_challenge(GAME.noting(seed="other dice"))
    assert not can_challenge(played(players=["Cy", "Ana"], levels=("perfect", None)))
    assert not can_challenge(played("yamb-classic", "AB", options={"directed": True}))


@pytest.mark.parametrize(
    "sent",
    [
        f"{LINK[:70]}\r\n {LINK[70:]}",
        LINK.replace("&seed", "&amp;seed"),
        LINK.replace("#", "&fbclid=abc#"),
        LINK.replace("+", "%20"),
        f"{LINK}).",
    ],
)
def test_a_link_outlives_what_mail_and_chat_do_to_it(sent):
    assert read_link(sent, "Bo") == read_link(LINK, "Bo")


def test_another_apps_fragment_is_no_challenge():
    assert read_link(f"{PAGE}?seed=a#_=_", "Bo") == Record("yams", ("Bo",), seed="a")


def test_a_link_cut_anywhere_in_its_challenge_is_said_to_be():
    for end in range(LINK.index("#") + 2, len(LINK)):
        with pytest.raises(BadRecord, match="cut off"):
            read_link(LINK[:end], "Bo")


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (LINK.replace("caf", "cav"), "changed on its way"),
        (LINK.replace("1.eyJ", "1.eyj"), "changed on its way"),
        (LINK.replace("seed=", "sed="), "it has no seed"),
        (LINK + "x" * 20_000, "longer than 20000"),
    ],
    ids=["seed", "game", "no seed", "length"],
)
def test_a_mangled_link_names_its_cause(link, reason):
    with pytest.raises(BadRecord, match=reason):
        read_link(link, "Bo")


def test_a_newer_link_asks_for_an_update():
    with pytest.raises(NewerFormat, match="update Yams"):
        read_link(f"{PAGE}?seed=a#challenge=2.anything", "Bo")
