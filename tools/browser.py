"""Find the Chromium for the browser tests. `python -m tools.browser` installs one if need be."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

# Each new window would spend two seconds of CPU on its address bar's pop-ups, unseen. Chromium
# heeds only the last such list, so the rest repeats what matters of Playwright's own.
UNWANTED = (
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
    "AimEnabled", "AutofillServerCommunication", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying",
    "OptimizationHints", "PaintHolding", "PreconnectToSearch", "Translate",
)  # fmt: skip
ARGUMENTS = [
    f"--disable-features={','.join(UNWANTED)}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # No test can reach a real relay.
]


def find_chromium(playwright: Playwright) -> str | None:
    """The path of the Chromium on PATH, else of the one that Playwright has downloaded."""
    downloaded = playwright.chromium.executable_path
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    return on_path or (downloaded if Path(downloaded).exists() else None)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install_from_playwright() -> bool:
    # Its system libraries need root. A desktop has them already; a bare container does not.
    bare = is_root() and shutil.which("apt-get")
    playwright = (sys.executable, "-m", "playwright")
    return succeeds(*playwright, "install", "--no-shell", "chromium") and (
        not bare or succeeds(*playwright, "install-deps", "chromium")
    )


def install_from_debian() -> bool:
    apt = ("apt-get", "-qq") if is_root() else ("sudo", "apt-get", "-qq")
    return (
        all(map(shutil.which, (apt[0], "apt-get")))
        and succeeds(*apt, "update")
        and succeeds(*apt, "install", "--yes", "--no-install-recommends", "chromium")
    )


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def is_debian() -> bool:
    """Whether this system is Debian itself, and not Ubuntu, whose Chromium is a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def main() -> None:
    with sync_playwright() as playwright:
        found = find_chromium(playwright)
    ways = [install_from_playwright, install_from_debian]
    if is_root() and is_debian():  # one step instead of two, from a mirror that it already uses
        ways.reverse()
    if not (found or any(install() for install in ways)):
        sys.exit("No Chromium was found, and none could be installed. Put one on PATH.")


if __name__ == "__main__":
    main()
