"""A board on paper."""

import math
from collections.abc import Iterator

from game.formats.building import neighbour_pairs
from game.points import Point
from game.printing.paper import BLACK, WHITE, Paper
from game.rules.marks import SHADED
from game.rules.puzzle import Puzzle

_GRID_GREY, _PIECE_GREY = 0.55, 0.35  # Pieces are grey, so that black cells and borders stand out from them.
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_TRIANGLES = {"1": _SQUARE[:3], "2": (*_SQUARE[:2], _SQUARE[3]), "3": (_SQUARE[0], *_SQUARE[2:]), "4": _SQUARE[1:]}
_STAR = [
    (0.54 + reach * math.sin(at * math.pi / 5), 0.58 - reach * math.cos(at * math.pi / 5))
    for at, reach in enumerate((0.36, 0.16) * 5)
]
_DIGIT_HEIGHT = 0.73  # Of the font's size.


def _thick_borders(puzzle: Puzzle) -> Iterator[tuple[Point, Point]]:
    for pairs, (right, down) in zip(neighbour_pairs(puzzle.rows, puzzle.cols), ((0, 1), (1, 0))):
        for cell, later in pairs if puzzle.rooms else ():
            if puzzle.has_border(cell, later):
                row, col = puzzle.grid.place(later)
                yield (col, row), (col + right, row + down)


def print_board(paper: Paper, puzzle: Puzzle, marks: str, corner: Point, side: float) -> None:
    """`side` is that of a cell."""
    rows, cols = puzzle.rows, puzzle.cols

    def placed(*points: Point, cell: int = 0) -> list[Point]:
        return [(corner[0] + (x + cell % cols) * side, corner[1] + (y + cell // cols) * side) for x, y in points]

    for cell, mark in enumerate(marks):
        if puzzle.blocks >> cell & 1:
            paper.fill(placed(*_SQUARE, cell=cell), BLACK)
        elif mark == SHADED:
            paper.fill(placed(*(_STAR if puzzle.stars else _SQUARE), cell=cell), _PIECE_GREY)
        elif mark in _TRIANGLES:
            paper.fill(placed(*_TRIANGLES[mark], cell=cell), _PIECE_GREY)
    lines = [placed((0, row), (cols, row)) for row in range(rows)] + [
        placed((col, 0), (col, rows)) for col in range(cols)
    ]
    paper.stroke(lines, min(0.5, side / 30), _GRID_GREY)
    frame = placed((0, 0), (cols, 0), (cols, rows), (0, rows), (0, 0))
    paper.stroke([frame, *(placed(*border) for border in _thick_borders(puzzle))], min(2.8, side / 9), BLACK)
    for cell, clue in puzzle.clue_texts.items():
        is_dark = marks[cell] == SHADED and not puzzle.stars
        if puzzle.blocks:
            at = (0.5, 0.5 + 0.6 * _DIGIT_HEIGHT / 2)
            size = 0.6
            align = 0.5
        else:
            size = 0.46 / max(1, len(clue) / 2.4)
            at = (0.13, 0.14 + size * _DIGIT_HEIGHT)
            align = 0
        paper.write(clue, placed(at, cell=cell)[0], paper.bold, size * side, WHITE if is_dark else BLACK, align)
