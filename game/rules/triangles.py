"""The two rules of Shakashaka."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from game.rules.grid import Cell, cell_set
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, as_rows
from game.rules.puzzle import Puzzle
from game.rules.rule import Broken, Fault, RuleExample, rule
from game.words import _

FILLINGS = EMPTY + TRIANGLES
ALL_SHAPES = FILLINGS + SHADED
ShapeSet: TypeAlias = int  # One bit for each of `ALL_SHAPES`.
SHAPE_SET_COUNT = 1 << len(ALL_SHAPES)
BLACK_SIDES = {EMPTY: "", "1": "NE", "2": "NW", "3": "SW", "4": "SE", SHADED: "NESW"}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

# The four cells round a grid point, clockwise from the top left, and each one's sides that end there.
CORNER_OFFSETS = ((-1, -1), (-1, 0), (0, 0), (0, -1))
CORNER_SIDES = ("SE", "WS", "NW", "EN")


def black_wedges(position: int, mark: str) -> tuple[bool, bool]:
    """Tells which of its two 45-degree wedges at a grid point a mark blackens, clockwise."""
    sides = CORNER_SIDES[position]
    black = BLACK_SIDES[mark]
    return sides[0] in black, sides[1] in black


@cache
def corner_fits(block: tuple[str, ...]) -> bool:
    """Tells whether the cells round a grid point can leave only white angles of 90, 180 or 360 degrees."""
    if UNDECIDED in block:
        options = (FILLINGS if mark == UNDECIDED else mark for mark in block)
        return any(corner_fits(filled) for filled in product(*options))
    wedges = (is_black for position, mark in enumerate(block) for is_black in black_wedges(position, mark))
    ring = "".join("#" if is_black else "." for is_black in wedges)
    # The ring is cut open at a black wedge, so that no white angle lies across its ends.
    before, _black, after = ring.partition("#")
    white_angles = (after + before).split("#")
    return all(len(angle) in (0, 2, 4, 8) for angle in white_angles)


def shape_set(marks: Iterable[str]) -> ShapeSet:
    return sum(1 << ALL_SHAPES.index(mark) for mark in marks)


class AlikeShapes(NamedTuple):
    """Seen from a grid point, the shapes of a cell fall into four sets, by which of its two wedges are black."""

    white: ShapeSet
    second_black: ShapeSet
    first_black: ShapeSet
    black: ShapeSet


@cache
def corner_looks() -> list[AlikeShapes]:
    """Returns for each position round a grid point the shapes that look alike from it."""

    def showing(position: int, wedges: tuple[bool, ...]) -> ShapeSet:
        return shape_set(mark for mark in ALL_SHAPES if black_wedges(position, mark) == wedges)

    all_wedges = list(product((False, True), repeat=2))
    return [AlikeShapes(*(showing(position, wedges) for wedges in all_wedges)) for position in range(4)]


@cache
def corner_support() -> list[list[int]]:
    """Returns for each position and set of shapes the legal corners that it could be part of, one bit for each."""

    def one_of(shapes: ShapeSet) -> str:
        return ALL_SHAPES[shapes.bit_length() - 1]

    legal = [corner for corner in product(*corner_looks()) if corner_fits(tuple(map(one_of, corner)))]

    def corners_with(position: int, shapes: ShapeSet) -> int:
        return sum(1 << index for index, corner in enumerate(legal) if corner[position] & shapes)

    return [[corners_with(position, shapes) for shapes in range(SHAPE_SET_COUNT)] for position in range(4)]


def pair_fits(centre: str, other: str, offset: tuple[int, int]) -> bool:
    """Tells whether `other` can lie at `offset` from `centre`, judged at the grid points that they share."""
    for row, col in CORNER_OFFSETS:
        known = {(row, col): centre, (row + offset[0], col + offset[1]): other}
        block = tuple(known.get(place, UNDECIDED) for place in CORNER_OFFSETS)
        options = (ALL_SHAPES if mark == UNDECIDED else mark for mark in block)
        if block.count(UNDECIDED) == 2 and not any(map(corner_fits, product(*options))):
            return False
    return True


@rule(
    RuleExample(_("A number counts the triangles on its four sides."), "..1../..#..", "21#??/34#??", "21#21/34#34"),
    is_written=True,
)
def clue_counts(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    for cell, number in puzzle.numbers:
        beside = puzzle.grid.neighbours[cell]
        triangles = [other for other in beside if marks[other] in TRIANGLES]
        empties = [other for other in beside if marks[other] == EMPTY]
        undecided = [other for other in beside if marks[other] == UNDECIDED]
        if len(triangles) > number:
            yield Broken(Fault.CLUE_OVER, cell_set([cell, *triangles]))
        elif len(triangles) + len(undecided) < number:
            yield Broken(Fault.CLUE_SHORT, cell_set([cell, *empties]))


@rule(
    RuleExample(_("Every white area is a rectangle, upright or tilted."), "..#/.../#..", "21#/3.1/#34", "21#/3../#34")
)
def rectangles(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    frame = SHADED * (puzzle.cols + 2)
    rows = [frame, *(SHADED + row + SHADED for row in as_rows(marks, puzzle.cols)), frame]
    for row in range(puzzle.rows + 1):
        above = rows[row]
        below = rows[row + 1]
        # Each block runs clockwise from its top left.
        for col, block in enumerate(zip(above, above[1:], below[1:], below)):
            if not corner_fits(block):
                cells = (
                    (row + down) * puzzle.cols + col + right
                    for (down, right), mark in zip(CORNER_OFFSETS, block)
                    if mark in FILLINGS
                )
                yield Broken(Fault.ANGLE, cell_set(cells), (row, col))


def met_clues(puzzle: Puzzle, marks: str) -> set[Cell]:
    """Returns the numbers with nothing left to say. A 0 counts once its neighbours are marked."""
    met = set()
    for cell, number in puzzle.numbers:
        beside = [marks[other] for other in puzzle.grid.neighbours[cell]]
        triangles = [mark for mark in beside if mark in TRIANGLES]
        if len(triangles) == number and (number > 0 or UNDECIDED not in beside):
            met.add(cell)
    return met
