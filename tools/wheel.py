"""The Hatch hook that puts the built site in a wheel, so the `yams` command needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = """\
Building Yams from its source needs Node 20 or later, with npm, on PATH: https://nodejs.org
A wheel built on another machine installs without it."""


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Builds the site into yams/site/."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # serves the checkout's dist/site/
            return
        install_packages(Path(self.root))
        sys.path.insert(0, self.root)
        from tools.build import build_site

        site = Path(self.folder.name, "site")
        build_site(site)
        build_data["force_include"][str(site)] = "yams/site"

    def finalize(self, *_: Any) -> None:
        self.folder.cleanup()


def install_packages(root: Path) -> None:
    """Install the npm packages if they are out of date, with the Makefile's own stamp file."""
    npm = shutil.which("npm")
    if not npm or node_version() < 20:
        sys.exit(NO_NODE)
    mark = root / "node_modules/.installed"
    if not mark.exists() or mark.stat().st_mtime < (root / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--include=dev"], cwd=root, check=True)
        mark.touch()


def node_version() -> int:
    if not shutil.which("node"):
        return 0
    return int(subprocess.check_output(["node", "--print", "parseInt(process.versions.node)"]))
