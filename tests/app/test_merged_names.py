"""Merged names in Statistics and in an import, and games that someone left."""

import json

from app.storage.database import RECORDS, SUMMARIES
from tests.positions import played
from yams.history.summary import Summary
from yams.match import Match
from yams.record import Record
from yams.rules import GAMES


def careers(tab):
    tab.from_menu("statistics")
    return sorted(tab.texts('[name="career"] option'))


def test_an_import_adds_its_merges_to_those_made_and_undone_here(browser):
    tab = browser.open(settings={"name": "Gran", "merged_names": {"Gran": "Rose", "Bob": "Bob"}})
    tables = ["Rose", "Bo"], ["gran", "Bob"], ["Rosa"], ["Cy"]
    games = [played(players=names, seed=str(at)).record for at, names in enumerate(tables)]
    theirs = {"merged_names": {"Rosa": "Rose", "bob": "Bo", "damaged": 1}}
    tab.from_menu("data")
    tab.import_file({"games": [game.to_data() for game in games], "settings": theirs})
    assert careers(tab) == ["Bo · Yams", "Bob · Yams", "Cy · Yams", "Rose · Yams"]
    assert (tab.text("option[selected]"), tab.texts(".totals b")[0]) == ("Rose · Yams", "3")
    assert {"Rose against Bo", "Rose against Bob"} <= set(tab.texts(".figures th"))


def test_one_who_left_a_game_that_an_earlier_release_stored_has_no_total_from_it(browser):
    zeros = [f"write {cell} 0" for cell in GAMES["yams"].cells if cell != "chance"]
    match = Match.of(Record("yams", ("Ana", "Bo"), ("leave", "write chance 5", *zeros), id="old"))
    stores, summary = browser.database.stores, Summary.of(match)._replace(mistakes=[1.0, 2.0])
    stores[RECORDS]["old"] = json.dumps(match.record.to_data())
    stores[SUMMARIES]["old"] = json.dumps(
        json.loads(summary.to_text())[: 1 + Summary._fields.index("left")]
    )
    assert careers(browser.open()) == ["Bo · Yams"]
    assert stores[SUMMARIES]["old"] == summary.to_text()
