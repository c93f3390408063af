"""Following the guided game's tips."""

# What a tip may mark, in the order in which to touch it.
MARKED = ("[data-marked]", '[data-pointing~="roll"] [data-action="roll"]')


def tip(tab):
    return tab.text(".guided p")


def follow_tips(tab):
    """Yield at each tip, and then touch what it marks."""
    while tab.all(".guided"):
        yield
        control = next(it for selector in MARKED for it in tab.all(selector))
        tab.click(control["data-action"], control.get("data-arg"))
