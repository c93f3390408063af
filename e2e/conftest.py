"""The built game, a host for it, and pages that fail their test on any error.

page = desktop("?rules=yamb&seed=a")     # 1280×720 with a mouse, Python ready
page = phone(locale="fr", ready=False)   # 360×640 with touch, still loading
page = desktop(url=single_file)          # from disk
"""

import functools
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsing import (
    DESKTOP,
    NO_SERVICE_WORKER,
    PATIENCE,
    PHONE,
    REPORT_VIOLATIONS,
    Watch,
    wait_until_ready,
)
from e2e.host import Host
from e2e.relays import Relay
from e2e.returning import Returning
from tools import build
from tools.browser import ARGUMENTS, find_chromium
from tools.build.parts import STYLES, bundle

# Optimising the WebAssembly would double the work of each start, for a page that lives seconds.
FLAGS = [*ARGUMENTS, "--js-flags=--liftoff-only"]
BLANK_PAGE = (
    b'<!doctype html><html data-booted data-painted><link rel="stylesheet" href="index.css">'
    b'<link rel="stylesheet" href="screens.css"><body>'
)
SHOW_SCENE = """function show(html) {
    document.body.innerHTML = html;
    for (const details of document.querySelectorAll("details")) details.open = true;
    document.querySelector("dialog")?.showModal();
}"""

expect.set_options(timeout=PATIENCE / 3)


@pytest.fixture(scope="session")
def parts():
    """Built from the sources as they are now, so no test runs against a stale dist/."""
    return build.gather()


@pytest.fixture(scope="session")
def published(parts):
    return build.release(parts)


@pytest.fixture(scope="session")
def single_file(published, tmp_path_factory):
    """The file: URL of yams.html, alone in a folder."""
    path = tmp_path_factory.mktemp("Téléchargements 1") / "yams.html"
    path.write_bytes(published["yams.html"])
    return path.as_uri()


@pytest.fixture(scope="session")
def address(published):
    """The URL of the site, for the tests that need no `host` of their own."""
    host = Host(published)
    yield host.url
    host.stop()


@pytest.fixture
def host(published):
    """A host for one test, to watch and to break. Pages open there, each as a first visit."""
    host = Host(dict(published))
    yield host
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return find_chromium(playwright) or pytest.fail("No Chromium: run `make browser`")


def finish_starting(browser):
    """Let Chromium end its start-up on a quiet page.

    Until then it puts off the updates of service workers, and on busy pages that can take minutes.
    """
    host, page = Host({"index.html": b"<p>Starting", "sw.js": b""}), browser.new_page()
    page.goto(host.url)
    page.evaluate("""async () => {
        await navigator.serviceWorker.register("sw.js");
        await (await navigator.serviceWorker.ready).update();
    }""")
    page.close()
    host.stop()


@pytest.fixture(scope="session")
def browser(playwright, chromium):
    browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
    finish_starting(browser)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def returning(browser, address):
    return Returning(browser, address)


@pytest.fixture
def watch():
    watch = Watch()
    yield watch
    assert watch.problems == []


@pytest.fixture
def relay(watch):
    """Starts a relay of a kind in `e2e.relays`, and stops it after the test."""
    started = []

    def relay(kind="nostr-sdk"):
        started.append(Relay(kind))
        watch.relays.add(started[-1].url)
        return started[-1].start()

    yield relay
    watch.allow("WebSocket connection to")  # The pages may outlive it by a moment.
    for it in started:
        it.stop()


@pytest.fixture
def open_page(request, playwright, chromium, browser, returning, watch):
    """Opens the game in a browser with nothing saved, and closes it after the test.

    Where nothing speaks against it, that is a `returning` browser. Any other leaves out the
    service worker unless asked for it, which is quicker. `profile` is a folder to keep what is
    stored in: close `page.context` and open it again for a real restart. `script` runs before the
    page's own. Other options go to Playwright's context.
    """
    has_host = "host" in request.fixturenames
    site = request.getfixturevalue("host").url if has_host else returning.url

    def open_page(
        query="", *, url=site, ready=True, service_worker=False, profile=None, script="", **options
    ):
        is_ordinary = ready and url.startswith(returning.url) and not (service_worker or profile)
        if is_ordinary and returning.can_lend(options):
            page = cleanup.enter_context(returning.lend(options))
        else:
            if profile:
                launch = playwright.chromium.launch_persistent_context
                context = launch(profile, executable_path=chromium, args=FLAGS, **options)
            else:
                context = browser.new_context(**options)
            page = cleanup.enter_context(context).new_page()
            script = script if service_worker else f"{NO_SERVICE_WORKER};{script}"
        context = page.context
        context.set_default_timeout(PATIENCE)
        cleanup.enter_context(watch.following(page, url))
        added = context.add_init_script(f"{REPORT_VIOLATIONS};{script}")
        cleanup.callback(lambda: context.is_closed() or added.close())
        page.goto(url + query, wait_until="domcontentloaded")
        return wait_until_ready(page) if ready else page

    with ExitStack() as cleanup:
        yield open_page


@pytest.fixture
def desktop(open_page):
    return functools.partial(open_page, **DESKTOP)


@pytest.fixture
def phone(open_page):
    return functools.partial(open_page, **PHONE)


@pytest.fixture
def stage(browser):
    """A page with the game's styles and no script, to show scenes on."""
    files, _inputs = bundle(**STYLES)
    host, page = Host(files | {"index.html": BLANK_PAGE}), browser.new_page(reduced_motion="reduce")
    page.goto(host.url)
    page.evaluate("() => Promise.all([...document.fonts].map((font) => font.load()))")
    page.add_script_tag(content=SHOW_SCENE)
    yield page
    page.close()
    host.stop()
