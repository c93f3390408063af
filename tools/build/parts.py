"""Build the assets of a release, which `site` and `single` then arrange."""

import importlib
import io
import sys
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.build import licences, python
from tools.build.first_views import Views
from tools.build.work import HERE, ROOT, STATIC, Files, cached, decoded, node

PACKAGES = ROOT / "package-lock.json"
STYLES = {"styles": "static/styles/index.css", "screens": "static/styles/screens/index.css"}


@dataclass(frozen=True)
class Parts:
    """The built assets of a release. Files are keyed by the names that the page asks for."""

    views: Views  # what is painted before Python starts
    styles: bytes
    boot: bytes
    worker: bytes
    snapshot_reader: bytes
    fonts: Files
    icons: Files
    files: Files  # what the boot script fetches, for Python and for the app
    licences: str


def gather() -> Parts:
    """Build every asset."""
    with ThreadPoolExecutor() as pool:
        bundles = pool.submit(python.python_files)
        runtime, runtime_inputs = cached(
            lambda: bundle(runtime="static/boot/runtime/index.js"),
            PACKAGES,
            HERE / "esbuild.mjs",
            HERE / "trim-pyodide.mjs",
            HERE / "wasm.mjs",
            *sorted((STATIC / "boot").rglob("*.js")),
        )
        page, page_inputs = bundle(
            **STYLES,
            boot="static/boot/boot.js",
            worker="static/service-worker.js",
            reader="static/boot/snapshot/reader.js",
            together="static/together.js",
        )
        return Parts(
            views=first_views(catalogues(short=True)),
            styles=page["index.css"],
            boot=page["boot.js"],
            worker=page["service-worker.js"],
            snapshot_reader=page["reader.js"],
            fonts={name: data for name, data in page.items() if name.endswith(".woff2")},
            icons=icons(),
            files={
                "runtime.js": runtime["index.js"],
                "pyodide.asm.wasm": without_codecs(runtime["pyodide.asm.wasm"]),
                "screens.css": page["screens.css"],
                "together.js": page["together.js"],
                **bundles.result(),
                **catalogue_files(),
                **coach_tables(),
            },
            licences=licences.notices(runtime_inputs + page_inputs),
        )


def bundle(**entries: str) -> tuple[Files, list[str]]:
    """The files that esbuild makes of these entry points, and the files that it read."""
    answers = node("esbuild.mjs", entries)
    files = {name: data for answer in answers for name, data in decoded(answer["files"]).items()}
    return files, [path for answer in answers for path in answer["inputs"]]


def without_codecs(wasm: bytes) -> bytes:
    """Pyodide's WebAssembly, less the tables of codecs that the page cannot use."""
    script = "trim-codecs.mjs"
    return cached(lambda: b64decode(node(script, b64encode(wasm).decode())), wasm, HERE / script)


def catalogues(*, short: bool = False) -> Files:
    """Each language's translations as a .mo file. A short one has those of the first bundle."""
    is_first = python.is_in_first_bundle() if short else None

    def compiled(source: bytes) -> bytes:
        catalogue, buffer = read_po(io.BytesIO(source), abort_invalid=True), io.BytesIO()
        for message in list(catalogue):
            if is_first and message.id and not any(is_first(path) for path, _ in message.locations):
                catalogue.delete(message.id, message.context)
        write_mo(buffer, catalogue)
        return buffer.getvalue()

    return {path.stem: compiled(path.read_bytes()) for path in sorted(STATIC.glob("locales/*.po"))}


def catalogue_files() -> Files:
    return {
        f"locales/{'short/' * short}{language}.mo": data
        for short in (True, False)
        for language, data in catalogues(short=short).items()
    }


def first_views(languages: Files) -> Views:
    """Drawn by the app's own views, so that nothing moves when Python takes over."""
    if str(STATIC) not in sys.path:
        sys.path.append(str(STATIC))
    return dict(importlib.import_module("app.features.play.saved_view").first_views(languages))


def coach_tables() -> Files:
    paths = sorted((ROOT / "yams/coach/tables").glob("*"))
    return {
        f"tables/{path.name}": path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix not in {".py", ".md"}
    }


def icons() -> Files:
    """The app's icon in every size and shape. A system that rounds icons gets a full square."""
    rounded = (STATIC / "icons/icon.svg").read_text("utf-8")
    square = rounded.replace(' rx="112"', "")
    pictures = {
        "icon-192.png": (rounded, 192),
        "icon-512.png": (rounded, 512),
        "icon-maskable.png": (square.replace("scale(1)", "scale(.88)"), 512),
        "icon-apple.png": (square, 180),
    }
    drawn = cached(lambda: decoded(node("icons.mjs", pictures)), PACKAGES, pictures)
    return {"icon.svg": rounded.encode(), **drawn}
