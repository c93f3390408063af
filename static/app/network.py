"""What games on separate phones need of a browser."""

from typing import Protocol

from yams.together.events import Crypto
from yams.together.sync.transport import Transport


class Network(Protocol):
    """The libraries for games on separate phones. Nothing is contacted but through `transport`."""

    @property
    def crypto(self) -> Crypto: ...

    @property
    def transport(self) -> Transport: ...

    def qr_code(self, text: str) -> str:
        """A picture's URL."""
