"""Arrange the built assets as a static site. File names carry hashes, so releases never mix."""

import json
from pathlib import PurePosixPath

from tools.build.page import page, release_script
from tools.build.parts import Parts
from tools.build.work import GZIPPED, STATIC, Files, compress, digest
from yams.cli.serve import content_type
from yams.coach import valuation_for
from yams.rules import GAMES

RELAYS = "wss: ws://127.0.0.1:* ws://localhost:*"  # An invitation may name any relay.
POLICY = (
    "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    f"font-src 'self'; connect-src 'self' {RELAYS}; manifest-src 'self'; worker-src 'self'"
)
SINGLE_FILE = "yams.html"
MANIFEST = "manifest.webmanifest"
# These games' tables are fetched only by those who play them, and kept offline from then on.
ON_DEMAND = frozenset(
    f"tables/{name}" for game in ("yacht", "generala") for name in valuation_for(GAMES[game]).files
)


def site(parts: Parts) -> Files:
    """Every file of the site but the single file, by its path."""
    named = {
        **parts.files,
        **parts.icons,
        "styles.css": parts.styles,
        "boot.js": parts.boot,
        "snapshot-reader.js": parts.snapshot_reader,
        "licences.txt": parts.licences.encode("utf-8-sig"),  # hosts may not say the charset
    }
    urls = {name: hashed(name, data) for name, data in named.items()}
    # esbuild has hashed the fonts, and an installed app knows its manifest by its address.
    urls |= {name: f"assets/{name}" for name in parts.fonts} | {MANIFEST: MANIFEST}
    named |= parts.fonts | {MANIFEST: manifest(urls)}
    files = {name: describe(name, urls[name], data) for name, data in named.items()}

    def index(release: str) -> bytes:
        facts = release_script({"id": release, "files": files, "download": SINGLE_FILE})
        return page(release, parts.views, POLICY, head(urls, facts))

    release = digest(index("") + parts.worker)[:12]
    worker = f"const RELEASE = {json.dumps({'id': release, 'files': files})};\n"
    return {
        **{urls[name]: data for name, data in named.items()},
        "index.html": index(release),
        "sw.js": worker.encode() + parts.worker,
    }


def hashed(name: str, data: bytes) -> str:
    """A file's URL, with its hash. Archives end in .bin, since hosts unpack or relabel .gz.

    >>> hashed("tables/yams.gz", b"")
    'assets/yams-e3b0c44298.bin'
    """
    path = PurePosixPath(name)
    suffix = ".bin" if path.suffix in {".gz", "", *GZIPPED} else path.suffix
    return f"assets/{path.stem}-{digest(data)[:10]}{suffix}"


def describe(name: str, url: str, data: bytes) -> dict[str, object]:
    """What static/boot/files.js and download.js need to know of a file."""
    return {
        "url": url,
        "type": content_type(url),
        "size": len(data),
        "sha256": digest(data),
        "weight": len(compress(data)) // 1000,
        "gzip": name.endswith(GZIPPED),
        **({"onDemand": True} if name in ON_DEMAND else {}),
    }


def manifest(urls: dict[str, str]) -> bytes:
    contents = json.loads((STATIC / MANIFEST).read_bytes())
    for icon in contents["icons"]:
        icon["src"] = urls[icon["src"]]
    return json.dumps(contents, indent=2).encode()


def head(urls: dict[str, str], facts: str) -> str:
    return "\n".join([
        f'<link rel="icon" href="{urls["icon.svg"]}">',
        f'<link rel="apple-touch-icon" href="{urls["icon-apple.png"]}">',
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="license" href="{urls["licences.txt"]}">',
        *(
            f'<link rel="preload" href="{url}" as="font" type="font/woff2" crossorigin>'
            for name, url in urls.items()
            if "-latin-wght-normal" in name
        ),
        f'<link rel="stylesheet" href="{urls["styles.css"]}">',
        facts,
        f'<script src="{urls["boot.js"]}"></script>',
    ])  # fmt: skip
