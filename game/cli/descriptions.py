"""How several commands put cells, hints and levels, in words and as JSON."""

from game.formats.user_text import where
from game.hints.hint import Hint
from game.rules.grid import CellSet, cells_in
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.solve.solver import SOLVE_SECONDS

SOLUTION_COUNTS = {
    0: "No solution.",
    1: "One solution:",
    2: "Several solutions. Two of them:",
    None: f"Not known: the solver could not tell within {SOLVE_SECONDS} seconds.",
}


def cell_places(puzzle: Puzzle, cells: CellSet) -> list[list[int]]:
    return [list(puzzle.grid.place(cell)) for cell in cells_in(cells)]


def cell_names(puzzle: Puzzle, cells: CellSet) -> str:
    return " ".join(f"r{row + 1}c{col + 1}" for row, col in cell_places(puzzle, cells))


def hint_data(puzzle: Puzzle, hint: Hint) -> dict[str, object]:
    return {
        "code": hint.code,
        "technique": hint.technique,
        "text": str(hint.text),
        "moves": [[*puzzle.grid.place(cell), mark] for cell, mark in hint.moves],
        "marks": cell_places(puzzle, hint.marks),
        "clues": cell_places(puzzle, hint.clues),
        "chain": [{"cells": cell_places(puzzle, step.cells), "text": str(step.text)} for step in hint.chain],
    }


def hint_text(puzzle: Puzzle, hint: Hint) -> str:
    place = f" at {where(hint.moves[0][0], puzzle.cols)}" if hint.moves else ""
    lines = [f"{hint.code} ({hint.title}){place}: {hint.text}"]
    for number, step in enumerate(hint.chain, 1):
        lines.append(f"    {number}. {cell_names(puzzle, step.cells)}: {step.text}")
    return "\n".join(lines)


def size_and_grade(level: Level) -> str:
    return f"{level.puzzle.cols}x{level.puzzle.rows}, {level.grade.tier}, difficulty {level.grade.difficulty}"
