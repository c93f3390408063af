"""The built game, a host for it, and pages that fail their test on any error.

page = desktop("?rules=yamb&seed=a")     # 1280×720 with a mouse, Python ready
page = phone(locale="fr", ready=False)   # 360×640 with touch, still loading
page = desktop(url=single_file)          # from disk
"""

import functools

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsing import DESKTOP, NO_SERVICE_WORKER, PATIENCE, PHONE, Watch, wait_until_ready
from e2e.host import Host
from e2e.relays import Relay
from tools import build
from tools.browser import ARGUMENTS, find_chromium
from tools.build.parts import bundle
from yams.cli.serve import HOST

# Optimising the WebAssembly would double the work of each start, for a page that lives seconds.
FLAGS = [*ARGUMENTS, "--js-flags=--liftoff-only"]
BLANK_PAGE = (
    b'<!doctype html><html data-booted data-painted><link rel="stylesheet" href="index.css"><body>'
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


@pytest.fixture
def host(published):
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


@pytest.fixture
def watch(host):
    watch = Watch(f"{HOST}:{host.port}")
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
def open_page(request, playwright, chromium, host, watch):
    """Opens the game in a browser with nothing stored, and closes it after the test.

    `profile` is a folder to keep what is stored in: close `page.context` and open it again for a
    real restart. `script` runs before the page's own. The service worker and motion are left out
    unless asked for, which is quicker. Other options go to Playwright's context.
    """
    contexts = []

    def open_page(
        query="", *, url=None, ready=True, service_worker=False, profile=None, script="", **options
    ):
        options = {"locale": "en-GB", "reduced_motion": "reduce"} | options
        if profile:
            launch = playwright.chromium.launch_persistent_context
            context = launch(profile, executable_path=chromium, args=FLAGS, **options)
        else:
            context = request.getfixturevalue("browser").new_context(**options)
        contexts.append(context)
        watch.follow(context)
        context.add_init_script(script if service_worker else f"{NO_SERVICE_WORKER};{script}")
        page = context.new_page()
        page.goto((url or host.url) + query, wait_until="domcontentloaded")
        return wait_until_ready(page) if ready else page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def desktop(open_page):
    return functools.partial(open_page, **DESKTOP)


@pytest.fixture
def phone(open_page):
    return functools.partial(open_page, **PHONE)


@pytest.fixture
def stage(browser):
    """A page with the game's styles and no script, to show scenes on."""
    files, _inputs = bundle(styles="static/styles/index.css")
    host, page = Host(files | {"index.html": BLANK_PAGE}), browser.new_page(reduced_motion="reduce")
    page.goto(host.url)
    page.evaluate("() => Promise.all([...document.fonts].map((font) => font.load()))")
    page.add_script_tag(content=SHOW_SCENE)
    yield page
    page.close()
    host.stop()
