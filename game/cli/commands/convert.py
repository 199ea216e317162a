"""`shakawake convert`"""

import json
from argparse import ArgumentParser, Namespace

from game.cli.options import add_marks, add_puzzle
from game.cli.output import emit
from game.cli.sources import answer_each
from game.formats.opened import Opened
from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.record import write_record
from game.rules.marks import as_rows

SUMMARY = "write a puzzle as a record, a puzz.link address or a pzprv3 file"


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_marks(parser)
    parser.add_argument("--to", type=str.lower, choices=("record", "link", "pzprv3"), required=True)


def run(options: Namespace) -> int:
    return answer_each(options, _convert)


def _convert(options: Namespace, opened: Opened) -> None:
    if options.to == "pzprv3":
        emit(write_pzprv3(opened.puzzle, opened.marks), end="")
    elif options.to == "link":
        emit(write_link(opened.puzzle))
    else:
        puzzle = opened.puzzle
        marks = {} if opened.marks == puzzle.blank else {"marks": as_rows(opened.marks, puzzle.cols)}
        emit(json.dumps(write_record(puzzle) | marks))
