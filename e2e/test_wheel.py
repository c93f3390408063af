"""The `yams` command as pip installs it from a wheel that was built with Node."""

import email
import re
import subprocess
import zipfile

from e2e.browsing import assert_plays
from tests.tools.installing import build_wheel, install, without_node


def test_the_installed_command_serves_the_game_from_any_folder(desktop, parts, tmp_path):
    wheel = build_wheel(tmp_path)
    [info] = (it for it in zipfile.Path(wheel).iterdir() if it.name.endswith(".dist-info"))
    metadata = email.message_from_string((info / "METADATA").read_text("utf-8"))
    bundled = re.findall(r"\((\S+)\)\n=====", parts.licences.lower())
    assert set() < set(bundled) <= set(metadata["License-Expression"].lower().split())
    assert metadata.get_payload().startswith("# Yams")

    command = [install(wheel), "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=without_node(), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = desktop(url=url)
            assert_plays(page)
            page.context.close()  # While the server is there for what the page still fetches.
        finally:
            server.terminate()
