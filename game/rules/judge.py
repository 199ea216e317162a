"""This module judges a board by its kind's rules."""

from game.rules import rooms, triangles
from game.rules.grid import Cell, CellSet, Grid, cell_set, first_cell, union
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with, completed
from game.rules.puzzle import Puzzle, is_rectangle
from game.rules.rule import Broken
from game.rules.triangles import BLACK_SIDES, OPPOSITE


def closed_rectangles(puzzle: Puzzle, marks: str) -> list[CellSet]:
    """Returns the finished white rectangles. A tilted one needs only its outline, and an upright one empty marks."""
    seen = [mark == SHADED for mark in marks]
    closed = []
    for start, mark in enumerate(marks):
        if seen[start] or mark == UNDECIDED:
            continue
        area = _white_area(puzzle, marks, start, seen)
        is_tilted = any(marks[cell] in TRIANGLES for cell in area)
        is_finished = _is_finished_tilted if is_tilted else _is_finished_upright
        if is_finished(puzzle.grid, marks, area):
            closed.append(cell_set(area))
    return closed


def _white_area(puzzle: Puzzle, marks: str, start: Cell, seen: list[bool]) -> list[Cell]:
    """Returns the cells whose white connects to the start's, and notes them as seen."""
    side_by_offset = {-1: "W", 1: "E", -puzzle.cols: "N", puzzle.cols: "S"}
    area = [start]
    seen[start] = True
    for cell in area:  # The list grows while it is read.
        black_sides = BLACK_SIDES.get(marks[cell], "")
        for other in puzzle.grid.neighbours[cell]:
            if seen[other]:
                continue
            side = side_by_offset[other - cell]
            if side not in black_sides and OPPOSITE[side] not in BLACK_SIDES.get(marks[other], ""):
                seen[other] = True
                area.append(other)
    return area


def _is_finished_upright(grid: Grid, marks: str, area: list[Cell]) -> bool:
    return all(marks[cell] == EMPTY for cell in area) and is_rectangle(grid, cell_set(area))


def _is_finished_tilted(grid: Grid, marks: str, area: list[Cell]) -> bool:
    """The centres of its triangles' cells must lie on the sides of a tilted rectangle, and fill them."""
    places = [grid.place(cell) for cell in area]
    # A rising diagonal has one sum of row and column, and a falling one has one difference.
    sums = [row + col for row, col in places]
    gaps = [row - col for row, col in places]
    diagonal_of_side = {"2": min(sums), "4": max(sums), "1": min(gaps), "3": max(gaps)}
    triangles = 0
    for cell, total, gap in zip(area, sums, gaps):
        mark = marks[cell]
        if mark in TRIANGLES:
            triangles += 1
            if diagonal_of_side[mark] != (total if mark in "24" else gap):
                return False
    length = max(sums) - min(sums)
    breadth = max(gaps) - min(gaps)
    white_half_cells = 2 * len(area) - triangles
    return triangles == length + breadth and white_half_cells == length * breadth


def broken_rules(puzzle: Puzzle, marks: str) -> list[Broken]:
    return [broken for rule in kind_of(puzzle).rules for broken in rule.check(puzzle, marks)]


def meets_rules(puzzle: Puzzle, marks: str) -> bool:
    """Tells whether the board is right with every undecided cell read as empty."""
    full = completed(marks)
    return not any(rule.is_broken(puzzle, full) for rule in kind_of(puzzle).rules)


def is_won(puzzle: Puzzle, marks: str) -> bool:
    return marks != puzzle.blank and meets_rules(puzzle, marks)


def obstacles(puzzle: Puzzle, marks: str, finished: list[CellSet]) -> list[Broken]:
    """Returns what keeps a board that looks finished from being won, with its undecided cells read as empty.

    It looks finished when every cell is decided, or when all that is written on it is met and no slanted side is open.
    """
    full = completed(marks)
    kind = kind_of(puzzle)
    if full != marks:
        has_open_side = cells_with(marks, TRIANGLES) & ~union(finished)
        is_unmet = any(rule.is_broken(puzzle, full) for rule in kind.rules if rule.is_written)
        pieces = cells_with(marks, kind.pieces) & ~puzzle.blocks
        if has_open_side or is_unmet or not pieces:
            return []
    return broken_rules(puzzle, full)


def finished_areas(puzzle: Puzzle, marks: str, faults: CellSet = 0) -> list[CellSet]:
    """Returns the closed rectangles or finished rooms that hold none of the cells `faults`."""
    kind = kind_of(puzzle)
    if kind.family is Family.TRIANGLES:
        areas = closed_rectangles(puzzle, marks)
    else:
        areas = rooms.finished_rooms(puzzle, marks, kind.uses(rooms.room_counts))
    return [area for area in areas if not area & faults]


def met_clues(puzzle: Puzzle, marks: str, finished: list[CellSet]) -> set[Cell]:
    """Returns the clue cells that have nothing left to say, given the board's `finished_areas`."""
    if kind_of(puzzle).family is Family.TRIANGLES:
        return triangles.met_clues(puzzle, marks)
    return {first_cell(room) for room in finished}
