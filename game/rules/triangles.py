"""The two rules of Shakashaka."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.rules.grid import cell_set, first_cell
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, as_rows
from game.rules.puzzle import Puzzle
from game.rules.rule import Broken, Fault, RuleExample, rule
from game.words import _

FILLINGS = EMPTY + TRIANGLES
ALL_SHAPES = FILLINGS + SHADED
BLACK_SIDES = {EMPTY: "", "1": "NE", "2": "NW", "3": "SW", "4": "SE", SHADED: "NESW"}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

# The four cells round a grid point, clockwise from the top left, and each one's sides that end there.
CORNER_OFFSETS = ((-1, -1), (-1, 0), (0, 0), (0, -1))
CORNER_SIDES = ("SE", "WS", "NW", "EN")


def black_wedges(position: int, mark: str) -> tuple[bool, bool]:
    """Which of its two 45-degree wedges at a grid point a mark blackens, clockwise."""
    sides = CORNER_SIDES[position]
    black = BLACK_SIDES[mark]
    return sides[0] in black, sides[1] in black


@cache
def corner_fits(block: tuple[str, ...]) -> bool:
    """Whether the cells round a grid point can leave only white angles of 90, 180 or 360 degrees."""
    if UNDECIDED in block:
        options = (FILLINGS if mark == UNDECIDED else mark for mark in block)
        return any(corner_fits(filled) for filled in product(*options))
    ring = "".join("#" if black else "." for at, mark in enumerate(block) for black in black_wedges(at, mark))
    before, after = ring.partition("#")[::2]
    return all(len(white) in (0, 2, 4, 8) for white in (after + before).split("#"))


@cache
def corner_looks() -> list[list[int]]:
    """For each position round a grid point, the marks (one bit each of `ALL_SHAPES`) that look alike from it."""
    return [
        [
            sum(1 << at for at, mark in enumerate(ALL_SHAPES) if black_wedges(position, mark) == wedges)
            for wedges in product((False, True), repeat=2)
        ]
        for position in range(4)
    ]


@cache
def corner_support() -> list[list[int]]:
    """For each position and set of marks, the legal corners (one bit each) that it could be part of."""
    legal = [
        block
        for block in product(*corner_looks())
        if corner_fits(tuple(ALL_SHAPES[first_cell(look)] for look in block))
    ]
    return [
        [cell_set(at for at, block in enumerate(legal) if block[position] & marks) for marks in range(64)]
        for position in range(4)
    ]


def pair_fits(centre: str, other: str, offset: tuple[int, int]) -> bool:
    """Whether `other` can lie at `offset` from `centre`, judged at the grid points that they share."""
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
        if len(triangles) > number:
            yield Broken(Fault.CLUE_OVER, cell_set([cell, *triangles]))
        elif len(triangles) + sum(marks[other] == UNDECIDED for other in beside) < number:
            yield Broken(Fault.CLUE_SHORT, cell_set([cell, *(other for other in beside if marks[other] == EMPTY)]))


@rule(
    RuleExample(_("Every white area is a rectangle, upright or tilted."), "..#/.../#..", "21#/3.1/#34", "21#/3../#34")
)
def rectangles(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    frame = SHADED * (puzzle.cols + 2)
    rows = [frame, *(SHADED + row + SHADED for row in as_rows(marks, puzzle.cols)), frame]
    for row in range(puzzle.rows + 1):
        above = rows[row]
        below = rows[row + 1]
        for col, block in enumerate(zip(above, above[1:], below[1:], below)):
            if not corner_fits(block):
                cells = (
                    (row + down) * puzzle.cols + col + right
                    for (down, right), mark in zip(CORNER_OFFSETS, block)
                    if mark in FILLINGS
                )
                yield Broken(Fault.ANGLE, cell_set(cells), (row, col))


def met_clues(puzzle: Puzzle, marks: str) -> set[int]:
    """The numbers with nothing left to say. A 0 counts once its neighbours are marked."""
    met = set()
    for cell, number in puzzle.numbers:
        beside = [marks[other] for other in puzzle.grid.neighbours[cell]]
        if sum(mark in TRIANGLES for mark in beside) == number and (number or UNDECIDED not in beside):
            met.add(cell)
    return met


def closed_rectangles(puzzle: Puzzle, marks: str) -> list[int]:
    """The finished white rectangles. A slanted one needs only its outline; an upright one, empty marks."""
    seen = [mark == SHADED for mark in marks]
    closed = []
    for start, mark in enumerate(marks):
        if not seen[start] and mark != UNDECIDED:
            area = _white_area(puzzle, marks, start, seen)
            if _is_finished_rectangle(puzzle.cols, marks, area):
                closed.append(cell_set(area))
    return closed


def _white_area(puzzle: Puzzle, marks: str, start: int, seen: list[bool]) -> list[int]:
    sides = {-1: "W", 1: "E", -puzzle.cols: "N", puzzle.cols: "S"}
    area = [start]
    seen[start] = True
    for cell in area:
        black = BLACK_SIDES.get(marks[cell], "")
        for other in puzzle.grid.neighbours[cell]:
            if not seen[other]:
                side = sides[other - cell]
                if side not in black and OPPOSITE[side] not in BLACK_SIDES.get(marks[other], ""):
                    seen[other] = True
                    area.append(other)
    return area


def _is_finished_rectangle(cols: int, marks: str, area: list[int]) -> bool:
    places = [divmod(cell, cols) for cell in area]
    triangles = [marks[cell] for cell in area if marks[cell] in TRIANGLES]
    if not triangles:
        rows, columns = zip(*places)
        is_box = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) == len(area)
        return is_box and all(marks[cell] == EMPTY for cell in area)
    # The centres of its outline's cells lie on the sides of a slanted rectangle.
    sums = [row + col for row, col in places]
    gaps = [row - col for row, col in places]
    sides = {"2": (sums, min(sums)), "4": (sums, max(sums)), "1": (gaps, min(gaps)), "3": (gaps, max(gaps))}
    on_outline = all(
        sides[marks[cell]][0][at] == sides[marks[cell]][1] for at, cell in enumerate(area) if marks[cell] in sides
    )
    length = max(sums) - min(sums)
    breadth = max(gaps) - min(gaps)
    return on_outline and len(triangles) == length + breadth and 2 * len(area) - len(triangles) == length * breadth
