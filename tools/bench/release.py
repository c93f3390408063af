"""Build the site of the release that the game is measured beside, from the git history."""

import subprocess
import sys

from tools.build.work import NODE_MODULES, ROOT, Files

COMMIT = "74d189b"


def released_site() -> Files:
    """The release's files, by their paths. It is built once, in `build/`."""
    source = ROOT / "build" / COMMIT
    site = source / "dist/site"
    if not site.exists():
        source.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        if not (packages := source / "node_modules").exists():
            packages.symlink_to(NODE_MODULES)
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=source, check=True)
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}
