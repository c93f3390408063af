"""yams.html, opened from disk with no server at all."""

from playwright.sync_api import expect

from e2e.browsing import assert_has_every_file, assert_plays
from e2e.playing import action, from_menu

NOTICES = ["PYTHON SOFTWARE", "Mozilla Public", "@pyscript/core", "SIL OPEN FONT", "MiniLZ4"]


def assert_shows_the_notices(page):
    action(page, "licences").click()
    for notice in NOTICES:
        expect(page.locator("dialog pre")).to_contain_text(notice)


def test_the_single_file_plays_and_holds_everything(desktop, single_file, parts, host):
    page = desktop(url=single_file, service_worker=True)
    assert_plays(page)
    assert_has_every_file(page, parts)
    from_menu(page, "settings")
    assert_shows_the_notices(page)
    assert (page.locator("dialog a").count(), host.requests) == (0, [])


def test_the_site_offers_the_single_file_and_the_notices(desktop, host):
    page = desktop()
    from_menu(page, "settings")
    download = page.get_by_role("link").get_attribute("href")
    assert page.request.get(host.url + download).body() == host.files["yams.html"]
    assert_shows_the_notices(page)


def test_an_installed_app_has_no_link_that_would_take_over_its_window(phone):
    page = phone(script="navigator.standalone = true")
    from_menu(page, "settings")
    assert_shows_the_notices(page)
    assert page.locator("dialog a").count() == 0


def test_a_file_that_was_cut_short_says_to_download_it_again(desktop, published, tmp_path, watch):
    watch.allow("cut.html")
    path = tmp_path / "cut.html"
    path.write_bytes(published["yams.html"][:3_000_000])
    card = desktop(url=path.as_uri(), ready=False).get_by_role("alertdialog")
    expect(card).to_contain_text("Download it again")
