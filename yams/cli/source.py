"""Read the FILE and --game arguments that several subcommands take."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from yams.errors import Refusal
from yams.files import MAX_BYTES, Contents, check_size, read_file
from yams.record import Record


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record or an export; - for standard input")
    parser.add_argument("--game", type=int, metavar="N", help="which game of an export, from 1")


def read_record(args: argparse.Namespace) -> Record:
    """Read the one game that the arguments name, and check that its moves are legal."""
    with opened(args) as contents:
        count = len(contents.games)
        if args.game is None and count != 1:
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
    try:
        yield read_file(_bytes(args.file))
    except Refusal as why:
        name = "standard input" if args.file == "-" else args.file
        raise Refusal("{file}: {why}", file=name, why=why) from None


def _bytes(name: str) -> bytes:
    try:
        if name == "-":
            return _within_limit(sys.stdin.buffer)
        with Path(name).open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return _within_limit(file)
    except OSError as error:
        raise Refusal("{reason}", reason=error.strerror or error) from None


def _within_limit(stream: BinaryIO) -> bytes:
    """Read at most one byte over the size limit, since a pipe does not tell its size."""
    return stream.read(MAX_BYTES + 1)
