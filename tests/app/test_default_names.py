"""A player without a name is one player, in whichever languages the games were begun."""

import pytest

from app.text import i18n
from app.text.every_language import GAME_TITLES
from app.text.names import game_name
from tests.app.fakes import release_files
from tests.positions import played
from yams.formats.links import challenge_link
from yams.rules import GAMES
from yams.rules.text import UNNAMED


def with_games(browser, *tables):
    """A tab whose history has a finished game for each list of names."""
    tab = browser.open()
    tab.from_menu("data")
    games = [played(players=names, seed=str(at)).record for at, names in enumerate(tables)]
    tab.import_file({"games": [game.to_data() for game in games]})
    return tab


def careers(tab):
    tab.from_menu("statistics")
    return sorted(tab.texts('[name="career"] option'))


@pytest.mark.usefixtures("browser")  # It puts the language back.
@pytest.mark.parametrize("tag", i18n.LANGUAGES)
def test_the_words_listed_for_every_language_are_those_of_its_catalogue(tag):
    i18n.set_language(tag, release_files().get(f"locales/{tag.replace('-', '_')}.mo"))
    assert i18n._("Player") in UNNAMED
    for name, rules in GAMES.items():
        assert game_name(rules) in GAME_TITLES[name]


def test_a_change_of_language_keeps_the_owners_best_and_statistics(browser):
    tab = browser.open(language="de")
    tab.finish()
    tab.from_menu("settings")
    tab.enter("language", "en")
    tab.click("close")
    tab.start_game()
    tab.finish()
    assert "best" in tab.text(".personal-best")
    assert careers(tab) == ["Player · Yams"]


def test_a_history_in_several_languages_is_the_owners(browser):
    tab = with_games(browser, ["Player"], ["Spieler"], ["Joueur"], ["Igrač"], ["Persona"])
    assert careers(tab) == ["Player · Yams"]
    tab.from_menu("settings")
    tab.enter("name", "Ana")
    assert careers(tab) == ["Ana · Yams"]


def test_numbered_players_are_the_same_in_every_language(browser):
    tab = with_games(browser, ["Spieler 1", "Spieler 2"], ["Joueur 1", "Joueur 2"])
    assert careers(tab) == ["Player 1 · Yams", "Player 2 · Yams"]


def test_two_people_at_one_table_are_never_made_one(browser):
    tab = with_games(browser, ["Spieler", "Player"])
    assert careers(tab) == ["Player · Yams", "Spieler · Yams"]


def test_a_challenge_knows_the_owner_from_a_game_in_another_language(browser):
    reply = challenge_link("", played(style=1), "Bo")
    tab = browser.open(reply, match=played(players=["Spieler"]))
    assert tab.screens[-1] == "What is your name?"
    tab.click("close")
    assert tab.texts("thead tr:first-child bdi") == ["You", "Bo"]
