"""A theme makes a puzzle look set by someone. Each is measured from the board."""

from enum import StrEnum

from game.generate.triangles.tilted import tilted_rectangles
from game.rules import rooms
from game.rules.grid import CellSet, Grid
from game.rules.kinds import Family, Kind
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.words import _, pgettext

GRAND_TILTED_SIDE = 5
GRAND_ROOM_SIDE = 7


class PuzzleTheme(StrEnum):
    SYMMETRIC = "symmetric"
    ONE_NUMBER = "one-number"
    GRAND = "grand"


THEME_NAMES = {
    PuzzleTheme.SYMMETRIC: pgettext("theme", "Symmetric"),
    PuzzleTheme.ONE_NUMBER: _("One number"),
    PuzzleTheme.GRAND: _("Grand"),
}


def _is_symmetric(puzzle: Puzzle) -> bool:
    """Tells whether the rooms, or else the black cells, are the same after a half turn or in a mirror."""
    parts = {room.cells for room in puzzle.rooms} or {puzzle.blocks}
    mirrors = (mirror for mirror in Mirror if mirror is not Mirror.NONE)
    return any({mirror.image(puzzle.grid, part) for part in parts} == parts for mirror in mirrors)


def _has_one_number(puzzle: Puzzle) -> bool:
    return len(puzzle.numbers) > 1 and len(set(puzzle.number_at.values())) == 1


def is_grand_room(grid: Grid, cells: CellSet) -> bool:
    bounds = grid.bounds(cells)
    return max(bounds.height, bounds.width) >= GRAND_ROOM_SIDE


def _is_grand(puzzle: Puzzle, solution: str) -> bool:
    if puzzle.rooms:
        return any(is_grand_room(puzzle.grid, room.cells) for room in puzzle.rooms)
    return any(max(shape.sides) >= GRAND_TILTED_SIDE for shape in tilted_rectangles(puzzle.grid, solution))


def themes_of(puzzle: Puzzle, solution: str) -> tuple[PuzzleTheme, ...]:
    holds = {
        PuzzleTheme.SYMMETRIC: _is_symmetric(puzzle),
        PuzzleTheme.ONE_NUMBER: _has_one_number(puzzle),
        PuzzleTheme.GRAND: _is_grand(puzzle, solution),
    }
    return tuple(theme for theme in PuzzleTheme if holds[theme])


def has_space_for(theme: PuzzleTheme, kind: Kind, rows: int, cols: int) -> bool:
    if theme is not PuzzleTheme.GRAND:
        return True
    if kind.family is Family.TRIANGLES:
        return min(rows, cols) > GRAND_TILTED_SIDE
    return max(rows, cols) >= GRAND_ROOM_SIDE


def themes_for(kind: Kind) -> tuple[PuzzleTheme, ...]:
    """Returns those that the generator makes. Star boards have a few huge rooms anyway, so none of them is grand."""
    if kind.uses(rooms.stars_per_line):
        return PuzzleTheme.SYMMETRIC, PuzzleTheme.ONE_NUMBER
    return tuple(PuzzleTheme)
