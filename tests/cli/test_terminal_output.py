"""What every command prints beside its result: progress, and errors in its arguments."""

import sys

import pytest

from yams.cli import main
from yams.cli.progress import with_progress


def test_controls_are_escaped_in_an_argument_that_is_not_understood(capsys):
    with pytest.raises(SystemExit):
        main(["replay", "game.json", "\x1b[2J"])
    assert capsys.readouterr().err.endswith("unrecognized arguments: \\x1b[2J\n")


def test_progress_is_not_printed_into_a_pipe(capsys):
    assert list(with_progress("ab", 2, "games")) == ["a", "b"]
    assert capsys.readouterr() == ("", "")


def test_in_a_terminal_progress_is_one_line_that_is_wiped_at_the_end(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert list(with_progress("ab", 2, "games")) == ["a", "b"]
    assert capsys.readouterr().err.endswith(f"1 of 2 games\r[{'#' * 30}] 2 of 2 games\r\x1b[K")
