"""The challenge link that the first release made. See e2e/test_released_storage.py."""

import json

from tools.build.work import ROOT

SAMPLE = ROOT / "tests/formats/release-1"


def test_the_challenge_link_of_release_1_opens_whole(browser):
    tab = browser.open((SAMPLE / "challenge.txt").read_text("utf-8").strip())
    assert tab.text(".note") == "Zoë challenges you, on the same dice."
    games = json.loads((SAMPLE / "export.json").read_bytes())["games"]
    [sent] = (game for game in games if game.get("seed") == "204bed344bac482c")
    assert list(browser.record.rivals[0].moves) == sent["moves"]
    tab.click("roll")
    assert tab.faces == (6, 2, 3, 1, 5)
