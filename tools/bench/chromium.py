"""Launch a phone-sized Chromium for the benchmark, and throttle its CPU or network."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import CDPSession, Page, Playwright

from tools.bench.host import Host
from tools.browser import ARGUMENTS

PROBE = Path(__file__).parent / "probe.js"
ROLL = '[data-action="roll"]'


@dataclass(frozen=True)
class Conditions:
    """Throttling: how many times slower the CPU is, and the network's speed if limited."""

    slowdown: int = 1
    megabits: float = 0
    latency: int = 0  # milliseconds

    def __str__(self) -> str:
        if self.megabits:
            return f"{self.megabits:g} Mbit/s, {self.latency} ms"
        return "unthrottled" if self.slowdown == 1 else f"{self.slowdown}× CPU throttle"

    @contextmanager
    def applied(self, page: Page) -> Iterator[None]:
        """Throttle a page until the block ends."""
        devtools = self.apply(page)
        yield
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        devtools.detach()

    def apply(self, page: Page) -> CDPSession:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        if self.megabits:
            rate = self.megabits * 1e6 / 8
            link = {"latency": self.latency, "downloadThroughput": rate, "uploadThroughput": rate}
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
        return devtools


UNTHROTTLED = Conditions()
SLOW_PHONE = Conditions(slowdown=4)
MOBILE_DATA = Conditions(megabits=9, latency=60)


@dataclass(frozen=True)
class Chromium:
    """Launches browsers, and opens the pages of `host` in them."""

    playwright: Playwright
    executable: str
    host: Host

    @contextmanager
    def phone(self, profile: str | None = None) -> Iterator[Page]:
        """A page in a new phone-sized browser. Nothing is stored, unless `profile` is reused."""
        with (
            tempfile.TemporaryDirectory() as empty,
            self.playwright.chromium.launch_persistent_context(
                profile or empty,
                executable_path=self.executable,
                args=ARGUMENTS,
                viewport={"width": 390, "height": 844},
                has_touch=True,
                is_mobile=True,
                locale="en-GB",
            ) as context,
        ):
            context.set_default_timeout(120_000)
            context.add_init_script(path=PROBE)
            page = context.pages[0]
            # A browser is busy for a moment after it starts, which must not count against a page.
            page.goto("data:text/html,<p>Ready")
            page.wait_for_timeout(500)
            yield page

    def open(self, page: Page, name: str, query: str = "") -> float:
        """Go to a page, and give the milliseconds until it is ready."""
        page.goto(self.host.url(name) + query, wait_until="commit")
        return float(page.evaluate("() => probe.ready"))

    def version(self) -> str:
        with self.phone() as page:
            product = page.context.new_cdp_session(page).send("Browser.getVersion")["product"]
        return str(product).partition("/")[2]
