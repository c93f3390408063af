"""The release's files, whether hosted, offline or in the single file.

The boot script (`static/boot/files.js`) does the fetching, and checks every file against its hash.
"""

from typing import TYPE_CHECKING

import js
from pyodide.ffi import JsException

import bundles
from app.browser.interop import as_os_error

if TYPE_CHECKING:  # The first throw does not need it.
    from app.browser.network import Network


class Assets:
    """Implements `app.core.ports.Assets`."""

    async def fetch(self, name: str) -> bytes:
        try:
            data = await js.yamsHost.load(name)
        except JsException as error:
            raise OSError(error.message) from None
        return bytes(data.to_bytes())

    async def licences(self) -> str:
        with as_os_error():
            return str(await js.yamsHost.licences())

    async def network(self) -> "Network":
        await self.load_rest()
        from app.browser.network import Network

        with as_os_error():
            return Network(await js.yamsHost.importLater("together.js"))

    async def style_screens(self) -> None:
        with as_os_error():
            await js.yamsHost.styleScreens()

    async def load_rest(self) -> None:
        if "rest" in bundles.installed:
            return
        bundle = await self.fetch("rest.bundle")
        if "rest" not in bundles.installed:  # Several callers may have been waiting for it.
            bundles.install("rest", bundle)
