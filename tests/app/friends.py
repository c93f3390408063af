"""Getting several fake browsers into one game on separate phones."""

from dataclasses import replace

RELAY = "ws://127.0.0.1:7777"
INVITE = f"?rules=yams&invite=1&relay={RELAY}"


def link_of(host):
    return host.one("[data-invite]")["data-invite"]


def hosting(browser, query=INVITE, *, can_share=False, **settings):
    tab = browser.open(query, settings={"name": "Ana", **settings}, can_share=can_share)
    tab.wait(1)
    return tab


def joining(browser, link, name="Bo"):
    guest = browser.open(link)
    guest.enter("name", name)
    guest.click("join", wait=1)
    return guest


def playing(new_browser, guests=("Bo",), *, pace="In turns", **settings):
    """The tabs of Ana and her guests, once she has started the game."""
    host = hosting(new_browser(), **settings)
    host.choose("pace", pace)
    tabs = [host, *(joining(new_browser(), link_of(host), name) for name in guests)]
    host.click("start", wait=1)
    return tabs


def play_out(*tabs):
    while tab := next((it for it in tabs if it.app.state.table.persons_turn), None):
        tab.take_turn()


def record_of(tab):
    return replace(tab.profile.record, started="")


def headline(tab):
    return tab.text(".headline")


def delivery(tab):
    return tab.text('[data-action="players"]')


def moves_link(tab):
    """Get the link that the note of trouble offers, and close its screen."""
    tab.click("by-link")
    link = tab.one("[data-moves]")["data-moves"]
    assert not tab.all(".qr-code")
    tab.click("close")
    return link


def paste(tab, link):
    tab.from_menu("data")
    tab.enter("link", link)
    tab.click("follow")
