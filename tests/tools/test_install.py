"""Installing from the source where there is no Node. e2e/test_wheel.py installs with it."""

import subprocess

from tests.tools.installing import build_wheel, install, without_node
from tools.build.work import ROOT


def test_without_node_the_commands_work_and_one_line_says_how_to_get_the_page(tmp_path, capfd):
    wheel = build_wheel(tmp_path, without_node())
    assert wheel.name.startswith("yams_dice-")
    assert "needs Node 20 or later" in capfd.readouterr().err
    command = install(wheel)

    def yams(*args):
        return subprocess.run(
            [command, *args], cwd=tmp_path, capture_output=True, text=True, check=False
        )

    assert yams("review", ROOT / "seeds/yams.json").returncode == 0
    refused = yams("--port", "0", "--no-browser")
    [line] = refused.stderr.splitlines()
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "install Node 20 or later" in line
