"""Measure how soon the standings open, for a family that has stored thousands of games."""

import json
import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from statistics import median

from tools.bench.chromium import Chromium
from tools.bench.host import GAME
from tools.bench.report import Row, duration
from tools.bench.start import wait_until_kept
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record

STORED = 10_000
FAMILY = ("Ana", "Bo", "Zoë", "Rose", "Ivo", "Léa", "Max", "Mira")
SCREENS = ["games", ".history"], ["standings", ".standings table"]  # With what shows it loaded.
RUNS = 5
LIMIT = 1000  # milliseconds


def standings(chromium: Chromium) -> Iterator[Row]:
    """Open My games and then the standings, each time in a newly started browser."""
    with tempfile.TemporaryDirectory() as profile:
        with chromium.phone(profile) as page:
            chromium.open(page, GAME)
            wait_until_kept(page)
            page.evaluate(
                "(text) => probe.store(JSON.parse(text))", json.dumps([*archived_games()])
            )
        runs = [openings(chromium, profile) for _ in range(RUNS)]
    listed, ranked = map(median, zip(*runs, strict=True))
    what, beside = f"Standings open, with {STORED:,} stored games", f"My games {duration(listed)}"
    target = f"at most {duration(LIMIT)}"
    yield Row(what, duration(ranked), beside, "", target, ranked <= LIMIT).as_headline()


def openings(chromium: Chromium, profile: str) -> list[float]:
    """The milliseconds that each screen on the way takes to open, with no pause between them."""
    with chromium.phone(profile) as page:
        chromium.open(page, GAME)
        page.tap('[data-action="menu"]')
        page.wait_for_selector('dialog [data-arg="games"]')
        return [page.evaluate("(what) => probe.choose(...what)", screen) for screen in SCREENS]


def archived_games() -> Iterator[tuple[str, str, str]]:
    """Score pads of two to five people, four a day up to today, as the archive files them."""
    chance, now = Random(0), datetime.now().astimezone()
    matches = [score_pad(FAMILY[: 2 + number % 4], chance) for number in range(40)]
    pads = [(match.record.to_data(), Summary.of(match)) for match in matches]
    for number in range(STORED):
        record, summary = chance.choice(pads)
        game_id = f"{chance.getrandbits(64):016x}"
        started = (now - timedelta(days=number // 4, minutes=number % 4)).isoformat("T", "seconds")
        players = chance.sample(FAMILY, len(summary.players))
        record = record | {"id": game_id, "started": started, "players": players}
        summary = summary._replace(id=game_id, started=started, players=players)
        yield "records", game_id, json.dumps(record)
        yield "summaries", game_id, summary.to_text()


def score_pad(players: tuple[str, ...], chance: Random) -> Match:
    """A finished game, in which each turn is written as points."""
    match = Match.of(Record("yams", players))
    while not match.game.over:
        cell = chance.choice(match.game.turn.cells)
        dice = tuple(chance.choices(range(1, 7), k=5))
        match = match.play(f"write {cell.name} {cell.box.score(dice, 1)}")
    return match
