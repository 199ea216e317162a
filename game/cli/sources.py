"""What the argument PUZZLE names."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.content.packs import JOURNEY, SHOWPIECES, level_numbered
from game.formats.opened import Opened
from game.formats.reading import only, read_file, read_puzzles
from game.formats.record import read_marks
from game.rules.kinds import kind_named

_LEVEL = re.compile(r"\s*([A-Za-z]{2,}):(-?[0-9]{1,9})\s*")
_PUZZLE_TEXT = re.compile(r"\?|://|^\s*(\{|pzprv3\S*\s|pzprv3(\.1)?/|$)|^\W*[A-Za-z_]+/(x/|v:[^/]*/)*\w+/[0-9]+(/|$)")


def puzzles_named(name: str, marks: str | None) -> Iterator[Opened]:
    if os.path.exists(name) or not (_LEVEL.fullmatch(name) or _PUZZLE_TEXT.search(name)):
        puzzles = read_file(Path(name))
    elif level := _LEVEL.fullmatch(name):
        pack = level[1].lower() if level[1].lower() in (JOURNEY, SHOWPIECES) else kind_named(level[1]).name
        puzzle = level_numbered(pack, int(level[2])).puzzle
        puzzles = iter([Opened(puzzle, puzzle.blank)])
    else:
        puzzles = read_puzzles(name)
    if marks is None:
        return puzzles
    opened = only(puzzles)
    return iter([replace(opened, marks=read_marks(opened.puzzle, marks))])
