"""`shakawake hint`"""

from argparse import ArgumentParser, Namespace

from game.cli.descriptions import board_text, hint_data, hint_text
from game.cli.options import add_marks, add_puzzle
from game.cli.output import answer
from game.cli.sources import answer_each
from game.content.chapters import taught_for
from game.formats.opened import Opened
from game.hints import wand
from game.hints.hint import Hint
from game.solve import solver

SUMMARY = "give the next hint"


def add_arguments(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_marks(parser)


def run(options: Namespace) -> int:
    return answer_each(options, _give_hint)


def next_hint(opened: Opened) -> Hint | None:
    puzzle = opened.puzzle
    return wand.hint_for(puzzle, opened.marks, solver.solve(puzzle), taught=taught_for(puzzle))


def _give_hint(options: Namespace, opened: Opened) -> None:
    puzzle = opened.puzzle
    hint = next_hint(opened)
    if hint is None:
        answer(options, None, lambda: "The puzzle is solved.")
        return
    asked = [cell for cell, _mark in hint.moves[:1]]
    board = board_text(puzzle, opened.marks, asked)
    answer(options, hint_data(puzzle, hint), lambda: f"{board}\n{hint_text(puzzle, hint)}")
