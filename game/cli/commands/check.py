"""`shakawake check`"""

from argparse import ArgumentParser, Namespace

from game.cli.descriptions import SOLUTION_COUNTS, board_text, cell_names, cell_places
from game.cli.options import add_marks, add_puzzle
from game.cli.output import answer
from game.cli.sources import answer_each
from game.formats.opened import Opened
from game.rules.grid import cell_set
from game.rules.judge import broken_rules, is_won
from game.solve import solver

SUMMARY = "report broken rules and wrong marks"


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_marks(parser)


def run(options: Namespace) -> int:
    return answer_each(options, _check)


def _check(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    verdict = solver.solve(puzzle)
    is_solved = is_won(puzzle, opened.marks)
    broken = broken_rules(puzzle, opened.marks)
    wrong = cell_set(solver.wrong_marks(puzzle, verdict, opened.marks))

    def text() -> str:
        lines = [board_text(puzzle, opened.marks), "Solved." if is_solved else "Not solved."]
        lines += [f"{cell_names(puzzle, each.cells)}: {each.rule.complaint}" for each in broken]
        if verdict.solution is None:
            lines.append(f"{SOLUTION_COUNTS[verdict.solutions]} So no mark counts as wrong.")
        else:
            lines.append(f"Wrong marks: {cell_names(puzzle, wrong) or 'none'}")
        return "\n".join(lines)

    data = {
        "solved": is_solved,
        "broken": [{"rule": each.rule, "cells": cell_places(puzzle, each.cells)} for each in broken],
        "wrong": cell_places(puzzle, wrong),
    }
    answer(options, data, text)
