"""The promise of every hint, checked with the solver."""

from dataclasses import replace

from game.hints.wand import hint_by
from game.rules.grid import cells_in
from game.solve.solver import encode
from tests.boards import flat


def keeps_guarantee(puzzle, marks, hint):
    """Whether the moves are still forced with only the clues and marks that the hint cites."""
    cited = replace(
        puzzle,
        numbers=tuple(clue for clue in puzzle.numbers if hint.clues >> clue[0] & 1),
        letters=tuple(clue for clue in puzzle.letters if hint.clues >> clue[0] & 1),
    )
    if any(marks[cell] == "?" for cell in cells_in(hint.marks)) or any(marks[cell] != "?" for cell, _ in hint.moves):
        return False
    encoding = encode(cited)
    given = [encoding.literal(cell, marks[cell]) for cell in cells_in(hint.marks)]
    return all(encoding.solve([*given, -encoding.literal(cell, mark)]) is None for cell, mark in hint.moves)


def moves_by(technique, puzzle, marks):
    hint = hint_by(technique, puzzle, flat(marks), None)
    assert keeps_guarantee(puzzle, flat(marks), hint)
    return {(*puzzle.grid.place(cell), mark) for cell, mark in hint.moves}


def with_proofs(steps):
    """Yields the steps of an explanation, and all that play on request."""
    for step in steps:
        yield step
        yield from with_proofs(step.proof)
