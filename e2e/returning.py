"""Browsers that have been to the site before, and so start Python from the memory snapshot.

That takes far less work than a first visit. Between tests they forget all but the site's cache.
"""

from contextlib import contextmanager

from e2e.browsing import DESKTOP, PHONE, wait_until, wait_until_ready

SNAPSHOT = "'/memory-snapshot'"
HAS_SNAPSHOT = f"async () => Boolean(await caches.match({SNAPSHOT}))"
# Playwright can change these on an open page. Any other option needs a context of its own.
MEDIA = {"color_scheme", "forced_colors", "reduced_motion"}
CHANGEABLE = {"viewport", *MEDIA}


class Returning:
    """One such browser context for phones and one for desktops, each made when first needed."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.idle = {}  # By whether it has a touch screen.
        self.lent = set()

    def can_lend(self, options):
        is_phone = "has_touch" in options
        fixed = PHONE if is_phone else DESKTOP
        return is_phone not in self.lent and all(
            fixed.get(name) == options[name] for name in options.keys() - CHANGEABLE
        )

    @contextmanager
    def lend(self, options):
        """A blank page with these options, alone in a context that has no saves."""
        is_phone = "has_touch" in options
        context = self.idle.pop(is_phone, None) or self.visit(is_phone)
        page = context.new_page()
        saves = {"origin": self.url, "storageTypes": "local_storage,indexeddb"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", saves)
        page.set_viewport_size(options["viewport"])
        page.emulate_media(**{name: options[name] for name in options.keys() & MEDIA})
        self.lent.add(is_phone)
        yield page
        self.lent.remove(is_phone)
        if not context.is_closed():
            for page in context.pages:
                page.close()
            self.idle[is_phone] = context

    def visit(self, is_phone):
        context = self.browser.new_context(**(PHONE if is_phone else DESKTOP))
        page = context.new_page()
        page.goto(self.url)
        wait_until(wait_until_ready(page), HAS_SNAPSHOT).close()
        return context
