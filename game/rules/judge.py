"""Judges a board by its kind's rules."""

from game.rules import rooms, triangles
from game.rules.grid import first_bit
from game.rules.kinds import Family, kind_of
from game.rules.marks import completed
from game.rules.puzzle import Puzzle
from game.rules.rule import Broken


def broken_rules(puzzle: Puzzle, marks: str) -> list[Broken]:
    return [broken for rule in kind_of(puzzle).rules for broken in rule.check(puzzle, marks)]


def meets_rules(puzzle: Puzzle, marks: str) -> bool:
    """Whether the board is right with every undecided cell read as empty."""
    full = completed(marks)
    return not any(next(rule.check(puzzle, full), None) for rule in kind_of(puzzle).rules)


def is_won(puzzle: Puzzle, marks: str) -> bool:
    return marks != puzzle.blank and meets_rules(puzzle, marks)


def finished_areas(puzzle: Puzzle, marks: str, faults: int = 0) -> list[int]:
    """The closed rectangles or finished rooms that hold none of the cells `faults`."""
    kind = kind_of(puzzle)
    if kind.family is Family.TRIANGLES:
        areas = triangles.closed_rectangles(puzzle, marks)
    else:
        areas = rooms.finished_rooms(puzzle, marks, kind.uses(rooms.room_counts))
    return [area for area in areas if not area & faults]


def met_clues(puzzle: Puzzle, marks: str, finished: list[int]) -> set[int]:
    """The clue cells that have nothing left to say, given the board's `finished_areas`."""
    if kind_of(puzzle).family is Family.TRIANGLES:
        return triangles.met_clues(puzzle, marks)
    return {first_bit(room) for room in finished}
