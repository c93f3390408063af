"""Opening the game in Chromium, and watching it for anything that should never happen."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tools.build.work import digest

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE = 60_000  # milliseconds: a failure takes this long, a pass does not

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.effectiveDirective} ${event.blockedURI}`))"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
    return violations.flatMap(({ nodes }) => nodes.map((it) => it.failureSummary + it.html));
}"""


class Watch:
    """Collects console errors, page errors, CSP violations and requests to another origin."""

    def __init__(self, origin):
        self.origin = origin
        self.seen = []
        self.allowed = []
        self.relays = set()  # The addresses of those that the test has started.

    def allow(self, *patterns):
        """Expect the problems that match these regular expressions: the test causes them."""
        self.allowed += patterns

    @property
    def problems(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]

    def follow(self, context):
        context.set_default_timeout(PATIENCE)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self.on_console)
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error}"))
        context.on("request", self.on_request)
        context.on("page", lambda page: page.on("websocket", self.on_socket))

    def on_console(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    def on_request(self, request):
        url = urlsplit(request.url)
        if url.netloc not in {"", self.origin}:
            self.seen.append(f"Request to another origin: {request.url}")

    def on_socket(self, socket):
        if socket.url.removesuffix("/") not in self.relays:
            self.seen.append(f"Socket to another host: {socket.url}")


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


def assert_has_every_file(page, parts):
    """The app can fetch each catalogue and table, byte for byte, and the rest of itself."""
    expected = {name: digest(data) for name, data in parts.files.items() if "/" in name}
    code = f"""
        import hashlib
        from app.browser.assets import Assets
        assets = Assets()
        await assets.load_rest()
        {{name: hashlib.sha256(await assets.fetch(name)).hexdigest() for name in {list(expected)}}}
    """
    assert run_python(page, code) == expected
