"""Build dist/site/ and dist/yams.html."""

import argparse
import shutil
import sys

from tools.build import build_site
from tools.build.site import SINGLE_FILE
from tools.build.work import NODE_MODULES, ROOT, BuildError


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.build", description=__doc__).parse_args()
    if not NODE_MODULES.is_dir():
        sys.exit("The build's packages are not installed. Run `make dist`.")
    dist = ROOT / "dist"
    try:
        build_site(dist / "site")
    except BuildError as error:
        sys.exit(str(error))
    shutil.copy(dist / "site" / SINGLE_FILE, dist)
    print(f"Built dist/site/ and dist/{SINGLE_FILE}")


if __name__ == "__main__":
    main()
