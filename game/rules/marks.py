"""Marks are one string for the whole board, one character a cell, in reading order."""

from collections.abc import Iterable
from functools import cache

from game.rules.grid import Cell, CellSet

UNDECIDED = "?"
EMPTY = "."
SHADED = "#"  # Also a star, and a black Shakashaka cell.
TRIANGLES = "1234"  # By black corner: top right, top left, bottom left, bottom right.
ALL_MARKS = UNDECIDED + EMPTY + SHADED + TRIANGLES

GLYPHS = {"1": "◥", "2": "◤", "3": "◣", "4": "◢", EMPTY: "·", SHADED: "■", UNDECIDED: " "}

Change = tuple[Cell, str]  # A cell and the mark that it gets.


@cache
def _as_digits(wanted: str) -> dict[int, str]:
    return {ord(mark): "1" if mark in wanted else "0" for mark in ALL_MARKS}


def cells_with(marks: str, wanted: str) -> CellSet:
    """Returns the cells whose mark is one of `wanted`."""
    digits = marks.translate(_as_digits(wanted))
    return int(digits[::-1], 2)  # The first cell is the lowest bit.


def changed(marks: str, changes: Iterable[Change]) -> str:
    cells = list(marks)
    for cell, mark in changes:
        cells[cell] = mark
    return "".join(cells)


def completed(marks: str) -> str:
    """Returns the board with every undecided cell read as empty."""
    return marks.replace(UNDECIDED, EMPTY)


def differences(marks: str, solution: str) -> list[Cell]:
    """Returns the decided cells whose marks are not the solution's."""
    return [cell for cell, mark in enumerate(marks) if mark not in (UNDECIDED, solution[cell])]


def right_marks(marks: str, solution: str) -> str:
    """Returns the board without its wrong marks."""
    return changed(marks, ((cell, UNDECIDED) for cell in differences(marks, solution)))


def as_rows(marks: str, cols: int) -> list[str]:
    return [marks[start : start + cols] for start in range(0, len(marks), cols)]
