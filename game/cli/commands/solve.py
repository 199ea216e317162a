"""`shakawake solve`"""

from argparse import ArgumentParser, Namespace

from game.cli.descriptions import SOLUTION_COUNTS, board_text
from game.cli.options import add_puzzle
from game.cli.output import answer
from game.cli.sources import answer_each
from game.formats.opened import Opened
from game.rules.marks import as_rows
from game.solve import solver

SUMMARY = "count a puzzle's solutions and show one"


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)


def run(options: Namespace) -> int:
    return answer_each(options, _solve)


def _solve(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    verdict = solver.solve(puzzle)
    data = {
        "solutions": verdict.solutions,
        "solution": as_rows(verdict.solution, puzzle.cols) if verdict.solution else None,
        "other": as_rows(verdict.other, puzzle.cols) if verdict.other else None,
    }
    boards = (board_text(puzzle, marks) for marks in (verdict.solution, verdict.other) if marks)
    answer(options, data, lambda: "\n".join([SOLUTION_COUNTS[verdict.solutions], *boards]))
