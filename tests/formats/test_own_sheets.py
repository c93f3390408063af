"""A sheet of one's own travels with whatever holds a game on it."""

import pytest

from tests.positions import played
from yams.errors import Refusal
from yams.formats.files import read_file, read_sheet, write_record, write_sheet
from yams.formats.links import challenge_link, read_link, sheet_link
from yams.history.summary import Summary
from yams.rules import GAMES, Rules

PAGE = "https://example.org/yams/"
COLUMNS = [{"name": f"Stupac {number}"} for number in range(12)]
WIDE = Rules.from_dict(GAMES["yatzy"].to_dict() | {"name": "Naša & <b>", "columns": COLUMNS})
MATCH = played(WIDE)


def test_a_record_and_its_summary_carry_it():
    [record] = read_file(write_record(MATCH.record).encode()).records
    assert (record.rules, record.replay().totals) == (WIDE, MATCH.game.totals)
    assert Summary.from_text(Summary.of(MATCH).to_text()).ruleset == WIDE


def test_a_challenge_carries_it_with_more_than_128_cells():
    offer = read_link(challenge_link(PAGE, MATCH, "Ana"), "Bo")
    assert (offer.rules, offer.rivals[0].replay().scorecards) == (WIDE, MATCH.game.scorecards)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_its_file_reads_as_editors_save_it(encoding):
    assert read_sheet(write_sheet(WIDE).replace("\n", "\r\n").encode(encoding)) == WIDE


def test_its_link_deals_a_new_game_and_is_refused_if_cut_off():
    link = sheet_link(PAGE, WIDE)
    first, second = read_link(link, "Bo"), read_link(link, "Bo")
    assert (first.rules, first.seed != second.seed) == (WIDE, True)
    for length in range(link.index("=") + 2, len(link)):
        with pytest.raises(Refusal, match="cut off"):
            read_link(link[:length], "Bo")
