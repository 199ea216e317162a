"""What the argument PUZZLE names, and the rule for a list: each entry is answered or refused on its own."""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.cli.output import BAD_INPUT, warn
from game.content.packs import DAILY, JOURNEY, SHOWPIECES, level_numbered
from game.formats.opened import Entry, Opened
from game.formats.reading import entries_in_file, entries_in_text, file_bytes, only
from game.formats.record import read_marks
from game.rules.kinds import kind_named
from game.rules.puzzle import PuzzleError
from game.words import Words
from game.workshop.photos.entries import entries_in_image_or_text, is_picture_file

_LEVEL = re.compile(r"\s*([A-Za-z]{2,}):(-?[0-9]{1,9})\s*")
# What is taken for a puzzle's own text, if no file has that name.
_PUZZLE_TEXT = re.compile(
    r"""
    \? | :// | &p= | \n
    | ^\s* (?: [{\[] | pzprv3\S*\s | pzprv3(?:\.1)?/ | $ )
    | ^\W* [A-Za-z_]+ / (?: x/ | v:[^/]*/ )* \w+ / [0-9]+ (?: / | $ )
    """,
    re.VERBOSE,
)


def _level(pack_or_kind: str, number: int) -> Opened:
    pack = pack_or_kind.lower()
    if pack not in (JOURNEY, SHOWPIECES, DAILY):
        pack = kind_named(pack_or_kind).name
    puzzle = level_numbered(pack, number).puzzle
    return Opened(puzzle, puzzle.blank)


def _entries_named(name: str) -> Iterator[Entry]:
    if os.path.exists(name):
        yield from entries_in_file(Path(name), entries_in_image_or_text)
    elif level := _LEVEL.fullmatch(name):
        try:
            yield _level(level[1], int(level[2]))
        except PuzzleError as refusal:
            yield refusal
    elif _PUZZLE_TEXT.search(name):
        yield from entries_in_text(name)
    else:
        yield from entries_in_file(Path(name))


def single_puzzle(name: str, marks: str | None = None) -> Opened:
    opened = only(_entries_named(name))
    return opened if marks is None else replace(opened, marks=read_marks(opened.puzzle, marks))


def picture_or_puzzle(name: str) -> bytes | Opened:
    """The window reads a picture by itself, so that the player can check the reading."""
    return file_bytes(Path(name)) if is_picture_file(Path(name)) else single_puzzle(name)


class PuzzleList:
    """Iterating gives the good entries. Each refusal and each remark gets a line on standard error."""

    def __init__(self, names: Sequence[str], marks: str | None = None) -> None:
        self._names = names
        self._marks = marks
        self.exit_status = 0

    def __iter__(self) -> Iterator[Opened]:
        for number, name in enumerate(self._names, 1):
            prefix = f"PUZZLE {number}: " if len(self._names) > 1 else ""
            entries = _entries_named(name) if self._marks is None else [single_puzzle(name, self._marks)]
            for entry in entries:
                if isinstance(entry, PuzzleError):
                    self.refuse(f"{prefix}{entry}")
                    continue
                if entry.remark:
                    warn(f"{prefix}{entry.located(entry.remark)}")
                yield entry

    def refuse(self, cause: Words | str) -> None:
        warn(cause)
        self.exit_status = BAD_INPUT


def answer_each(options: Namespace, answer_one: Callable[[Namespace, Opened], None]) -> int:
    """The result is the exit status. A puzzle that has no answer, such as one that no link can hold, stops no other."""
    puzzles = PuzzleList([options.puzzle], options.marks)
    for opened in puzzles:
        try:
            answer_one(options, opened)
        except PuzzleError as refusal:
            puzzles.refuse(opened.located(refusal.words))
    return puzzles.exit_status
