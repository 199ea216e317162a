"""`shakawake explain`"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from game.cli.board_text import board_text
from game.cli.descriptions import hint_data, hint_text
from game.cli.options import add_puzzle
from game.cli.output import answer, show_progress
from game.cli.sources import answer_each
from game.content.chapters import taught_for
from game.deadline import OutOfTimeError, time_limit
from game.formats.opened import Opened
from game.hints import wand
from game.hints.difficulty import grade
from game.rules.marks import UNDECIDED, changed
from game.solve import solver

SUMMARY = "give every hint, from the empty board to the end"
EXPLAIN_SECONDS = 600
_WHY_NO_GRADE = {
    0: "No difficulty, as the puzzle has no solution.",
    1: f"The difficulty is not known: explaining ran out of its {EXPLAIN_SECONDS} seconds.",
    2: "No difficulty, as the puzzle has several solutions.",
    None: "No difficulty, as it is not known whether the puzzle has exactly one solution.",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)


def run(options: Namespace) -> int:
    return answer_each(options, _explain)


def _explain(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    marks = puzzle.blank
    steps = []
    graded = None
    with suppress(OutOfTimeError), time_limit(EXPLAIN_SECONDS):
        verdict = solver.solve(puzzle)
        for step in wand.explain(puzzle, verdict, taught_for(puzzle)):
            marks = changed(marks, step.moves)
            steps.append(step)
            show_progress(1 - marks.count(UNDECIDED) / puzzle.grid.size)
        if verdict.solutions == 1:
            graded = grade(puzzle, verdict.solution)

    def text() -> str:
        lines = [f"{number}. {hint_text(puzzle, step)}" for number, step in enumerate(steps, 1)]
        ending = f"Difficulty {graded.difficulty} ({graded.tier})" if graded else _WHY_NO_GRADE[verdict.solutions]
        return "\n".join([*lines, board_text(puzzle, marks), ending])

    data = {
        "difficulty": graded.difficulty if graded else None,
        "tier": graded.tier if graded else None,
        "steps": [hint_data(puzzle, step) for step in steps],
    }
    answer(options, data, text)
