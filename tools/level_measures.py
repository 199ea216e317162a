"""This module says what a pack must prove and must not repeat, and how much it resembles published puzzles."""

from collections.abc import Iterable, Iterator
from statistics import median

from game.hints.techniques import WHAT_IFS
from game.hints.wand import explain
from game.rules.judge import finished_areas
from game.rules.level import Level
from game.rules.marks import SHADED, TRIANGLES, cells_with, changed
from game.rules.puzzle import Puzzle, in_reading_order
from game.rules.technique_id import REVEAL, TechniqueId
from game.solve.solver import Verdict, solve

_LARGEST = "cells of the largest slanted rectangle"
# The 10th and 90th percentiles of 384 published Shakashaka and 768 published Heyawake puzzles.
PUBLISHED_RANGES = {
    "shakashaka": {
        "black cells": (0.09, 0.17),
        "black cells with a number": (0.47, 0.89),
        "white cells with a triangle": (0.55, 0.67),
        "slanted rectangles above 2x2": (0.31, 0.67),
        _LARGEST: (6, 24),
    },
    "heyawake": {
        "cells per room": (4.2, 7.7),
        "rooms with a number": (0.36, 0.75),
        "rooms of one cell": (0, 0.15),
        "numbers that are 0": (0, 0.21),
        "shaded cells": (0.28, 0.31),
    },
}


def _figures(puzzle: Puzzle, solution: str) -> list[float]:
    size = puzzle.grid.size
    numbers = [number for _, number in puzzle.numbers]
    if puzzle.rooms:
        rooms = [room.cells.bit_count() for room in puzzle.rooms]
        return [
            size / len(rooms),
            len(numbers) / len(rooms),
            rooms.count(1) / len(rooms),
            numbers.count(0) / max(1, len(numbers)),
            solution.count(SHADED) / size,
        ]
    blocks = puzzle.blocks.bit_count()
    triangles = cells_with(solution, TRIANGLES)
    # A triangle leaves half a cell white, so the 2x2 diamond measures 2.
    slanted = [
        area.bit_count() - (area & triangles).bit_count() / 2
        for area in finished_areas(puzzle, solution)
        if area & triangles
    ]
    return [
        blocks / size,
        len(numbers) / blocks,
        triangles.bit_count() / (size - blocks),
        len([area for area in slanted if area > 2]) / len(slanted),
        max(slanted),
    ]


def medians(kind: str, solved: Iterable[tuple[Puzzle, str]]) -> dict[str, float]:
    columns = zip(*(_figures(puzzle, solution) for puzzle, solution in solved))
    return dict(zip(PUBLISHED_RANGES[kind], map(median, columns)))


def oddness(puzzle: Puzzle, solution: str) -> float:
    """Returns how far a board's figures lie outside the published ranges, in widths of those."""
    ranges = PUBLISHED_RANGES[puzzle.kind]
    total = 0.0
    for (name, (low, high)), figure in zip(ranges.items(), _figures(puzzle, solution)):
        too_high = 0 if name == _LARGEST else figure - high  # No rectangle is too large.
        total += max(0, low - figure, too_high) / (high - low)
    return total


def proved_techniques(level: Level) -> list[TechniqueId] | None:
    """Returns each hint's technique, or None unless the solution is the only one and explained hints reach it."""
    verdict = Verdict(1, level.solution)
    if solve(level.puzzle) != verdict:
        return None
    hints = list(explain(level.puzzle, verdict))
    marks = changed(level.puzzle.blank, (move for hint in hints for move in hint.moves))
    techniques = [hint.technique for hint in hints]
    return techniques if marks == level.solution and REVEAL not in techniques else None


def count_what_ifs(techniques: Iterable[str]) -> int:
    return len([technique for technique in techniques if technique in WHAT_IFS])


def _turns_and_mirrors(rows: list[list[int]]) -> Iterator[list[list[int]]]:
    for _ in range(4):
        rows = [list(row) for row in zip(*rows[::-1])]
        yield rows
        yield rows[::-1]


def shape_of(puzzle: Puzzle) -> str:
    """Returns the same text for all turns and mirrors of a layout of rooms, or of black cells and their numbers."""
    cells = [list(range(start, start + puzzle.cols)) for start in range(0, puzzle.grid.size, puzzle.cols)]

    def text(rows: list[list[int]]) -> str:
        order = [cell for row in rows for cell in row]
        if puzzle.rooms:
            return f"{len(rows)} {in_reading_order(puzzle.room_ids[cell] for cell in order)}"
        return f"{len(rows)} {[puzzle.number_at.get(cell, puzzle.blank[cell]) for cell in order]}"

    return min(map(text, _turns_and_mirrors(cells)))


def picture_of(puzzle: Puzzle, solution: str) -> str:
    """Returns the same text for all turns and mirrors of a solution's pieces, wherever on the board they lie."""
    pieces = cells_with(solution, SHADED + TRIANGLES) & ~puzzle.blocks
    top, left, height, width = puzzle.grid.bounds(pieces)
    starts = (row * puzzle.cols + left for row in range(top, top + height))
    rows = [[pieces >> (start + col) & 1 for col in range(width)] for start in starts]
    return str(min(_turns_and_mirrors(rows)))
