"""`shakawake explain`"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from game.cli.descriptions import board_text, hint_data, hint_text
from game.cli.options import add_marks, add_puzzle
from game.cli.output import answer, show_progress
from game.cli.sources import answer_each
from game.content.chapters import taught_for
from game.deadline import OutOfTimeError, time_limit
from game.formats.opened import Opened
from game.hints import wand
from game.hints.difficulty import grade
from game.hints.hint import Hint
from game.hints.why import steps_for
from game.rules.grid import Cell
from game.rules.marks import UNDECIDED, changed
from game.rules.puzzle import Puzzle, PuzzleError
from game.solve import solver
from game.words import _

SUMMARY = "give every hint, to the end or as far as one cell needs"
EXPLAIN_SECONDS = 600
_PLACE = re.compile(r"\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*")
_WHY_NO_GRADE = {
    0: "No difficulty, as the puzzle has no solution.",
    1: f"The difficulty is not known: explaining ran out of its {EXPLAIN_SECONDS} seconds.",
    2: "No difficulty, as the puzzle has several solutions.",
    None: "No difficulty, as it is not known whether the puzzle has exactly one solution.",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_marks(parser)
    parser.add_argument(
        "--cell", type=_place, metavar="ROW,COLUMN", help="give only the hints that this cell needs; both count from 0"
    )


def _place(text: str) -> tuple[int, int]:
    if not (numbers := _PLACE.fullmatch(text)):
        raise ArgumentTypeError(f"{text!r} is not a row and a column, such as 0,3")
    return int(numbers[1]), int(numbers[2])


def run(options: Namespace) -> int:
    return answer_each(options, _explain if options.cell is None else _explain_cell)


def _numbered(puzzle: Puzzle, steps: list[Hint]) -> list[str]:
    return [f"{number}. {hint_text(puzzle, step)}" for number, step in enumerate(steps, 1)]


def _steps_for_cell(opened: Opened, cell: Cell) -> list[Hint]:
    puzzle = opened.puzzle
    verdict = solver.solve(puzzle)
    if solution := solver.nearest_solution(puzzle, verdict, opened.marks):
        return steps_for(puzzle, opened.marks, solution, cell)
    return [wand.no_solution() if verdict.solutions == 0 else wand.out_of_time()]


def _explain_cell(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    row, col = options.cell
    cell = puzzle.grid.cell_at(row, col)
    if cell is None:
        words = _("The cell {row},{column} lies outside the board, whose last cell is {last_row},{last_column}.")
        raise PuzzleError(words.filled(row=row, column=col, last_row=puzzle.rows - 1, last_column=puzzle.cols - 1))
    steps = _steps_for_cell(opened, cell)
    lines = _numbered(puzzle, steps) or ["This cell is black, so it needs no step."]
    data = {"steps": [hint_data(puzzle, step) for step in steps]}
    answer(options, data, lambda: "\n".join([board_text(puzzle, opened.marks, [cell]), *lines]))


def _explain(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    start = puzzle.blank if options.marks is None else opened.marks
    marks = start
    steps = []
    graded = None
    with suppress(OutOfTimeError), time_limit(EXPLAIN_SECONDS):
        verdict = solver.solve(puzzle)
        for step in wand.explain(puzzle, verdict, taught_for(puzzle), start):
            marks = changed(marks, step.moves)
            steps.append(step)
            show_progress(1 - marks.count(UNDECIDED) / puzzle.grid.size)
        if verdict.solutions == 1:
            graded = grade(puzzle, verdict.solution)

    def text() -> str:
        ending = f"Difficulty {graded.difficulty} ({graded.tier})" if graded else _WHY_NO_GRADE[verdict.solutions]
        return "\n".join([*_numbered(puzzle, steps), board_text(puzzle, marks), ending])

    data = {
        "difficulty": graded.difficulty if graded else None,
        "tier": graded.tier if graded else None,
        "steps": [hint_data(puzzle, step) for step in steps],
    }
    answer(options, data, text)
