"""A browser in memory, with the parts of `app.core.ports` and ways to make each fail."""

import asyncio
import functools
from collections import UserDict
from datetime import date, datetime, time
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from babel.dates import format_date
from babel.numbers import format_decimal

from app.core.ports import DeviceInfo
from app.storage.database import STORES
from tools.build.parts import catalogue_files, coach_tables

ADDRESS = "https://example.org/yams/"
PHONE = DeviceInfo(
    address=ADDRESS,
    is_public=True,
    can_share=False,
    can_vibrate=True,
    can_notify=True,
    is_ios_tab=False,
    is_mac_safari_tab=False,
    single_file_url="yams.html",
)


class LocalStorage(UserDict):
    full = False

    def __setitem__(self, key, text):
        if self.full:
            raise OSError("QuotaExceededError")
        super().__setitem__(key, text)


class Database:
    def __init__(self):
        self.stores = {name: {} for name in STORES}
        self.broken = False

    async def get(self, store, key):
        return (await self._store(store)).get(key)

    async def texts(self, store):
        return [text for _key, text in sorted((await self._store(store)).items())]

    async def keys(self, store):
        return sorted(await self._store(store))

    async def write(self, changes):
        await asyncio.sleep(0)
        self._check()
        self.start_write(changes)

    def start_write(self, changes):
        for store, key, text in () if self.broken else changes:
            self.stores[store].pop(key, None)
            if text is not None:
                self.stores[store][key] = text

    async def _store(self, name):
        await asyncio.sleep(0)
        self._check()
        return self.stores[name]

    def _check(self):
        if self.broken:
            raise OSError("InvalidStateError")


@functools.cache
def release_files():
    return coach_tables() | catalogue_files()


class Assets:
    """`missing` and `hanging` hold parts of files' names. The late modules are "rest"."""

    def __init__(self):
        self.missing = set()
        self.hanging = set()

    async def fetch(self, name):
        await self.download(name)
        return release_files()[name]

    async def licences(self):
        await self.download("licences.txt")
        return "MIT <licence>"

    async def style_screens(self):
        await self.download("screens.css")

    async def load_rest(self):
        await self.download("rest")

    async def download(self, name):
        await asyncio.sleep(0)
        while any(part in name for part in self.hanging):  # noqa: ASYNC110
            await asyncio.sleep(1)
        if any(part in name for part in self.missing):
            raise OSError(f"{name}: HTTP 404")


class Network(NamedTuple):
    crypto: object
    transport: object

    def qr_code(self, text):
        return f"qr:{text}"


class Display:
    def __init__(self):
        self.views = []
        self.announced = []
        self.scrolled_to = []

    def show(self, view):
        self.views.append(view)

    def announce(self, text):
        self.announced.append(text)

    def show_theme(self, theme):
        self.theme = theme

    def scroll_to_cell(self, name):
        self.scrolled_to.append(name)

    def scroll_to_player(self):
        self.scrolled_to.append("player")

    def scroll_dialog_to(self, selector):
        self.scrolled_to.append(selector)


class Page:
    def __init__(self, link, language, reloaded_game, info):
        self._url = urlsplit(link if link.startswith(ADDRESS) else ADDRESS + link)
        self._info = info
        self.lang = language
        self.game_id = self._reloaded_game = reloaded_game
        self.update_ready = asyncio.Event()
        self.reloads = 0
        self.title = ""
        self.errors = []

    def info(self):
        return self._info

    def url(self):
        return self._url.geturl()

    def query(self):
        return self._url.query and f"?{self._url.query}"

    def parameter(self, name):
        return parse_qs(self._url.query).get(name, [""])[0]

    def release(self):
        return "test"

    def language(self):
        return self.lang

    def set_language(self, tag):
        self.lang = tag

    def set_title(self, text):
        self.title = text

    def is_hidden(self):
        return False

    def reloaded_game(self):
        return self._reloaded_game

    def remember_game(self, game_id):
        self.game_id = game_id

    def reload(self):
        self.reloads += 1

    async def wait_for_update(self):
        await self.update_ready.wait()

    def log_error(self, report):
        self.errors.append(report)


class Device:
    def __init__(self):
        self.date, self.hour = date(2026, 3, 15), 20
        self.downloads = {}
        self.prints = 0
        self.shared = []
        self.clipboard = ""
        self.refuses = set()  # Of "share", "copy", "notify" and "persist".
        self.cues = []
        self.badge = 0
        self.notifications = []
        self.awake = False
        self.persist_requests = 0

    def today(self):
        return self.date

    def now(self):
        return datetime.combine(self.date, time(self.hour))

    def download(self, name, text):
        self.downloads[name] = text

    def print(self):
        self.prints += 1

    async def share(self, text, link):
        if "share" not in self.refuses:
            self.shared.append((text, link))
        return "share" not in self.refuses

    async def share_picture(self, name, picture):
        if "share" in self.refuses:
            self.downloads[name] = picture
        else:
            self.shared.append((name, picture))
        return "share" not in self.refuses

    async def copy(self, text):
        if "copy" not in self.refuses:
            self.clipboard = text
        return "copy" not in self.refuses

    def play_sound(self, samples, rate):
        self.cues.append("sound" if any(samples) else "silence")

    def vibrate(self, pattern):
        self.cues.append("vibration")

    def set_badge(self, count):
        self.badge = count

    async def allow_notifications(self):
        return "notify" not in self.refuses

    async def notify(self, title, text, _tag):
        self.notifications.append((title, text))

    def keep_awake(self, wanted):
        self.awake = wanted

    async def persist_storage(self):
        self.persist_requests += 1
        return "persist" not in self.refuses


class Formats:
    def number(self, language, value, digits, signed):
        shown = round(value, digits) or 0
        text = format_decimal(shown, "#,##0." + "0" * digits, self._locale(language))
        return f"+{text}" if signed and shown > 0 else text

    def percent(self, language, share, digits):
        return f"{self.number(language, 100 * share, digits, signed=False)}%"

    def day(self, language, day, style):
        pattern = {"weekday": "EEE", "month": "LLLL y", "initial": "LLLLL"}.get(style, style)
        return format_date(day, pattern, self._locale(language))

    def _locale(self, language):
        return "en_GB" if language == "en" else language.replace("-", "_")


class File:
    """A chosen file. Without contents, it cannot be read."""

    def __init__(self, contents, size=None):
        self.contents = contents
        self.size = size or len(contents or b"")

    async def read(self):
        if self.contents is None:
            raise OSError("NotReadableError")
        return self.contents
