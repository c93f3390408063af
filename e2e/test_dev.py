"""`make dev`, on a copy of the sources."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.browsing import wait_until_ready
from e2e.playing import ROLL, faces, roll
from tools.build.work import ROOT, write_atomically

COPIED = ("static", "tools", "yams")
LINKED = ("build", "node_modules", "package-lock.json", "LICENSE", "index.html", "pyscript.toml")


@pytest.fixture
def checkout(tmp_path, parts):
    """It shares the build's cache, which `parts` has filled."""
    for name in COPIED:
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in LINKED:
        (tmp_path / name).symlink_to(ROOT / name)
    return tmp_path


@pytest.fixture
def url(checkout):
    command = [sys.executable, "-m", "tools.dev", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, text=True) as server:
        url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        yield url
        server.terminate()


def save(path, text):
    """As an editor does, so that the file is never seen half written."""
    write_atomically(path, text.encode())


@pytest.mark.long
def test_edits_and_their_errors_are_shown_and_the_game_is_kept(checkout, url, desktop, watch):
    watch.allow("no <b>dice</b>", "favicon")
    page = desktop(url=url)
    roll(page)
    dice, error = faces(page), page.locator("#dev-error")
    styles, main = checkout / "static/styles/base.css", checkout / "static/app/main.py"
    css, python = styles.read_text("utf-8"), main.read_text("utf-8")

    page.evaluate("() => (window.isSamePage = true)")
    save(styles, f"{css} p {{")
    expect(error).to_contain_text("base.css")
    save(styles, f"{css} {ROLL} {{ opacity: 0.25 !important }}")
    expect(page.locator(ROLL)).to_have_css("opacity", "0.25")
    expect(error).to_be_hidden()
    assert page.evaluate("() => window.isSamePage")

    for line, said in [
        ("def (", "SyntaxError"),
        ("raise OSError('no <b>dice</b>')", "OSError: no <b>"),
    ]:
        save(main, f"{python}{line}")
        expect(error).to_contain_text(said)
        expect(error).to_be_visible()
    save(main, f"{python}import js; js.document.body.dataset.edited = 'yes'")
    expect(page.locator("body")).to_have_attribute("data-edited", "yes")
    assert faces(wait_until_ready(page)) == dice
    expect(error).to_be_hidden()


def test_nothing_of_it_is_published(published):
    assert [name for name, data in published.items() if b"follow.js" in data] == []
