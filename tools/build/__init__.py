"""Builds the game: `python -m tools.build` makes dist/site/ and dist/yams.html.

`parts` builds the assets; `site` arranges them for a static host, and `single` as one HTML file.
"""

import shutil
from pathlib import Path

from tools.build.parts import Parts, gather
from tools.build.single import single_file
from tools.build.site import SINGLE_FILE, site
from tools.build.work import Files


def release(parts: Parts) -> Files:
    """Every file to publish, by its path: the site, and the single file as a download from it."""
    return site(parts) | {SINGLE_FILE: single_file(parts)}


def build_site(folder: Path) -> None:
    """Build the site into `folder`, replacing whatever is there."""
    files = release(gather())
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
