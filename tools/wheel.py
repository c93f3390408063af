"""The Hatch hook that puts the built site in a wheel, so the `yams` command needs no Node.

Building the site does need Node. Without it, the wheel has only the library and the commands.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = "Leaving the page out: building it needs Node 20 or later, with npm, on PATH."


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Builds the site into yams/site/."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # serves the checkout's dist/site/
            return
        if not (npm := find_npm()):
            self.app.display_warning(NO_NODE)
            return
        install_packages(npm, Path(self.root))
        sys.path.insert(0, self.root)
        from tools.build import build_site

        site = Path(self.folder.name, "site")
        build_site(site)
        build_data["force_include"][str(site)] = "yams/site"

    def finalize(self, *_: Any) -> None:
        self.folder.cleanup()


def install_packages(npm: str, root: Path) -> None:
    """Install the npm packages if they are out of date, with the Makefile's own stamp file."""
    mark = root / "node_modules/.installed"
    if not mark.exists() or mark.stat().st_mtime < (root / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--include=dev"], cwd=root, check=True)
        mark.touch()


def find_npm() -> str | None:
    """The path of npm, if it is there with a Node that is new enough."""
    if not (node := shutil.which("node")):
        return None
    version = subprocess.check_output([node, "--print", "parseInt(process.versions.node)"])
    return shutil.which("npm") if int(version) >= 20 else None
