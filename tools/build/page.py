"""Fill in the index.html template, for the site and the single file alike."""

import html
import json
import re
import tomllib

from tools.build.first_views import Views, templates_and_words
from tools.build.work import ROOT, STATIC, BuildError


def page(release: str, views: Views, policy: str, head: str, files: str = "") -> bytes:
    """The finished index.html. `policy` is what its Content-Security-Policy allows."""
    config = json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))
    policy = f"default-src 'none'; base-uri 'none'; form-action 'none'; {policy}"
    slots = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        # Nothing is painted until the boot script has the whole game table in the DOM.
        "head": f'<link rel="expect" href="#unstarted" blocking="render">\n{head}',
        "views": _first_views(views),
        "unstarted": (STATIC / "boot/unstarted.html").read_text("utf-8"),
        "files": files,
    }
    text = (ROOT / "index.html").read_text("utf-8")
    text = text.replace('<html lang="en">', f'<html lang="en" data-release="{release}">')
    text = text.replace('config="pyscript.toml"', f'config="{html.escape(config)}"')
    slot = re.compile(r"<!-- build:(\w+) -->(?:.*<!-- /build:\1 -->)?", re.DOTALL)
    return slot.sub(lambda found: slots[found[1]], text).encode()


def _first_views(views: Views) -> str:
    """What static/boot/saved-view.js makes a new game of, and the table until it has run."""
    templates, words = templates_and_words(views)
    return "\n".join([
        _json_script(words, "words"),
        # As scripts they are only text, so the browser parses just the one that is shown.
        *(script(it, f'type="text/html" data-view="{game}"') for game, it in templates.items()),
        f'<div id="app">{views["yams"]["en"]}</div>',
    ])  # fmt: skip


def script(text: str, attributes: str = "") -> str:
    """A script element around `text`. Text that would move the element's end is an error."""
    if re.search(r"</script|<!--.*<script", text, re.IGNORECASE | re.DOTALL):
        raise BuildError(f"This cannot stand in a script element: {text[:60]}…")
    return f"<script{attributes and ' '}{attributes}>{text}</script>"


def release_script(release: dict[str, object]) -> str:
    """The JSON script element that describes the release to the boot script."""
    return _json_script(release, "release")


def _json_script(value: object, name: str) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return script(text, f'type="application/json" id="{name}"')
