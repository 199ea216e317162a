"""This module judges a board by its kind's rules."""

from game.rules import rooms, triangles
from game.rules.grid import Cell, CellSet, first_cell, union
from game.rules.kinds import Family, kind_of
from game.rules.marks import TRIANGLES, cells_with, completed
from game.rules.puzzle import Puzzle
from game.rules.rectangles import closed_rectangles
from game.rules.rule import Broken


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
