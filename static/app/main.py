"""The page's entry point. What it imports is all that the first throw waits for."""

import gc
from contextlib import suppress

from app.browser import formats, inputs
from app.browser.assets import Assets
from app.browser.database import IndexedDatabase
from app.browser.device import Device
from app.browser.display import Display
from app.browser.local_storage import LocalStorage
from app.browser.page import Page
from app.browser.scripts import compile_ahead
from app.core.ports import Browser
from app.core.value import Value
from app.features.play.saved_view import first_views
from app.wiring import create_app, import_features


def preload(page_script: str) -> None:
    """Do ahead what needs no page, for the memory snapshot that later launches begin from."""
    compile_ahead(page_script)
    import_features()
    _prepare_subclasses(Value)
    first_views({})  # Drawing fills the caches of the rules and of the markup.
    gc.collect()
    gc.freeze()


def _prepare_subclasses(base: type[Value]) -> None:
    """Have each read its fields, which it would otherwise do at its first use, in a tap."""
    for kind in base.__subclasses__():
        with suppress(TypeError):  # It wants arguments.
            kind()
        _prepare_subclasses(kind)


async def start() -> None:
    assets, display, page = Assets(), Display(), Page()
    browser = Browser(
        assets=assets,
        display=display,
        page=page,
        device=Device(),
        formats=formats,
        local_storage=LocalStorage(),
        database=IndexedDatabase(),
        network=assets.network,
    )
    app = await create_app(browser)

    # From here to `data-ready` nothing waits, so no tap falls between the boot script and the app.
    app.start(page.take_early_taps())
    inputs.listen_to_all(app, display)
    page.mark_ready()
