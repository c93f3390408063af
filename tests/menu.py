"""The way through the menu to each screen, for the fake browser and the real one."""

LEARN = '[data-action="learn"]'


def _entry(name):
    return f'[data-action="go"][data-arg="{name}"]'


# The screens that the menu does not list, and the entry that leads to each.
WITHIN = {
    "course": LEARN,
    "puzzles": LEARN,
    "analysis": LEARN,
    "guide": LEARN,
    "statistics": _entry("games"),
    "standings": _entry("games"),
    "data": _entry("settings"),
}


def way_to(name):
    """The controls to press, from the table, for the screen with this `data-action`."""
    return ['[data-action="menu"]', *filter(None, [WITHIN.get(name)]), _entry(name)]
