"""The licence notices of everything that the page bundles."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from tools.build.work import HERE, ROOT, BuildError

NOTICES = HERE / "notices"  # for the packages that ship none


def notices(inputs: Iterable[str]) -> str:
    """Yams's own licence, and that of each npm package among esbuild's inputs."""
    package = re.compile(r".*node_modules/(@[^/]+/)?[^/]+")
    folders = {ROOT / found[0] for found in map(package.match, inputs) if found}
    sections = {"Yams": (ROOT / "LICENSE").read_text("utf-8")}
    sections |= sorted(map(package_notice, folders))
    return "\n\n".join(
        f"{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def package_notice(folder: Path) -> tuple[str, str]:
    facts = json.loads((folder / "package.json").read_bytes())
    title = f"{facts['name']} {facts['version']} ({facts['license']})"
    paths = [
        *folder.glob("LICEN[CS]E*"),
        *folder.glob("NOTICE*"),
        *NOTICES.glob(f"{folder.name}.txt"),
    ]
    if not paths:
        raise BuildError(f"{title} ships no licence. Add tools/build/notices/{folder.name}.txt")
    return title, "\n".join(path.read_text("utf-8") for path in sorted(paths))
