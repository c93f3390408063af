"""Starting the page. What this module imports is all that the first throw waits for."""

from contextlib import suppress

import js

from app import assets, i18n
from app.inputs.keys import Keys
from app.inputs.swipe import Swipe
from app.inputs.taps import Taps
from app.opening import Saves, first_match
from app.settings import Settings
from app.snapshot import Snapshot
from app.storage import open_store
from app.table import Table


async def start() -> None:
    root = js.document.documentElement
    with suppress(OSError):  # English will do.
        await speak(root.lang)
    root.lang = i18n.language()

    table = Table(js.document.getElementById("app"), Settings())
    table.store = await open_store(Saves(table))
    match = await first_match(table)

    # From here to `data-ready` nothing waits, so no tap falls between the boot script and us.
    early = js.yamsEarly.handOver().to_py()
    table.companions.append(Snapshot(table))
    table.begin(match)
    for kind in (Taps, Keys, Swipe):
        kind(table).listen()
    if early["game"] == match.record.id or not (early["game"] or match.record.moves):
        for intent in early["intents"]:
            table.act(*intent)
    root.dataset.ready = ""
    table.spawn(table.welcome_companions())


async def speak(tag: str) -> None:
    """Change the language. An OSError means that its catalogue could not be fetched."""
    name = f"locales/{tag.replace('-', '_')}.mo"
    i18n.speak(tag, None if tag == "en" else await assets.fetch(name))
    js.document.documentElement.lang = tag
