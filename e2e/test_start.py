"""What a start fetches, shows and has to work with."""

import ast
import gzip
import re
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.browsing import assert_plays, run_python, wait_until_kept, wait_until_ready
from e2e.playing import action
from tools.build.site import ON_DEMAND, hashed
from tools.build.work import ROOT, STATIC

NOTE_READY = """new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
FETCHED_BEFORE_READY = """() => performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)"""


def gzipped(host, names):
    return sum(len(gzip.compress(host.files[name], 6)) for name in names)


def test_a_first_visit_fetches_little_before_play_and_nothing_twice(desktop, host, parts):
    page = wait_until_kept(desktop(service_worker=True, script=NOTE_READY, locale="fr"))
    early = {url.removeprefix(host.url) for url in page.evaluate(FETCHED_BEFORE_READY)}
    assert any(name.endswith(".wasm") for name in early)
    assert gzipped(host, {"index.html", *early}) <= 4_650_000
    unused = {"yams.html", *(hashed(name, parts.files[name]) for name in ON_DEMAND)}
    assert Counter(host.requests) == dict.fromkeys(host.files.keys() - unused, 1)


def test_the_table_is_painted_on_at_most_60_kb(host):
    shell = [name for name in host.files if re.search(r"index|boot-|styles-|latin-wght", name)]
    assert len(shell) == 4
    assert gzipped(host, shell) <= 60_000


@pytest.mark.parametrize(
    ("locale", "rules", "language"),
    [("es-AR", "yams", "es"), ("es-419", "yamb", "es"), ("sr-RS", "yamb-classic", "sr-Latn")],
)
def test_the_first_view_is_as_python_draws_it(desktop, parts, watch, locale, rules, language):
    watch.allow("No DecompressionStream")  # So Python does not start.
    without_python = "delete window.DecompressionStream"
    page = desktop(f"?rules={rules}", ready=False, locale=locale, script=without_python)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#app")).to_have_js_property("innerHTML", parts.views[rules][language])


def test_the_table_and_real_progress_are_seen_while_python_downloads(desktop, host):
    second_half = host.faults[".wasm"] = threading.Event()
    page = desktop(ready=False)
    bar = page.locator("#loading")
    page.wait_for_function("() => document.getElementById('loading').value > 0.4")
    expect(bar).to_be_visible()
    expect(page.locator('[data-action="roll"]')).to_be_visible()
    assert bar.evaluate("bar => bar.value") < 0.7
    second_half.set()
    wait_until_ready(page)
    expect(bar).to_be_hidden()


def test_the_tab_survives_the_browser_sampling_its_memory(desktop, host):
    second_half = host.faults[".wasm"] = threading.Event()
    page = desktop(ready=False)
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 2048})
    second_half.set()
    assert_plays(wait_until_ready(page))


def test_the_policy_refuses_inline_scripts_and_eval(desktop, watch):
    watch.allow("Content Security Policy", "CSP violation: script-src")
    page = desktop(ready=False)
    policy = page.get_attribute('meta[http-equiv="Content-Security-Policy"]', "content")
    assert policy.startswith("default-src 'none';")
    assert "'unsafe-" not in policy
    page.evaluate("""() => new Promise((done) => {
        document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
        setTimeout("ran = 2");
        setTimeout(done);
    })""")
    assert page.evaluate("() => window.ran") is None


def test_python_starts_with_storage_blocked_on_a_host_that_mistypes_webassembly(desktop, host):
    host.faults[".wasm"] = "mistyped"
    blocked = """for (const name of ["indexedDB", "caches"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } })"""
    assert_plays(desktop(script=blocked, service_worker=True))


def test_the_build_has_every_module_that_any_part_of_the_app_imports(desktop, host):
    paths = [*(STATIC / "app").rglob("*.py"), *(ROOT / "yams").rglob("*.py")]
    statements = []
    for path in paths:
        parts = path.relative_to(STATIC if STATIC in path.parents else ROOT).with_suffix("").parts
        if not {"cli", "__main__", "gym", "solve", "simulate"} & set(parts):
            module = ".".join(parts).removesuffix(".__init__")
            nodes = ast.walk(ast.parse(path.read_bytes()))
            imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
            statements += [(".".join(parts[:-1]), line) for line in [f"import {module}", *imports]]
            used = set(re.findall(r"\basyncio\.(\w+)", path.read_text("utf-8")))
            statements += [("", f"from asyncio import {name}") for name in used]
    only_for_types = "from yams.coach.play.simulate import perfect_totals, simulate"
    statements.remove(("yams", only_for_types))
    assert {("app", "import app.main"), ("", "from asyncio import Lock")} <= set(statements)
    code = f"""
        import importlib.util
        from app.browser.assets import Assets
        await Assets().load_rest()
        missing = []
        for package, statement in {statements}:
            try:
                exec(statement, {{"__package__": package}})
            except ImportError:
                missing.append(statement)
        missing, list(filter(importlib.util.find_spec, ["sqlite3", "yams.cli", "yams.gym"]))
    """
    assert run_python(desktop(url=host.url), code) == [[], []]


def test_the_rest_of_the_app_is_asked_for_again_after_a_failure_and_only_once(desktop, host, watch):
    watch.allow("rest-")
    host.faults["rest-"] = "missing"
    page = desktop()
    action(page, "menu").click()
    expect(page.locator(".note")).to_contain_text("could not be loaded")
    host.faults.clear()
    host.requests.clear()
    action(page, "menu").evaluate("(menu) => [menu.click(), menu.click()]")
    expect(page.locator("dialog h2")).to_have_text(["Menu"])
    assert sum("rest-" in name for name in host.requests) == 1
