"""The `yams` command as pip installs it."""

import email
import os
import re
import subprocess
import sys
import venv
import zipfile
from urllib.parse import urlsplit

from e2e.browsing import assert_plays
from tools.build.work import ROOT

BUILD = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]


def test_the_installed_command_serves_the_game_from_any_folder(desktop, watch, parts, tmp_path):
    subprocess.run([*BUILD, tmp_path], cwd=ROOT, check=True)
    [wheel] = map(zipfile.Path, tmp_path.glob("*.whl"))
    [info] = (it for it in wheel.iterdir() if it.name.endswith(".dist-info"))
    metadata = email.message_from_string((info / "METADATA").read_text("utf-8"))
    bundled = re.findall(r"\((\S+)\)\n=====", parts.licences.lower())
    assert set() < set(bundled) <= set(metadata["License-Expression"].lower().split())
    assert metadata.get_payload().startswith("# Yams")

    venv.create(tmp_path / "venv", symlinks=True)
    scripts = tmp_path / "venv/bin"
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    subprocess.run([*pip, "install", "--no-index", *tmp_path.glob("*.whl")], check=True)

    command = [scripts / "yams", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            watch.origin = urlsplit(url).netloc
            page = desktop(url=url)
            assert_plays(page)
            page.context.close()  # While the server is there for what the page still fetches.
        finally:
            server.terminate()


def test_building_a_wheel_without_node_says_that_it_needs_node(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run([*BUILD, tmp_path], cwd=ROOT, env=bare, capture_output=True, check=False)
    assert done.returncode == 1
    assert b"needs Node 20 or later" in done.stderr
    assert b"Traceback" not in done.stderr
