"""Running the `yams` command as a program would."""

import json

import pytest

from yams.cli import main


@pytest.fixture
def yams(capsys):
    """Run a command that must succeed, and give what it printed: parsed, with `--json`."""

    def yams(*words):
        assert main(list(map(str, words))) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in words else out

    return yams


@pytest.fixture
def refused(capsys):
    """Run a command that must be refused, and give the reason."""

    def refused(*words):
        status = main(list(map(str, words)))
        out, err = capsys.readouterr()
        assert (status, out) == (1, "")
        return err

    return refused
