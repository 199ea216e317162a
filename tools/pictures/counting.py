"""Heyawake's first house has boards that counting alone finishes. They are too rare to anneal, so clingo finds them."""

from dataclasses import replace
from itertools import product
from random import Random

import clingo

from game.generate.drafter import Candidate
from game.generate.rooms.layouts import with_rooms
from game.generate.rooms.shading import solution_with
from game.rules.grid import CellSet, cell_set, cells_in, first_cell
from game.rules.puzzle import Puzzle
from tools.pictures.glass import Glass
from tools.pictures.rooms import LEAST_PURITY

_LARGEST_ROOM = 12  # Cells.
_LARGEST_COUNTED_ROOM = 6  # A larger one can only be a 0.
_MOST_UNDER_ZEROS = 0.45  # Of the board.
_CONFLICTS = 150_000
_PROGRAM = """
{ room(B) : stray(B, _) }.
:- cell(C), not 1 { room(B) : in(B, C) } 1.
:- #sum { Q, B : room(B), stray(B, Q) } > most_stray.

{ shaded(C) : cell(C) }.
beside(C, D) :- next(C, D, _).
beside(D, C) :- next(C, D, _).
:- shaded(C), shaded(D), next(C, D, _).
reached(C) :- C = 0..1, not shaded(C).
reached(D) :- reached(C), beside(C, D), not shaded(D).
:- cell(C), not shaded(C), not reached(C).

joined(C, D) :- room(B), in(B, C), in(B, D), next(C, D, _).
crossed(D, W) :- next(C, D, W), not shaded(C), not shaded(D), not joined(C, D).
crossed(D, W) :- next(C, D, W), crossed(C, W), not shaded(D).
:- next(C, D, W), crossed(C, W), not shaded(D), not joined(C, D).

% A room is counted once the shaded cells of rooms that were counted before have cleared its empty cells.
cleared(D) :- shaded(C), counted(C), beside(C, D), not joined(C, D), not joined(D, C).
ready(C) :- shaded(C).
ready(C) :- cleared(C).
counted(C) :- room(B), small(B), in(B, C), ready(D) : in(B, D).
:- shaded(C), not counted(C).

under_zero(C) :- room(B), in(B, C), not shaded(D) : in(B, D).
:- #count { C : under_zero(C) } > most_under_zeros.
#minimize { 2, B : room(B); 1, B, single : room(B), single(B) }.
#show room/1. #show shaded/1.
"""


def counting_board(glass: Glass, random: Random) -> Candidate | None:
    """Returns the board with the fewest rooms that a bounded search finds."""
    grid = glass.grid
    boxes: list[CellSet] = [
        grid.box(top, left, height, width)
        for height, width in product(range(1, grid.rows + 1), range(1, grid.cols + 1))
        if height * width <= _LARGEST_ROOM
        for top, left in product(range(grid.rows - height + 1), range(grid.cols - width + 1))
    ]
    facts = [
        f"cell(0..{grid.size - 1}).",
        f"#const most_stray = {int(4 * (1 - LEAST_PURITY) * grid.size)}.",
        f"#const most_under_zeros = {int(_MOST_UNDER_ZEROS * grid.size)}.",
        *(f"next({cell}, {cell + 1}, across)." for cell in range(grid.size) if (cell + 1) % grid.cols),
        *(f"next({cell}, {cell + grid.cols}, down)." for cell in range(grid.size - grid.cols)),
    ]
    for index, box in enumerate(boxes):
        facts += [
            f"stray({index}, {round(4 * glass.stray(box))}).",
            *(f"in({index}, {cell})." for cell in cells_in(box)),
        ]
        facts += [f"small({index})."] * (box.bit_count() <= _LARGEST_COUNTED_ROOM)
        facts += [f"single({index})."] * (box.bit_count() == 1)
    options = [f"--seed={random.randrange(2**31)}", "--rand-freq=0.01", f"--solve-limit={_CONFLICTS}"]
    control = clingo.Control(options)
    control.add("base", [], "\n".join([*facts, _PROGRAM]))
    control.ground([("base", [])])
    models: list[list[clingo.Symbol]] = []
    control.solve(on_model=lambda model: models.append(list(model.symbols(shown=True))))
    if not models:
        return None
    rooms = [boxes[atom.arguments[0].number] for atom in models[-1] if atom.name == "room"]
    shaded = cell_set(atom.arguments[0].number for atom in models[-1] if atom.name == "shaded")
    numbers = tuple(sorted((first_cell(room), (room & shaded).bit_count()) for room in rooms))
    puzzle = with_rooms(Puzzle("heyawake", grid.rows, grid.cols), rooms)
    return Candidate(replace(puzzle, numbers=numbers), solution_with(grid, shaded))
