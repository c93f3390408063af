"""The scenes that layout tests look at: every screen, and the table in every shape."""

import functools
from datetime import date

from app.core.actions import Crashed, VisibilityChanged
from app.features.history.actions import ShowReply
from app.features.names.actions import AskForName
from app.features.notebook.actions import PreviewSpreadsheet
from app.features.updates.actions import UpdateReady
from app.storage.archive import record_text
from app.storage.database import RECORDS
from e2e.drawing import draw
from e2e.playing import to
from e2e.tours import SPREADSHEET, TOURS
from tests import positions
from tests.app import friends
from tests.app.fakes import ADDRESS, File
from tests.app.family import FAMILY, keep, past, two_years
from tests.app.guided import follow_tips, tip
from yams.coach import valuation_for
from yams.formats.links import challenge_link
from yams.match import Match
from yams.pad import join, step_out
from yams.record import Record
from yams.rules import GAMES
from yams.together.relays import DEFAULT_RELAYS

NAMES = ("Alexandra", "Maximilian", "Christophe", "Željko", "Ana", "Charlotte", "Bo", "Dominik")
LONG_NAME = "Marie-Antoinette de Lorraine"
LONG_ENOUGH = 60  # Seconds on the fake clock, for the coach to finish any work.

played = functools.cache(positions.played)
on_pad = functools.cache(positions.on_pad)


@functools.cache
def scenes(language):
    """The HTML of each scene, by its name."""
    return draw(PARTS, language)


def _press(tab, *selectors):
    """Press the last match of each, or only see that it is there if it is no control."""
    for selector in selectors:
        assert tab.all(selector), f"{selector} is not drawn"
        control = tab.all(selector)[-1]
        if control.has_attr("data-action"):
            tab.click(control["data-action"], control.get("data-arg"), wait=LONG_ENOUGH)
    return tab


def _close_all(tab):
    while tab.screens:
        tab.click("close")


def _both_folds(name, tab):
    for _ in range(2):
        yield f"{name}, {'unfolded' if tab.is_unfolded else 'folded'}", tab
        tab.click("fold")


def _screens(open_tab):
    for game, (match, tour) in TOURS.items():
        for name, steps in tour.items() if match else ():
            tab = open_tab(match=match)
            tab.device.refuses = {"copy"}
            if name == "Crash":
                tab.send(Crashed("A report"))
            if name == "Preview":
                tab.send(PreviewSpreadsheet(File(SPREADSHEET)))
            if name == "OwnName":
                tab.send(AskForName(match))
            if name == "Reply":
                tab.send(ShowReply(match.noting(rivals=(match.record,)).record))
            yield f"{game}: {name}", _press(tab, *steps)


def _further_pages(open_tab):
    tab = open_tab(match=played(players=NAMES[:3]))
    yield "the review of three", _press(tab, to("review"))
    yield "a practice", _press(tab, to("retry"))
    yield "a hint in a practice", _press(tab, to("hint"))
    yield from _both_folds("a grade in a practice", _press(tab, "[data-hint] .primary"))
    tab.from_menu("guide")
    for chapter in [it["value"] for it in tab.all('[name="chapter"]')][1:]:
        tab.enter("chapter", chapter)
        yield f"the guide's {chapter}", tab
    tab.send(PreviewSpreadsheet(File(SPREADSHEET)))
    yield "an imported spreadsheet", _press(tab, to("import-spreadsheet"))
    yield "a past game to delete", _press(tab, to("past-game"), to("ask-past-game"))
    tab.from_menu("puzzles")
    tab.wait(LONG_ENOUGH)
    yield "a puzzle's answer", _press(tab, '[data-arg="daily"]', to("answer"))
    _press(tab, *[".primary", to("answer")] * 2, ".primary", ".daily-result")
    yield "the daily puzzles' result", tab
    for day in (13, 14):  # The game was played on the 14th.
        tab = open_tab(match=played(seed=f"daily-2026-03-{day}", helped=True))
        tab.from_menu("daily")
        _press(tab, ".primary", to("roll")).from_menu("daily")
        yield f"the week of a daily of March {day}", tab
    tab = open_tab(match=played(players=NAMES))
    tab.from_menu("games")
    yield "the sheets of eight", _press(tab, to("look-up"))
    _close_all(tab)
    tab.start_game(*NAMES)
    yield "New game after a game of eight", _press(tab, to("new-game"))
    yield "eight with real dice", _press(tab, to("real-dice"))


def _sheets(open_tab):
    nominated = played("yamb-classic", until=lambda game: game.turn.nominated)
    yield "a nomination", open_tab(match=nominated)
    for rules in GAMES:
        tab = open_tab(match=played(rules, until=_is_second_throw_of_turn_5))
        yield from _both_folds(rules, tab)
        if valuation_for(GAMES[rules]).files:
            yield from _both_folds(f"{rules} under a hint", _press(tab, to("hint")))


def _saved_and_served(open_tab):
    spending = played(
        "maxi-yatzy", NAMES[:2], until=lambda game: game.turn.throws > game.turn.throw == 3
    )
    yield "a saved throw about to be spent", open_tab(match=spending, unfolded=True)
    tab = open_tab(match=on_pad("maxi-yatzy", NAMES[:3], rounds_left=19))
    yield "the throws used, on a pad", _press(tab, to("pick-score"))
    yield "a served win", open_tab(match=positions.served_win(NAMES[:2]))


def _is_second_throw_of_turn_5(game):
    return game.turn.number >= 5 and game.turn.throw == 2


def _players(open_tab):
    games = {"yatzy": (2, 3, 4), "yams": (6, 8), "yamb": (3,)}
    for rules, count in [(rules, count) for rules, counts in games.items() for count in counts]:
        name, players = f"{rules} for {count}", NAMES[:count]
        match = played(rules, players, until=_is_second_throw_of_turn_5)
        yield from _both_folds(name, open_tab(match=match))
    yield "another's sheet", _press(open_tab(match=match), to("look"))
    match = played(players=NAMES[:2], levels=("beginner", None), moves=0)
    yield from _both_folds("the computer's turn", open_tab(match=match))


def _pads(open_tab):
    yield "an empty pad", open_tab(match=Match.of(Record("yams", NAMES[:3])))
    games = {"yams": (1, 4, 8), "yatzy": (2, 6), "yamb-classic": (2, 4)}
    for rules, count in [(rules, count) for rules, counts in games.items() for count in counts]:
        yield f"the pad of {rules} for {count}", open_tab(match=on_pad(rules, NAMES[:count]))
    early = on_pad("yams", NAMES[:4], rounds_left=10)
    yield "a pad whose bonuses are in doubt", open_tab(match=early)
    tab = open_tab(match=step_out(on_pad("yams", NAMES[:4]), 3))
    tab.click("roll")
    for face in "26616":
        tab.click("face", face)
    yield "a pad with dice, which a player has left", tab
    late = join(on_pad("yams", NAMES[2:5], rounds_left=0), LONG_NAME, catches_up=False)
    yield "a pad on which only a latecomer has boxes left", open_tab(match=late)
    yield "the result on a pad", open_tab(match=on_pad("yams", NAMES[:4], rounds_left=0))


def _long_names(open_tab):
    for count in (2, 8):
        names = tuple(f"{LONG_NAME} {number}" for number in range(1, count + 1))
        yield from _both_folds(
            f"{count} long names", open_tab(match=played(players=names, moves=1))
        )
        yield f"the result of {count} long names", open_tab(match=played(players=names))


def _results(open_tab):
    for count in (1, 2, 3, 8):
        tab = open_tab(match=played(players=NAMES[:count], helped=True))
        tab.wait(LONG_ENOUGH)
        yield from _both_folds(f"the result of {count}", tab)
    tab = open_tab(match=played(players=(NAMES[0], "Omega"), levels=(None, "perfect")))
    tab.wait(LONG_ENOUGH)
    yield from _both_folds("a result against the computer", tab)
    yield from _both_folds("the result of Yamb", open_tab(match=played("yamb")))
    tab = open_tab(challenge_link(ADDRESS, rival := played(), NAMES[0]))
    yield "a challenge", tab
    tab = open_tab(match=played(players=NAMES[1:2], style=1).undo().noting(rivals=(rival.record,)))
    tab.finish()
    yield "a challenge's sheets", tab
    _close_all(tab)
    tab.wait(LONG_ENOUGH)
    yield from _both_folds("a challenge's result", tab)
    _press(tab, to("challenge"), to("copy"))
    yield "a reply", open_tab(tab.device.clipboard)


def _standings(open_tab):
    tables = {"four": NAMES[:4], "five": FAMILY, "long names": (LONG_NAME, "שרה", *NAMES[2:6])}
    for kind, names in tables.items():
        tab = open_tab(match=played(players=names))
        tab.device.date = day = date(2026, 3, 14)
        keep(tab.profile, [*two_years(day, names=names), past("2026-03-01", Alex=200, Bo=190)])
        tab.from_menu("standings")
        for span in ("evening", "year", "all"):
            tab.enter("span", span)
            yield f"the standings of {kind}: {span}", tab
        yield f"merging among {kind}", _press(tab, to("merge-names"))
        _close_all(tab)
        tab.wait(LONG_ENOUGH)
        yield from _both_folds(f"a record and the tally of {kind}", tab)


def _notes(open_tab):
    yield from _both_folds("a first visit", tab := open_tab())
    tab.send(UpdateReady())
    yield from _both_folds("an update", tab)
    tab.from_menu("daily")
    yield from _both_folds("the daily game", _press(tab, ".primary"))
    yield from _both_folds("an old daily game", open_tab("?seed=daily-2025-09-27"))
    yield from _both_folds("a bad link", open_tab("?rules=none"))
    yield from _both_folds("Safari's warning", open_tab(match=played(), info={"is_ios_tab": True}))
    tab = open_tab(match=played("yams-triple", moves=1))
    cell = tab.one('[data-cell="triple/large_straight"]')
    tab.do(tab.app.click, cell["data-touch"], cell["data-arg"])
    assert tab.all("[data-armed]")
    yield from _both_folds("a zero that is touched", tab)
    for count in (1, 3):
        tab = open_tab(match=played(players=NAMES[:count], moves=1), training=True)
        tab.click("cell", "large_straight", wait=LONG_ENOUGH)
        assert tab.all(".grade")
        yield from _both_folds(f"a training comment for {count}", tab)


def _guided_game(open_tab):
    tab, seen = open_tab(), set()
    tab.click("learn-to-play")
    for _step in follow_tips(tab):
        if (words := tip(tab)) not in seen:
            seen.add(words)
            yield from _both_folds(f"guided tip {len(seen)}", tab)
    yield from _both_folds("the guided game, played alone", tab)
    tab.finish()
    yield from _both_folds("the end of the guided game", tab)


def _habits(open_tab):
    tab = open_tab(match=played())
    for seed in "ab":
        earlier = played(seed=seed, id=seed, started="2026-03-01T12:00:00+01:00").record
        tab.profile.database.stores[RECORDS][seed] = record_text(earlier)
    tab.wait(LONG_ENOUGH)
    tab.from_menu("statistics")
    yield "the principles in three games", tab
    _close_all(tab)
    yield from _both_folds("a lesson on offer", tab)
    yield "a habit", _press(tab, to("habit"))


def _later_launches(open_tab):
    daily = played(seed="daily-2026-03-15")
    tab = open_tab(match=daily)
    tab.wait(LONG_ENOUGH)
    yield from _both_folds("the result of a daily", tab)
    later = {"reloaded": ""}
    yield from _both_folds("a later launch", tab.profile.open(language=tab.page.lang))
    yield "a later launch for three", open_tab(match=played(players=NAMES[:3]), info=later)
    yield from _both_folds("a game never begun", open_tab(match=played(moves=0), info=later))
    host = open_tab(friends.INVITE, name=LONG_NAME)
    host.wait(1)
    guest = open_tab(friends.link_of(host))
    guest.enter("name", NAMES[1])
    guest.click("join", wait=1)
    host.click("start", wait=1)
    host.take_turn()
    guest.close()
    guest.profile.open(match=played()).wait(LONG_ENOUGH)  # Its mistakes become puzzles.
    tab = guest.profile.open(language=guest.page.lang)
    assert len(tab.all(".welcome button")) == 4
    yield from _both_folds("all that can be waiting", tab)


def _separate_phones(open_tab):
    tab = open_tab()
    tab.profile.transport.internet[DEFAULT_RELAYS[0]].delay = 60
    _press(tab, to("new-game"), to("friends"), to("invite")).click("make-invitation")
    yield "checking the relays", tab
    host = open_tab(friends.INVITE, name=NAMES[0])
    host.wait(1)
    guest = open_tab(friends.link_of(host))
    yield "an invitation", guest
    guest.enter("name", NAMES[1])
    guest.click("join", wait=1)
    yield "the host's lobby", host
    host.click("start", wait=1)
    yield from _both_folds("a friend's turn", guest)
    host.take_turn()
    for name, steps in TOURS["on separate phones"][1].items():
        if steps:
            yield name, _press(host, *steps)
            _close_all(host)
    yield "a question", _press(host, to("players"), to("ask-to-go-on"))
    _close_all(host)
    guest.send(VisibilityChanged(hidden=True))
    host.wait(1)
    yield from _both_folds("a nudge", host)
    relay = host.profile.transport.internet[friends.RELAY]
    _press(guest, to("players"), to("ask-to-resign"), to("resign"))
    yield from _both_folds("a friend's resigning", host)
    relay.refusal = "pow: 28"
    host.take_turn()
    yield from _both_folds("a refusal", host)
    relay.stop()
    host.wait(60)
    yield from _both_folds("no relay", host)


PARTS = [
    _screens,
    _further_pages,
    _sheets,
    _saved_and_served,
    _players,
    _pads,
    _long_names,
    _results,
    _standings,
    _notes,
    _guided_game,
    _habits,
    _later_launches,
    _separate_phones,
]
