"""The memory snapshot: later launches begin from it, and whatever befalls it, the game starts."""

import time

import pytest

from e2e.browsing import assert_plays, run_python, wait_until, wait_until_ready
from e2e.playing import faces, on_record, reload
from e2e.returning import HAS_SNAPSHOT, SNAPSHOT

# `change` is given the snapshot's bytes and headers, and may alter them.
REWRITE = f"""async (change) => {{
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match({SNAPSHOT});
    const [bytes, headers] = [await stored.bytes(), new Headers(stored.headers)];
    await change(bytes, headers);
    await cache.put({SNAPSHOT}, new Response(bytes, {{ headers }}));
}}"""
RELABEL = """const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
    headers.set("Label", headers.get("Label").slice(0, -64) + hash)"""
IPAD = """Object.defineProperties(navigator, {
    platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })"""


def is_from_snapshot(page):
    """Only the worker that takes the snapshot runs this import."""
    return run_python(page, "import __main__; hasattr(__main__, 'preload')")


def rewrite(page, change):
    page.evaluate(f"() => ({REWRITE})(async (bytes, headers) => {{ {change} }})")


def limit_room(page, host, room):
    """Let the origin store only so many more bytes, or with None as many as before."""
    usage = page.evaluate("async () => (await navigator.storage.estimate()).usage")
    limit = {} if room is None else {"quotaSize": usage + room}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, **limit})


@pytest.fixture
def page(phone):
    """A first visit that has left a snapshot."""
    return wait_until(phone(service_worker=True), HAS_SNAPSHOT)


def test_launches_from_it_deal_new_dice_and_know_the_time_and_the_saved_game(phone, host, tmp_path):
    """This fails too if an upgrade of Pyodide changes the private calls in runtime/snapshot.js."""
    page = phone(service_worker=True, profile=tmp_path, timezone_id="Europe/Paris", script=IPAD)
    assert not is_from_snapshot(page)
    assert_plays(page)
    dice, seeds = faces(page), {on_record(page).seed}
    wait_until(page, HAS_SNAPSHOT).context.close()
    host.stop()

    page = phone(service_worker=True, profile=tmp_path, timezone_id="Asia/Tokyo", script=IPAD)
    assert is_from_snapshot(page)
    assert faces(page) == dice
    clock = "import time; [time.time(), time.localtime().tm_gmtoff]"
    assert run_python(page, clock) == [pytest.approx(time.time(), abs=60), 9 * 3600]

    for rules in ("yamb", "yatzy"):
        page.goto(f"{host.url}?rules={rules}")
        assert is_from_snapshot(wait_until_ready(page))
        assert_plays(page)
        seeds.add(on_record(page).seed)
    assert len(seeds) == 3


def test_a_damaged_or_stale_one_costs_one_ordinary_start(page):
    damaged = "bytes[bytes.length >> 1] ^= 1"
    stale = "headers.set('Label', headers.get('Label').replace('Chrome/', 'Chrome/0'))"
    for change in (damaged, stale):
        rewrite(page, f"{change}; headers.set('Bad', 'yes')")
        assert not is_from_snapshot(reload(page))
        wait_until(
            page, f"async () => (await caches.match({SNAPSHOT}))?.headers.has('Bad') === false"
        )
    assert is_from_snapshot(reload(page))
    assert_plays(page)


@pytest.mark.parametrize(
    "change", ["bytes.fill(0, 12, 16)", "bytes.fill(0, 1e6, 9e6)"], ids=["refused", "crashes"]
)
def test_one_that_does_not_run_is_given_up(page, watch, change):
    watch.allow(".")  # Whatever Pyodide says as it falls over.
    rewrite(page, f"{change}; {RELABEL}")
    page.reload()
    assert not is_from_snapshot(wait_until_ready(page))
    assert_plays(page)
    assert not page.evaluate(HAS_SNAPSHOT)


def test_launches_left_in_a_hurry_do_not_count_against_it_but_hung_ones_do(page):
    page.add_init_script("""performance.now = () => Number(sessionStorage.waited ?? 0);
        if (sessionStorage.hangs) WebAssembly.instantiate = () => new Promise(() => {})""")

    def launch_after_leaving_twice(waited):
        page.evaluate(f"() => Object.assign(sessionStorage, {{ hangs: 1, waited: {waited} }})")
        for _ in range(2):
            page.reload()
            page.wait_for_function("() => globalThis.yamsHost")
        page.evaluate("() => delete sessionStorage.hangs")
        return reload(page)

    assert is_from_snapshot(launch_after_leaving_twice(waited=1000))
    assert not is_from_snapshot(launch_after_leaving_twice(waited=9000))


def test_it_gives_its_room_to_saves_and_is_back_once_there_is_room(phone, host, watch, tmp_path):
    watch.allow("favicon")
    # Chromium remembers how much room a database has, until it is restarted.
    wait_until(phone(service_worker=True, profile=tmp_path), HAS_SNAPSHOT).context.close()
    page = phone("manifest.webmanifest", service_worker=True, profile=tmp_path, ready=False)
    limit_room(page, host, 1e5)
    page.goto(host.url)
    assert is_from_snapshot(wait_until_ready(page))
    save = """
        import os
        from app.browser.database import IndexedDatabase
        from app.storage.database import RECORDS
        database = IndexedDatabase()
        await database.write([(RECORDS, "game", os.urandom(1_000_000).hex())])
        len(await database.get(RECORDS, "game"))
    """
    assert run_python(page, save) == 2_000_000
    assert not page.evaluate(HAS_SNAPSHOT)

    # Browsers may report more room than there is. Then it is taken, and the disk refuses it.
    assert not is_from_snapshot(reload(page))
    limit_room(page, host, 1e6)
    page.evaluate("() => void (navigator.storage.estimate = () => ({ quota: 1e10, usage: 0 }))")
    page.evaluate("() => yamsHost.snapshot.renew(yamsHost.supplies['pyodide.asm.wasm'])")
    assert not page.evaluate(HAS_SNAPSHOT)
    assert_plays(page)

    limit_room(page, host, None)
    assert is_from_snapshot(reload(wait_until(reload(page), HAS_SNAPSHOT)))


def test_a_browser_whose_workers_fail_starts_the_ordinary_way(page, watch):
    watch.allow("404")
    page.add_init_script("Worker = class extends Worker { constructor() { super('none.js') } }")
    assert not is_from_snapshot(reload(page))
    assert_plays(page)
