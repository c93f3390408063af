"""Arrange the built assets as one HTML file that opens from disk."""

import base64
import hashlib

from tools.build.page import page, release_script, script
from tools.build.parts import Parts
from tools.build.site import RELAYS
from tools.build.work import GZIPPED, compress, digest


def single_file(parts: Parts) -> bytes:
    styles, boot = parts.styles.decode(), parts.boot.decode()
    for name, font in parts.fonts.items():
        styles = styles.replace(f"./{name}", f"data:font/woff2;base64,{encoded(font)}")
    policy = (
        f"script-src {csp_hash(boot)} blob: 'wasm-unsafe-eval'; style-src {csp_hash(styles)}; "
        f"img-src data:; font-src data:; connect-src {RELAYS}"
    )
    # Everything is gzipped, for its checksum as much as its size. Python's already are.
    packed = {
        name: data if name.endswith(GZIPPED) else compress(data)
        for name, data in parts.files.items()
    }
    texts = {"licences.txt": parts.licences} | {
        name: encoded(data) for name, data in packed.items()
    }
    body = "\n".join(
        script(text, f'type="text/plain" data-file="{name}"') for name, text in texts.items()
    )
    files = {name: {"gzip": True, "weight": len(data) // 1000} for name, data in packed.items()}
    release = digest(f"{policy}{body}{parts.views}".encode())[:12]
    head = [
        f'<link rel="icon" href="data:image/svg+xml;base64,{encoded(parts.icons["icon.svg"])}">',
        f"<style>{styles}</style>",
        release_script({"id": release, "files": files, "embedded": True}),
        script(boot),
    ]
    return page(release, parts.views, policy, "\n".join(head), body)


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def csp_hash(text: str) -> str:
    """The hash by which a Content-Security-Policy allows one inline script or style sheet."""
    return f"'sha256-{encoded(hashlib.sha256(text.encode()).digest())}'"
