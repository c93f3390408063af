"""yams.html, opened from disk with no server at all."""

from playwright.sync_api import expect

from e2e.browsing import assert_has_every_file, assert_plays, run_python

LINKS = """from app.browser.page import Page
info = Page().info()
[info.single_file_url, info.licences_url]"""
NOTICES = ["PYTHON SOFTWARE FOUNDATION", "Mozilla Public", "@pyscript/core", "SIL OPEN FONT"]


def assert_shows_the_notices(page, url):
    with page.expect_popup() as popup:
        page.evaluate("url => void open(url)", url)
    for notice in NOTICES:
        expect(popup.value.locator("body")).to_contain_text(notice)


def test_the_single_file_plays_and_holds_everything(desktop, single_file, parts, host):
    page = desktop(url=single_file, service_worker=True)
    assert_plays(page)
    assert_has_every_file(page, parts)
    download, licences = run_python(page, LINKS)
    assert download is None
    assert_shows_the_notices(page, licences)
    assert host.requests == []


def test_the_site_offers_the_single_file_and_the_notices(desktop, host, watch):
    watch.allow("favicon.ico")  # a tab of plain text asks the host for one
    page = desktop()
    download, licences = run_python(page, LINKS)
    assert page.request.get(host.url + download).body() == host.files["yams.html"]
    assert_shows_the_notices(page, licences)


def test_a_file_that_was_cut_short_says_to_download_it_again(desktop, published, tmp_path, watch):
    watch.allow("cut.html")
    path = tmp_path / "cut.html"
    path.write_bytes(published["yams.html"][:3_000_000])
    card = desktop(url=path.as_uri(), ready=False).get_by_role("alertdialog")
    expect(card).to_contain_text("Download it again")
