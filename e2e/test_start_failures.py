"""When Python cannot start, the page says why and what to do."""

import dataclasses
import gzip

import pytest
from playwright.sync_api import expect

from e2e.browsing import assert_plays, wait_until_ready
from tools.build import library
from tools.build.imports import Module
from tools.build.python import bundle, compiled
from tools.build.site import site
from tools.build.work import NODE_MODULES, ROOT


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pyodide.asm-", "cut"),
        ("pyodide.asm-", "damaged"),
        ("python_stdlib-", "missing"),
        ("runtime-", "damaged"),
    ],
)
def test_a_failed_download_is_explained_and_trying_again_works(desktop, host, watch, name, fault):
    watch.allow(name, "boot-")
    host.faults[name] = fault
    page = desktop(ready=False)
    expect(page.get_by_role("alertdialog")).to_contain_text("Check your connection")
    for _ in range(3):
        page.keyboard.press("Escape")
    host.faults.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    assert_plays(wait_until_ready(page))


def test_a_host_that_sends_scripts_as_another_type_is_named_as_the_cause(desktop, host, watch):
    watch.allow("runtime", "boot-")
    host.faults[".js"] = "mistyped"
    expect(desktop(ready=False).get_by_role("alertdialog")).to_contain_text("as text/javascript")


def test_an_old_browser_is_told_so_in_its_language_and_spared_the_download(phone, host, watch):
    watch.allow("No DecompressionStream")
    page = phone(ready=False, locale="fr", script="delete window.DecompressionStream")
    expect(page.get_by_role("alertdialog")).to_contain_text("Ce navigateur est trop ancien")
    assert not [name for name in host.requests if name.endswith(".wasm")]
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate("() => axe.run('#failure', { preload: false })")["violations"] == []


def test_an_exception_while_the_app_starts_is_shown_as_text(desktop, host, watch, parts):
    watch.allow("no <b>dice</b>")
    main = "async def start(): raise RuntimeError('no <b>dice</b>')"
    modules = [Module.parse("app/__init__.py", ""), Module.parse("app/main.py", main)]
    code = {f"{path}c": data for path, data in compiled(modules, library.sources()).items()}
    broken = {"app.bundle": gzip.compress(bundle(code))}
    host.files = site(dataclasses.replace(parts, files=parts.files | broken))
    card = desktop(ready=False).get_by_role("alertdialog")
    expect(card).to_contain_text("Python could not start")
    expect(card).to_contain_text("RuntimeError: no <b>dice</b>")


def test_too_little_memory_for_python_is_reported(desktop, watch):
    watch.allow("Out of memory")
    refuse = """const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = async (module, imports) => {
            if (imports?.env?.Jsv_GetError_import) throw new RangeError("Out of memory");
            return instantiate(module, imports);
        }"""
    card = desktop(ready=False, script=refuse).get_by_role("alertdialog")
    expect(card).to_contain_text("RangeError: Out of memory")


def test_without_javascript_there_is_a_message_and_no_dead_table(desktop):
    page = desktop(ready=False, java_script_enabled=False)
    expect(page.get_by_text("It needs JavaScript")).to_be_visible()
    expect(page.locator('[data-action="roll"]')).to_be_hidden()


def test_the_unbuilt_page_says_how_to_build_it_from_disk_or_served(desktop, host):
    sources = ["index.html", "static/styles/loading.css", "static/icons/icon.svg"]
    host.files = {name: (ROOT / name).read_bytes() for name in sources}
    for url in (host.url, (ROOT / "index.html").as_uri()):
        expect(desktop(url=url, ready=False).get_by_role("alert")).to_contain_text("make play")
