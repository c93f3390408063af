"""Serve the sources on loopback, and show each edit in the open page."""

import argparse
import contextlib
import functools
import sys
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from tools.build.work import ROOT, STATIC, BuildError
from tools.dev.draft import Draft
from tools.dev.server import DevServer
from yams.cli.serve import DEFAULT_PORT, HOST

FOLDERS = (STATIC, ROOT / "yams")
TEMPLATES = (ROOT / "index.html", ROOT / "pyscript.toml")
SUFFIXES = {".py", ".css", ".js", ".json", ".html", ".po", ".svg", ".toml", ".webmanifest", ".bin"}
PORT = DEFAULT_PORT + 1  # Apart from the saves and the service worker of `make play`.


def edits() -> Iterator[set[Path]]:
    """The files of each save. The first set comes as soon as they are watched, and may be empty."""
    watch = functools.partial(watchfiles.watch, rust_timeout=50, yield_on_timeout=True)
    # A watch on a file itself would end when an editor replaces the file.
    batches = zip(watch(*FOLDERS), watch(ROOT, recursive=False), strict=True)
    for count, (inside, on_top) in enumerate(batches):
        paths = set(filter(is_source, (Path(path) for _change, path in inside | on_top)))
        if paths or not count:
            yield paths


def is_source(path: Path) -> bool:
    """Whether the site is built from it. An editor's temporary files have other suffixes."""
    return path in TEMPLATES if path.parent == ROOT else path.suffix in SUFFIXES


def follow_edits(server: DevServer) -> None:
    """Build the site, and again after each edit. Edits that fail are tried again with the next."""
    draft: Draft | None = None
    edited: set[Path] = set()
    for paths in edits():
        edited |= paths
        try:
            if not (draft and draft.take(edited)):
                draft = Draft()
            is_linked = (it.suffix == ".css" and it.parent.name != "screens" for it in edited)
            server.publish(draft.parts, only_styles=all(is_linked))
            edited.clear()
        except BuildError as error:
            print(error, file=sys.stderr)
            server.report(str(error))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dev", description=__doc__)
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"default: {PORT}")
    parser.add_argument("--no-browser", action="store_true", help="serve, but open no browser")
    args = parser.parse_args()
    try:
        server = DevServer(args.port)
    except (OSError, OverflowError) as error:
        sys.exit(f'Cannot serve on port {args.port}: {error}. Try make dev ARGS="--port N".')
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://{HOST}:{server.server_port}/"
    print(f"The sources are at {url} (Ctrl+C to stop)", flush=True)
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        follow_edits(server)


if __name__ == "__main__":
    main()
