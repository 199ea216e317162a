"""Lays puzzles out on pages: each with its title and its rules, and then the answers."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.lines import broken_into_lines
from game.printing.board import print_board
from game.printing.paper import Font, Paper
from game.rules.kinds import kind_of, kind_title_of
from game.rules.puzzle import Puzzle
from game.rules.texts import rule_texts
from game.solve.solver import solve
from game.words import Words, _

_MARGIN = 42
_GUTTER = 26
_LARGEST_CELL = 44
_LARGEST_ANSWER_CELL = 20
_SMALLEST_TITLE = 7
_LINE_SPACING = 1.3
_GREY = 0.3
_ANSWER_GRIDS = {(1, 1): (1, 2), (1, 2): (2, 3), (2, 2): (2, 3), (2, 3): (3, 4)}  # Answers need less room.
_DOUBTS = {
    0: _("This puzzle has no solution."),
    2: _("One of several solutions."),
    None: _("It is not known whether this puzzle has exactly one solution."),
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _boxes(paper: Paper, grid: tuple[int, int], heading: Words | None, first_page: int) -> Iterator[Box]:
    """Box after box, on new pages as they are needed."""
    across, down = grid
    top = _MARGIN + 30 * bool(heading)
    width, height = (paper.width - 2 * _MARGIN + _GUTTER) / across, (paper.height - top - _MARGIN + _GUTTER - 8) / down
    number = first_page
    while True:
        paper.new_page()
        if heading:
            paper.write(str(heading), (_MARGIN, _MARGIN + 14), paper.bold, 18)
        paper.write(str(number), (paper.width / 2, paper.height - _MARGIN + 14), paper.plain, 8, _GREY, 0.5)
        for at in range(across * down):
            yield Box(_MARGIN + at % across * width, top + at // across * height, width - _GUTTER, height - _GUTTER)
        number += 1


def _wrapped(text: str, font: Font, size: float, width: float) -> list[str]:
    return broken_into_lines(text, lambda line: font.width(line, size) <= width)


def _fitted(text: str, font: Font, size: float, width: float) -> tuple[list[str], float]:
    """On one line if a smaller size allows it."""
    size = max(_SMALLEST_TITLE, min(size, size * width / max(1, font.width(text, size)) - 0.01))
    return _wrapped(text, font, size, width), size


def _print_one(paper: Paper, box: Box, number: int, puzzle: Puzzle, marks: str, small_print: str, cell: float) -> None:
    scale = min(1.3, max(0.8, box.width / 300))
    kind = kind_title_of(puzzle)
    y = box.y
    about = _("{kind}, by {author}", kind=kind, author=puzzle.author) if puzzle.author else kind
    heading = [(f"{number}. {puzzle.title or about}", paper.bold, 13, 0.0)]
    heading += [(str(about), paper.plain, 10, _GREY)] * bool(puzzle.title)
    for text, font, size, grey in heading:
        lines, fitting = _fitted(text, font, size * scale, box.width)
        for line in lines:
            y += fitting * _LINE_SPACING
            paper.write(line, (box.x, y - fitting * 0.3), font, fitting, grey)
    small = 8.5 * scale
    lines = _wrapped(small_print, paper.plain, small, box.width) if small_print else []
    space = box.y + box.height - y - 12 - len(lines) * small * _LINE_SPACING
    side = max(0.5, min(cell, box.width / puzzle.cols, space / puzzle.rows))
    print_board(paper, puzzle, marks, (box.x, y + 6), side)
    y += 12 + side * puzzle.rows
    for at, line in enumerate(lines):
        paper.write(line, (box.x, y + small + at * small * _LINE_SPACING), paper.plain, small, _GREY)


def lay_out(
    puzzles: Sequence[Puzzle], size: tuple[float, float], grid: tuple[int, int], with_answers: bool,
    report: Callable[[float], None],
) -> bytes:  # fmt: skip
    paper = Paper(*size)
    steps = len(puzzles) * (1 + with_answers)
    for (number, puzzle), box in zip(enumerate(puzzles, 1), _boxes(paper, grid, None, 1)):
        rules = " ".join(map(str, [kind_of(puzzle).piece.task, *rule_texts(puzzle)]))
        _print_one(paper, box, number, puzzle, puzzle.blank, rules, _LARGEST_CELL)
        report(number / steps)
    boxes = _boxes(paper, _ANSWER_GRIDS[grid], _("Answers"), 1 - -len(puzzles) // (grid[0] * grid[1]))
    for (number, puzzle), box in zip(enumerate(puzzles if with_answers else (), 1), boxes):
        verdict = solve(puzzle)
        doubt = str(_DOUBTS.get(verdict.solutions, ""))
        _print_one(paper, box, number, puzzle, verdict.solution or puzzle.blank, doubt, _LARGEST_ANSWER_CELL)
        report((len(puzzles) + number) / steps)
    return paper.finish()
