"""`python -m yams` is the `yams` command."""

import sys

from yams.cli import main

if __name__ == "__main__":
    sys.exit(main())
