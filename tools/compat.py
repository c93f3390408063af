"""Check the page's code against the oldest browsers promised, by MDN's compatibility data.

It reads names, not types. In scripts and `app.browser`: global classes, their static members, and
members of `navigator` and `document`. In scripts: any method that no class has in those browsers.
In styles: properties, pseudo-classes and functions. It cannot see a new option of an old function.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from tools.build.work import NODE_MODULES, ROOT, STATIC

BROWSERS = {"chrome": 112, "firefox": 113, "safari": 16.4}

# What the page does without where it is missing.
OPTIONAL = {
    "navigator.setAppBadge",
    "navigator.share",
    "navigator.vibrate",
    "navigator.wakeLock",
    "Uint8Array.fromBase64",
    "forced-color-adjust",
    "has",  # Only in printing, which then has the table under an open screen.
}
IN_STYLES = {
    "properties": r"^\s*([a-z][a-z-]+):\s",
    "selectors": r":([a-z][a-z-]+)",
    "types": r"([a-z][a-z-]+)\(",
}

Feature = Mapping[str, Any]


@cache
def _data() -> Any:
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def _has(browser: str, feature: Feature) -> bool:
    def version(text: object) -> float:
        number = re.match(r"≤?(\d+(\.\d+)?)", str(text))
        return float(number[1]) if number else float("inf")

    support = feature["__compat"]["support"][browser]
    return any(
        version(it["version_added"]) <= BROWSERS[browser] < version(it.get("version_removed"))
        for it in (support if isinstance(support, list) else [support])
        if "flags" not in it and "alternative_name" not in it
    )


@cache
def _script_features() -> Mapping[str, list[Feature]]:
    """Every feature that a name could stand for: `Class`, `Class.member` or `.member`."""
    features = defaultdict(list)
    for owner, members in (_data()["api"] | _data()["javascript"]["builtins"]).items():
        features[owner].append(members)
        instance = {"Navigator": "navigator", "Document": "document"}.get(owner, owner)
        for key in members.keys() - {"__compat"}:
            for name in (f"{instance}.{key}", f".{key}"):
                features[name.removesuffix("_static")].append(members[key])
    return features


def _uses(text: str, suffix: str) -> Iterator[tuple[str, list[Feature]]]:
    """Each name in some source, with the features that it could stand for."""
    if suffix == ".css":
        css, text = _data()["css"], re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        for kind, pattern in IN_STYLES.items():
            names = re.findall(pattern, text, re.MULTILINE)
            yield from ((name, [css[kind][name]]) for name in names if name in css[kind])
        return
    features = _script_features()
    for owner, member, call in re.findall(r"(\w*)\??\.(?=(\w+)(\(?))", text):
        any_class = features.get(f".{member}", []) if call and suffix == ".js" else []
        yield f"{owner}.{member}", features.get(owner and f"{owner}.{member}", any_class)
    for name in re.findall(r"(?:new |js\.)([A-Z]\w+)", text):
        yield name, features.get(name, [])


def problems(text: str, suffix: str) -> dict[str, list[str]]:
    """The names in some source that are too new, each with the browsers that lack it."""
    lacking = {
        name: [browser for browser in BROWSERS if not any(_has(browser, it) for it in features)]
        for name, features in _uses(text, suffix)
        if features and name not in OPTIONAL
    }
    return {name: browsers for name, browsers in lacking.items() if browsers}


def main() -> None:
    sources = [*STATIC.rglob("*.js"), *STATIC.rglob("*.css"), *STATIC.glob("app/browser/*.py")]
    found = [
        f"{path.relative_to(ROOT)}: {name} is not in {browser} {BROWSERS[browser]}"
        for path in sorted(sources)
        for name, browsers in problems(path.read_text("utf-8"), path.suffix).items()
        for browser in browsers
    ]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
