"""Read the files that several subcommands take: games, sheets and value tables."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yams.errors import Refusal
from yams.formats.files import Contents, check_size, read_file, read_sheet, read_within_limit
from yams.record import Record
from yams.rules import Rules


def add_file_argument(parser: argparse.ArgumentParser, what: str = "a record or an export") -> None:
    parser.add_argument("file", metavar="FILE", help=f"{what}; - for standard input")
    parser.add_argument("--game", type=int, metavar="N", help="which game of an export, from 1")


def add_table_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--table", metavar="FILE", help="what `yams solve` wrote for this sheet")


def use_table(args: argparse.Namespace, rules: Rules) -> None:
    """Give the coach the file of --table, if there is one."""
    from yams import coach

    if args.table is not None:
        with _blaming(args.table):
            coach.use_table(_bytes(args.table), rules)


def read_rules(name: str) -> Rules:
    """The sheet in the file `name`."""
    with _blaming(name):
        return read_sheet(_bytes(name))


def read_record(args: argparse.Namespace) -> Record:
    """Read the one game that the arguments name, and check that its moves are legal."""
    with opened(args) as contents:
        count = len(contents.games)
        if not count:
            raise Refusal("there are no games in this file")
        if args.game is None and count > 1:
            raise Refusal("it holds {count} games: choose one with --game", count=count)
        record = contents.record(index := chosen(contents, args)[0])
        with contents.blaming(index):
            record.replay()
        return record


def chosen(contents: Contents, args: argparse.Namespace) -> range:
    """The indexes of the games that --game selects: all of them, without it."""
    count = len(contents.games)
    if args.game is None:
        return range(count)
    if not 1 <= args.game <= count:
        raise Refusal("there is no game {number}: it holds {count}", number=args.game, count=count)
    return range(args.game - 1, args.game)


@contextmanager
def opened(args: argparse.Namespace) -> Iterator[Contents]:
    """Read the file, and add its name to any refusal raised in the block."""
    with _blaming(args.file):
        contents = read_file(_bytes(args.file))
        if contents.sheet:
            raise Refusal("this is a score sheet, and holds no game: try yams simulate or solve")
        yield contents


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as why:
        name = "standard input" if name == "-" else name
        raise Refusal("{file}: {why}", file=name, why=why) from None


def _bytes(name: str) -> bytes:
    try:
        if name == "-":
            if sys.stdin is None:
                raise Refusal("it is closed")
            return read_within_limit(sys.stdin.buffer)
        with Path(name).open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return read_within_limit(file)
    except OSError as error:
        raise Refusal("{reason}", reason=error.strerror or error) from None
