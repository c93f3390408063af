"""The licence notices of everything that the page bundles."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from tools.build.work import HERE, ROOT

NOTICES = HERE / "notices"


def notices(inputs: Iterable[str]) -> str:
    """Yams's own licence, that of each npm package among esbuild's inputs, and Python's."""
    package = re.compile(r".*node_modules/(@[^/]+/)?[^/]+")
    folders = {ROOT / found[0] for found in map(package.match, inputs) if found}
    sections = {"Yams": (ROOT / "LICENSE").read_text("utf-8")}
    sections |= sorted(map(package_notice, folders))
    sections |= {path.stem: path.read_text("utf-8") for path in sorted(NOTICES.glob("*.txt"))}
    return "\n\n".join(
        f"{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def package_notice(folder: Path) -> tuple[str, str]:
    facts = json.loads((folder / "package.json").read_bytes())
    title = f"{facts['name']} {facts['version']} ({facts['license']})"
    if shipped := sorted([*folder.glob("LICEN[CS]E*"), *folder.glob("NOTICE*")]):
        return title, "\n".join(path.read_text("utf-8") for path in shipped)
    return title, "TODO"
