"""Opening the game in Chromium, and watching it for anything that should never happen."""

import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tools.build.work import digest

DESKTOP = {
    "viewport": {"width": 1280, "height": 720},
    "locale": "en-GB",
    "reduced_motion": "reduce",
}
PHONE = DESKTOP | {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE = 60_000  # milliseconds: a failure takes this long, a pass does not

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.effectiveDirective} ${event.blockedURI}`))"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ nodes }) => nodes.map((it) => it.failureSummary + it.html));
}"""


class Watch:
    """Collects console errors, page errors, CSP violations and requests to another origin."""

    def __init__(self):
        self.origins = {""}  # Those at which the test has opened the game.
        self.seen = []
        self.allowed = []
        self.relays = set()  # The addresses of those that the test has started.

    def allow(self, *patterns):
        """Expect the problems that match these regular expressions: the test causes them."""
        self.allowed += patterns

    @property
    def problems(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]

    @contextmanager
    def following(self, page, url):
        """Watch a page that is about to open `url`, and any later page of its context."""
        context = page.context
        self.origins.add(urlsplit(url).netloc)
        listeners = {
            "console": self.on_console,
            "weberror": lambda event: self.seen.append(f"Uncaught: {event.error}"),
            "request": self.on_request,
            "page": lambda page: page.on("websocket", self.on_socket),
        }
        listeners["page"](page)
        for event, listener in listeners.items():
            context.on(event, listener)
        yield
        for event, listener in listeners.items():
            context.remove_listener(event, listener)

    def on_console(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    def on_request(self, request):
        url = urlsplit(request.url)
        if url.netloc not in self.origins:
            self.seen.append(f"Request to another origin: {request.url}")

    def on_socket(self, socket):
        if socket.url.removesuffix("/") not in self.relays:
            self.seen.append(f"Socket to another host: {socket.url}")


def wait_until(page, test):
    for _ in range(600):
        if page.evaluate(test):
            return page
        page.wait_for_timeout(100)
    raise AssertionError(f"Never true: {test}")


def wait_until_ready(page):
    """Wait for Python, but no longer if the page says that it could not start."""
    page.wait_for_selector("html[data-ready], #failure", state="attached")
    failure = page.locator("#failure")
    assert not failure.count(), failure.text_content()
    return page


def run_python(page, code):
    """Run code in the page's own interpreter, and give the value of its last expression."""
    return page.evaluate(
        """async (code) => {
            const pyscript = globalThis[Symbol.for("@pyscript/core")];
            const { interpreter } = await pyscript.whenDefined("py");
            const value = await interpreter.runPythonAsync(code);
            return value?.toJs?.() ?? value;
        }""",
        code,
    )


def audit(page):
    """axe-core finds nothing."""
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(AUDIT) == []


def assert_plays(page):
    """Python answers a throw with boxes to write."""
    page.click('[data-action="roll"]')
    expect(page.locator("[data-cell][data-playable]").first).to_be_attached()


def wait_until_kept(page):
    """Wait for the service worker, which takes charge only when it has the whole release."""
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def assert_has_every_file(page, parts, but=()):
    """The app can fetch each catalogue and table, byte for byte, and the rest of itself."""
    names = (name for name in parts.files if "/" in name and name not in but)
    expected = {name: digest(parts.files[name]) for name in names}
    code = f"""
        import hashlib
        from app.browser.assets import Assets
        assets = Assets()
        await assets.load_rest()
        {{name: hashlib.sha256(await assets.fetch(name)).hexdigest() for name in {list(expected)}}}
    """
    assert run_python(page, code) == expected
