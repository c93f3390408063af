"""The installed game: offline after one visit, and updated without harm."""

import dataclasses

import pytest
from playwright.sync_api import expect

from e2e.browsing import (
    assert_has_every_file,
    assert_plays,
    run_python,
    wait_until_kept,
    wait_until_ready,
)
from e2e.playing import reload
from tools.build.site import ON_DEMAND, site

FETCH = "from app.browser.assets import Assets; (await Assets().fetch('tables/{}')).decode()"
FETCH_EDITION = FETCH.format("edition")
# Of the tables that are fetched on demand, one is used before the update, and one after it.
EARLY, LATE = "generala-free.bin", "yacht-free.bin"
# Resolves when the new worker has taken charge or given up.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => (worker.onstatechange = resolve));
}"""


@pytest.fixture
def publish(host, parts):
    """Puts a numbered release on the host, in place of the last. A few files differ in each."""

    def publish(edition):
        files = parts.files | {f"tables/{it}": edition.encode() for it in ("edition", EARLY)}
        files[f"tables/{LATE}"] = b"unchanged"
        host.files = site(dataclasses.replace(parts, files=files))
        host.requests.clear()

    publish("1")
    return publish


def test_after_one_visit_it_installs_and_plays_offline_through_a_restart(
    desktop, host, parts, tmp_path
):
    page = wait_until_kept(desktop(service_worker=True, profile=tmp_path))
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    devtools.send("Network.clearBrowserCache")
    page.context.close()
    host.stop()

    page = desktop("index.html?rules=yamb&seed=a", service_worker=True, profile=tmp_path)
    assert_plays(page)
    assert_has_every_file(page, parts, but=ON_DEMAND)


def test_a_damaged_copy_in_the_cache_is_replaced(desktop, host):
    page = wait_until_kept(desktop(service_worker=True))
    names = [name for name in host.files if "python_stdlib-" in name]
    damage = "async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response())"
    page.evaluate(damage, names[0])
    assert_plays(reload(page))


def test_an_update_waits_for_the_player_and_leaves_an_old_tab_whole(desktop, host, publish):
    page = wait_until_kept(desktop(service_worker=True))
    page.evaluate("() => caches.open('another app').then(() => {})")
    old_tab = page.context.new_page()
    old_tab.goto(host.url)
    wait_until_ready(old_tab)
    first = page.get_attribute("html", "data-release")
    assert not any("yacht" in name or "generala" in name for name in host.requests)
    assert run_python(page, FETCH.format(EARLY)) == "1"

    publish("2")
    page.bring_to_front()
    # A check is merged with one under way, which the old tab's visit may have begun too early.
    page.evaluate("() => void setInterval(() => dispatchEvent(new Event('online')), 300)")
    expect(page.get_by_text("A new version of Yams is ready.")).to_be_visible()
    assert page.get_attribute("html", "data-release") == first
    assert {name.partition("-")[0] for name in host.requests} == {
        "sw.js",
        "index.html",
        "assets/edition",
        "assets/generala",
    }
    assert run_python(old_tab, FETCH.format(LATE)) == "unchanged"

    host.stop()
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    assert run_python(wait_until_ready(page), FETCH_EDITION) == "2"
    assert page.get_attribute("html", "data-release") != first
    assert run_python(old_tab, FETCH_EDITION) == "1"

    old_tab.close()
    reload(page)
    page.evaluate("() => void setInterval(async () => (window.kept = await caches.keys()), 50)")
    page.wait_for_function("() => window.kept?.length === 2")
    assert page.evaluate("() => kept[0]") == "another app"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert [run_python(page, FETCH.format(it)) for it in (EARLY, LATE)] == ["2", "unchanged"]


@pytest.mark.parametrize(("name", "fault"), [("edition-", "damaged"), ("index.html", "cut")])
def test_an_interrupted_update_leaves_the_old_release_whole(desktop, host, publish, name, fault):
    page = wait_until_kept(desktop(service_worker=True))
    publish("2")
    host.faults[name] = fault
    page.evaluate(LOOK_FOR_UPDATE)
    assert any(name in asked for asked in host.requests)

    host.stop()
    assert run_python(reload(page), FETCH_EDITION) == "1"
    assert_plays(page)

    host.faults.clear()
    host.start()
    page.evaluate(LOOK_FOR_UPDATE)
    assert run_python(reload(page), FETCH_EDITION) == "2"
