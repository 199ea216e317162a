"""The themes that make a puzzle look set by someone, each measured from the board."""

from enum import StrEnum

from game.generate.mirrors import mirrors_of
from game.generate.triangles.tilted import tilted_rectangles
from game.rules import rooms
from game.rules.kinds import Family, Kind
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


def is_symmetric(puzzle: Puzzle) -> bool:
    """Whether the rooms, or else the black cells, are the same after a half turn or in a mirror."""
    parts = {room.cells for room in puzzle.rooms} or {puzzle.blocks}
    return any(set(map(mirror.image, parts)) == parts for mirror in mirrors_of(puzzle.grid))


def has_one_number(puzzle: Puzzle) -> bool:
    return len(puzzle.numbers) > 1 and len(set(puzzle.number_at.values())) == 1


def is_grand(puzzle: Puzzle, solution: str) -> bool:
    if puzzle.rooms:
        return any(max(puzzle.grid.bounds(room.cells)[2:]) >= GRAND_ROOM_SIDE for room in puzzle.rooms)
    return any(max(shape.sides) >= GRAND_TILTED_SIDE for shape in tilted_rectangles(puzzle.grid, solution))


def themes_of(puzzle: Puzzle, solution: str) -> tuple[PuzzleTheme, ...]:
    holds = is_symmetric(puzzle), has_one_number(puzzle), is_grand(puzzle, solution)
    return tuple(theme for theme, is_held in zip(PuzzleTheme, holds) if is_held)


def has_space_for(theme: PuzzleTheme, kind: Kind, rows: int, cols: int) -> bool:
    if theme is not PuzzleTheme.GRAND:
        return True
    return (
        min(rows, cols) > GRAND_TILTED_SIDE if kind.family is Family.TRIANGLES else max(rows, cols) >= GRAND_ROOM_SIDE
    )


def themes_for(kind: Kind) -> tuple[PuzzleTheme, ...]:
    """Those that the generator makes. Star boards have a few huge rooms anyway, so none is grander than another."""
    return (PuzzleTheme.SYMMETRIC, PuzzleTheme.ONE_NUMBER) if kind.uses(rooms.stars_per_line) else tuple(PuzzleTheme)
