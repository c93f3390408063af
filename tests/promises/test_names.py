"""Every Python name that was ever released is still there, and takes the same parameters."""

import tomllib
from pathlib import Path

import pytest

from tests.promises.compatibility import breaks
from tests.promises.listing import listing

ROOT = Path(__file__).parents[2]
RELEASES = Path(__file__).parent / "releases"


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.txt")), ids=lambda path: path.stem)
def test_the_released_names_and_their_parameters_are_still_there(release):
    released = release.read_text("utf-8").splitlines()
    assert "yams.Game.play(self, move)" in released
    assert breaks(released, listing("yams")) == []


def test_the_current_version_has_its_listing():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert (RELEASES / f"{version}.txt").exists(), "docs/api.md has the command that makes it"
