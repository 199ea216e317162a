"""Makes a puzzle of a Penpa+ address."""

import re
import zlib
from dataclasses import replace

from game.formats.building import rooms_from_borders, triangle_puzzle, with_clues
from game.formats.genres import GENRES, as_genre
from game.formats.opened import Opened, as_one_remark
from game.formats.penpa.drawing import Drawing
from game.formats.penpa.genre import HEYAWAKE, SHAKASHAKA, STARWACKY, SYMMETRY, guess_remark, kind_for
from game.formats.penpa.unpacking import Sheet, sheet_of
from game.formats.user_text import titled, where
from game.rules.grid import Cell
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _, ngettext

_LARGEST_TRIANGLE_CLUE = 4
_TWO_STARS = re.compile(r"\b(?:two|2) ?(?:stars?\b|[★☆*])|★★|星[をがは]?[2２二]", re.IGNORECASE)
_EXACT_SOURCE = re.compile(r"\?akichi/[0-9]")  # Without the flag `x`, puzz.link's numbers must be reached.


def read_penpa(data: str) -> Opened:
    """`data` is what follows `p=` in the address."""
    try:
        return _read(sheet_of(data))
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError, zlib.error):
        # The data holds JSON of any shape, and every wrong shape has the one cause.
        raise PuzzleError(_("The Penpa+ address is damaged: its data is no puzzle.")) from None


def _read(sheet: Sheet) -> Opened:
    drawing = Drawing(sheet)
    kind, doubt = kind_for(sheet, drawing)
    numbers, letters = drawing.clues()
    if letters and kind == HEYAWAKE:
        kind = SYMMETRY
        doubt = guess_remark(kind) if doubt else None
    if letters and kind != SYMMETRY:
        raise drawing.foreign_clue(*letters[0])
    ignored = set(drawing.extras)
    if kind == SHAKASHAKA:
        puzzle = _triangle_puzzle(drawing, numbers)
        if drawing.borders:
            ignored.add(_("lines"))
    else:
        rooms = rooms_from_borders(kind, drawing.rows, drawing.cols, drawing.borders)
        puzzle = _with_options(with_clues(rooms, numbers, letters), sheet)
        if drawing.black_cells:
            ignored.add(_("coloured cells"))
    remark = as_one_remark([doubt, _stars_remark(puzzle), _ignored_remark(ignored)])
    return Opened(titled(puzzle, sheet.title, sheet.author), puzzle.blank, remark)


def _triangle_puzzle(drawing: Drawing, numbers: list[tuple[Cell, int]]) -> Puzzle:
    signs = dict.fromkeys(drawing.black_cells | drawing.black_discs, "#")
    for cell, number in numbers:
        if cell not in signs or number > _LARGEST_TRIANGLE_CLUE:
            words = _("The {number} at {place} cannot be a Shakashaka clue, so this puzzle is of another genre.")
            raise PuzzleError(words.filled(number=number, place=where(cell, drawing.cols)))
        signs[cell] = str(number)
    cells = "".join(signs.get(cell, ".") for cell in range(drawing.rows * drawing.cols))
    return triangle_puzzle(drawing.rows, drawing.cols, cells)


def _with_options(puzzle: Puzzle, sheet: Sheet) -> Puzzle:
    if puzzle.kind == STARWACKY:
        return replace(puzzle, stars=2 if _TWO_STARS.search(f"{sheet.title} {sheet.rules}") else 1)
    if puzzle.letters:
        return puzzle
    genre = next(genre for genre in GENRES if genre.kind == puzzle.kind)
    return as_genre(genre, puzzle, has_flag=not _EXACT_SOURCE.search(sheet.source))


def _stars_remark(puzzle: Puzzle) -> Words | None:
    if not puzzle.stars:
        return None
    return ngettext("{count} star in each line is a guess.", "{count} stars in each line are a guess.", puzzle.stars)


def _ignored_remark(names: set[Words]) -> Words | None:
    listed = None
    for name in sorted(names, key=lambda name: name.english):
        listed = _("{first}, {second}", first=listed, second=name) if listed else name
    if listed is None:
        return None
    return _("The drawing also holds things that are left out, so it may play differently here: {names}.", names=listed)
