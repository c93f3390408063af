"""Building this checkout's wheel, and installing it as a user would."""

import os
import subprocess
import sys
import venv

from tools.build.work import ROOT


def without_node():
    """An environment in which no program can be found."""
    return os.environ | {"PATH": os.devnull}


def build_wheel(folder, env=None):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, env=env, check=True)
    [wheel] = folder.glob("*.whl")
    return wheel


def install(wheel):
    """Install a wheel in a new virtual environment beside it, and give the path of `yams`."""
    venv.create(wheel.parent / "venv", symlinks=True)
    scripts = wheel.parent / "venv/bin"
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    subprocess.run([*pip, "install", "--no-index", "--no-compile", wheel], check=True)
    return scripts / "yams"
