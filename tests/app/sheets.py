"""Making a sheet of one's own, from New game."""


def chosen_game(tab):
    return tab.text('label:has([name="rules"][checked])')


def change(tab, name="", throws="4"):
    """Open the editor, change the throws, and type a name."""
    tab.click("house-rules")
    tab.click("open", "DiceEditor")
    tab.choose("throws", throws)
    tab.click("close")
    tab.enter("name", name)
