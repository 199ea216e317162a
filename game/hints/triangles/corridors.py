"""No triangle turns a black side to each of two opposite sides, so a cell between two such stays empty."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedStep, explain_step
from game.hints.explaining.figures import Tone, Walls
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import misfits
from game.rules.grid import Cell, cells_in, first_cell
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.rules.triangles import BLACK_SIDES, OPPOSITE
from game.words import _


@dataclass(slots=True)
class Corridor(Reason):
    walls: str  # Compass points.


def _black_sides_at(board: TriangleBoard, cell: Cell) -> dict[str, Cell]:
    """Returns the compass points at which a cell meets black, each with the cell that shows it."""
    bottom_right, _bottom_left, top_left, _top_right = board.points.of_cell[cell]
    _cell, east, _south_east, south = board.points.cells[bottom_right]
    _north_west, north, _cell, west = board.points.cells[top_left]
    beside = {"N": north, "E": east, "S": south, "W": west}
    return {side: other for side, other in beside.items() if OPPOSITE[side] in BLACK_SIDES.get(board.marks[other], "")}


def corridors(board: TriangleBoard) -> Iterator[Deduction]:
    grid = board.grid
    # Only a cell between two cells with some black, or the edge, needs a closer look.
    dark = board.puzzle.blocks | board.placed
    between = {
        "NS": (dark << grid.cols | grid.row_masks[0]) & (dark >> grid.cols | grid.row_masks[-1]),
        "EW": (dark << 1 | grid.column_masks[0]) & (dark >> 1 | grid.column_masks[-1]),
    }
    candidates = board.blank & (board.fresh | grid.beside(board.fresh))
    for walls, cells in between.items():
        for cell in cells_in(cells & candidates):
            black = _black_sides_at(board, cell)
            if all(side in black for side in walls):
                marks_used = board.citable([black[side] for side in walls])
                technique = BETWEEN_BLACK_SIDES if marks_used else CORRIDOR
                yield decide(technique.id, Corridor(walls), 1 << cell, EMPTY, marks_used)


@explain_step.register
def _explain_corridor(reason: Corridor, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    if step.marks_used:
        sentence = _("No triangle fits between opposite black sides, so {cells} is {mark}.")
    else:
        sentence = _("No triangle fits between opposite walls, so {cells} is {mark}.")
    crossed_out = misfits(namer.puzzle.grid, first_cell(step.cells), reason.walls)
    walls = Walls(step.cells, Tone.EVIDENCE, reason.walls)
    yield ExplainedStep(sentence, (walls,), small_boards=crossed_out, is_routine=True)


_SEARCHES = (Search(corridors, STARTER, effort=1),)
CORRIDOR = Technique(
    id=TechniqueId("corridor"),
    code="Alg_6",
    title=_("Corridor"),
    lesson=_(
        "The edge and black cells are walls. A cell between two opposite walls stays empty, as no triangle can turn a "
        "black side to both."
    ),
    rank=0,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
    is_obvious=True,
)
BETWEEN_BLACK_SIDES = Technique(
    id=TechniqueId("black-sides"),
    code="Alg_23",
    title=_("Between black sides"),
    lesson=_(
        "A triangle's black sides act as walls. So a cell with black on two opposite sides stays empty, just as in a "
        "corridor."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
    is_obvious=True,
)
