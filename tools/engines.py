"""Play the game in Firefox and in WebKit, and check its dice and totals against CPython's.

It needs `firefox` or `firefox-esr` with `geckodriver`, and `WebKitWebDriver` with `Xvfb`, on PATH.
Screenshots go to build/engines/.
"""

import argparse
import functools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.build import build_site
from tools.build.site import SINGLE_FILE
from tools.build.work import ROOT
from yams.cli.serve import HOST, Handler, Server
from yams.match import Match
from yams.record import Record

SCREENSHOTS = ROOT / "build/engines"
SEED = "engines"
ROLL = '[data-action="roll"]'
SHOWN = """
    const all = (selector, name) =>
        Array.from(document.querySelectorAll(selector), (it) => Number(it.dataset[name]));
    return [
        all("[data-die]", "face"),
        all('[data-die][aria-pressed="true"]', "die"),
        all("[data-total]", "total"),
    ];
"""
IS_STILL = """return document.getAnimations().every(
    (it) => it.playState !== "running" || !it.effect.target.closest("[data-die]"))"""
IS_OFFLINE_READY = "return navigator.serviceWorker.controller?.state === 'activated'"
HAS_SNAPSHOT = "return caches.match('/memory-snapshot').then(Boolean)"
# Only the worker that takes the memory snapshot imports `preload`.
IS_FROM_SNAPSHOT = """return globalThis[Symbol.for("@pyscript/core")].whenDefined("py")
    .then(({ interpreter }) => interpreter.globals.has("preload"))"""


class CheckFailed(Exception):
    """The game did not do as it should, or a program is missing."""


def program(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise CheckFailed(f"{names[0]} is not on PATH: see docs/contributing.md")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """A WebKitGTK driver, on a virtual screen since it has no headless mode."""
    path = program("WebKitWebDriver")
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            assert xvfb.stdout
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(path, env=os.environ | display)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            xvfb.terminate()


ENGINES = {"firefox": firefox, "webkit": webkit}


class Player:
    """Plays a solo game with the mouse, and the same game in CPython to check it against."""

    def __init__(self, driver: WebDriver, url: str, rules: str) -> None:
        self.driver = driver
        self.match = Match.of(Record(rules, ("Player",), seed=SEED))
        driver.get(f"{url}?rules={rules}&seed={SEED}")
        self.wait_for_python()

    def wait(self, what: str, script: str, expected: object = True) -> None:
        def holds(driver: WebDriver) -> bool:
            return bool(driver.execute_script(script) == expected)

        try:
            WebDriverWait(self.driver, 60, 0.05, [WebDriverException]).until(holds)
        except WebDriverException:
            text = self.driver.find_element(By.TAG_NAME, "body").text
            raise CheckFailed(f"waited in vain for {what}. The page says:\n{text}") from None

    def wait_for_python(self) -> None:
        self.wait("Python", "return !window.old && 'ready' in document.documentElement.dataset")

    def check(self) -> None:
        game = self.match.game
        expected = [list(game.turn.dice), sorted(self.match.held) if game.turn.dice else []]
        expected.append([game.total(0)])
        self.wait(f"dice, holds and total of {expected}", SHOWN, expected)

    def click(self, selector: str, after: Match) -> None:
        self.wait("the dice to land", IS_STILL)
        self.driver.find_element(By.CSS_SELECTOR, selector).click()
        self.match = after
        self.check()

    def throw_and_hold(self) -> None:
        self.click(ROLL, self.match.roll())
        if nominations := self.match.game.turn.nominations:
            cell = next(iter(nominations))
            self.click(f'[data-cell="{cell}"]', self.match.play(f"nominate {cell.box.name}"))
        self.click('[data-die="1"]', self.match.hold(1))

    def reroll_and_write(self) -> None:
        self.click(ROLL, self.match.roll())
        cell = self.match.game.turn.best_first[0]
        self.click(f'[data-cell="{cell}"]', self.match.play(f"score {cell}"))

    def hint(self) -> None:
        self.click('[data-action="hint"]', self.match)
        self.wait("a hint", "return Boolean(document.querySelector('[data-hint]'))")

    def reload(self) -> None:
        # Firefox's driver would bypass the service worker.
        self.driver.execute_script("window.old = true; setTimeout(() => location.reload())")
        self.wait_for_python()
        self.check()

    def finish(self) -> None:
        self.reroll_and_write()
        while not self.match.game.over:
            self.throw_and_hold()
            self.reroll_and_write()
        self.wait("the end", "return 'over' in document.documentElement.dataset")


@contextmanager
def serving(site: Path) -> Iterator[str]:
    with Server((HOST, 0), functools.partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


def run_checks(driver: WebDriver, site: Path, passed: Callable[[str], None]) -> None:
    driver.set_window_size(1280, 860)
    with serving(site) as url:
        player = Player(driver, url, "yamb")
        player.throw_and_hold()
        player.reload()
        passed("resumes after a reload")
        player.wait("the service worker", IS_OFFLINE_READY)
        player.wait("the memory snapshot", HAS_SNAPSHOT)
    player.reload()
    player.wait("a start from the snapshot", IS_FROM_SNAPSHOT)
    player.hint()
    passed("starts from its snapshot and gives a hint offline")
    player.finish()
    passed("plays a whole Yamb")

    player = Player(driver, (site / SINGLE_FILE).as_uri(), "yams")
    player.throw_and_hold()
    player.reload()
    player.hint()
    passed("opens the single file and resumes it")
    player.finish()
    passed("plays a whole Yams")


def passes(engine: str, site: Path) -> bool:
    def passed(step: str) -> None:
        print(f"{engine} {driver.capabilities['browserVersion']} {step}", flush=True)
        driver.save_screenshot(SCREENSHOTS / f"{engine} {step}.png")

    try:
        with ENGINES[engine]() as driver:
            run_checks(driver, site, passed)
    except (CheckFailed, WebDriverException) as error:
        print(f"{engine} FAILED: {error}", file=sys.stderr)
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.engines", description=__doc__)
    parser.add_argument("--only", choices=ENGINES, help="try one engine")
    only = parser.parse_args().only
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        build_site(site := Path(folder, "site"))
        results = [passes(engine, site) for engine in ([only] if only else ENGINES)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
