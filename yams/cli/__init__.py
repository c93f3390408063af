"""The `yams` command.

A subcommand is a module of this package, named in COMMANDS. Its docstring is its help, and it has
`configure(parser)` and `run(args)`, which prints its result or raises a `Refusal`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from yams.cli import serve
from yams.display.terminal import printable
from yams.errors import Refusal

COMMANDS = ("replay", "advise", "review", "standings", "simulate", "solve")


class _Parser(argparse.ArgumentParser):
    """A parser that escapes the control characters of any argument that it complains of."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A terminal may lack a name's characters.
    args = build_parser().parse_args(argv)
    try:
        if args.command is None:
            return serve.serve(args.port, open_browser=not args.no_browser)
        args.run(args)
        sys.stdout.flush()
    except Refusal as why:
        return serve.refuse(printable(str(why)))
    except MemoryError:
        return serve.refuse("there is not enough memory for a file this large")
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As after `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="yams", description="Yams and Yamb. With no command, serve the game and open it."
    )
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"serve on this port (default: {serve.DEFAULT_PORT})"
    )
    parser.add_argument("--no-browser", action="store_true", help="serve, but open no browser")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
