"""Build the site of the release that the game is measured beside, from the git history."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tools.build.work import NODE_MODULES, ROOT, Files, cached

COMMIT = "74d189b"


def released_site() -> Files:
    """The release's files, by their paths. It is built once."""
    return cached(_build, COMMIT)


def _build() -> Files:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tempfile.TemporaryDirectory() as source:
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        Path(source, "node_modules").symlink_to(NODE_MODULES)
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=source, check=True)
        site = Path(source, "dist/site")
        files = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}
