"""What the controller needs of a browser. `app.browser` is the real one; tests hand in another."""

from array import array
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from app.core.view import View
from app.storage.database import Database
from app.text.i18n import Formats

if TYPE_CHECKING:  # The first throw does not need them.
    from app.core.picture import Picture
    from app.network import Network


class DeviceInfo(NamedTuple):
    """What stays true of the device and the page's address for as long as the page is open."""

    address: str  # Without its query or fragment.
    is_public: bool  # Whether another device could open that address.
    can_share: bool
    can_vibrate: bool
    can_notify: bool
    is_ios_tab: bool  # In Safari on iOS, and not on the home screen.
    is_mac_safari_tab: bool  # In Safari on a Mac, and not in the Dock.
    single_file_url: str | None  # None in the single file itself, and in an installed app.


class EarlyTaps(NamedTuple):
    """The taps made on the table before Python was up."""

    game_id: str  # Of the game that was shown; empty for a new one.
    controls: Sequence[Sequence[str]]  # The `data-action` of each, and any `data-arg`.


class File(Protocol):
    """A file that the player chose."""

    @property
    def size(self) -> int: ...

    async def read(self) -> bytes:
        """The file's contents, or an OSError."""


class Assets(Protocol):
    """The release's files. A failed download is an OSError, and can be tried again."""

    async def fetch(self, name: str) -> bytes:
        """A file such as "locales/fr.mo" or "tables/NAME"."""

    async def licences(self) -> str: ...

    async def style_screens(self) -> None:
        """Apply the styles that the table does not need."""

    async def load_rest(self) -> None:
        """Make importable the modules that the first throw does not need."""


class Display(Protocol):
    """The page's document, on which the app is drawn."""

    def show(self, view: View) -> None: ...

    def announce(self, text: str) -> None: ...

    def show_theme(self, theme: str) -> None:
        """Apply a theme: "light", "dark" or "system"."""

    def scroll_to_cell(self, name: str) -> None: ...

    def scroll_to_player(self) -> None: ...

    def scroll_dialog_to(self, selector: str) -> None: ...


class Page(Protocol):
    """The tab, and the address that it was opened at."""

    def info(self) -> DeviceInfo: ...

    def url(self) -> str: ...

    def query(self) -> str:
        """The address's query, with its question mark."""

    def parameter(self, name: str) -> str:
        """The value of a parameter in the address, or an empty text."""

    def release(self) -> str:
        """The id of this build."""

    def language(self) -> str: ...

    def set_language(self, tag: str) -> None: ...

    def set_title(self, text: str) -> None:
        """Put a text before the game's name in the tab's title, or take it away if it is empty."""

    def is_hidden(self) -> bool: ...

    def reloaded_game(self) -> str:
        """The id of the game that this tab showed before a reload, or an empty text."""

    def remember_game(self, game_id: str) -> None:
        """Make this the game that a reload comes back to."""

    def reload(self) -> None: ...

    async def wait_for_update(self) -> None:
        """Return once a reload would start a newer release."""

    def log_error(self, report: str) -> None: ...


class Device(Protocol):
    """The clock, the speaker, and the ways to get a text out of the page."""

    def today(self) -> date: ...

    def now(self) -> datetime:
        """The local time, to the hour, without its zone."""

    def download(self, name: str, text: str) -> None: ...

    def print(self) -> None:
        """Offer to print the open screen."""

    async def share(self, text: str, link: str) -> bool:
        """Offer the system's share sheet. False if there is none; closing it is no failure."""

    async def share_picture(self, name: str, picture: "Picture") -> bool:
        """Offer a PNG file to the share sheet, or download it and say False. May raise OSError."""

    async def copy(self, text: str) -> bool:
        """Put a text on the clipboard. False if that is refused."""

    def play_sound(self, samples: "array[float]", rate: int) -> None: ...

    def vibrate(self, pattern: Sequence[int]) -> None: ...

    def set_badge(self, count: int) -> None:
        """Show a number on the installed app's icon, or none for 0."""

    async def allow_notifications(self) -> bool:
        """Ask the player to allow them, and say whether they may be shown."""

    async def notify(self, title: str, text: str, tag: str) -> None:
        """Show a notification, in place of any with this tag."""

    def keep_awake(self, wanted: bool) -> None: ...

    async def persist_storage(self) -> bool:
        """Ask the browser never to evict what is stored, and say whether it agreed."""


class Browser(NamedTuple):
    """All of the browser's parts."""

    assets: Assets
    display: Display
    page: Page
    device: Device
    formats: Formats
    local_storage: MutableMapping[str, str]  # Any use may raise an OSError.
    database: Database
    network: Callable[[], Awaitable["Network"]]  # It is downloaded, which may raise an OSError.
