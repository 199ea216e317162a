"""Each cell of a tilted rectangle has a corner inside it, so a cell whose four corners all touch black is empty."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Reason, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedStep, explain_step
from game.hints.explaining.figures import CellOutline, GridPoint, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import look_at
from game.hints.triangles.drawings import misfits
from game.rules.grid import Cell, cells_in, first_cell
from game.rules.kinds import Family
from game.rules.marks import EMPTY, Change
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.words import _


@dataclass(slots=True)
class BlackCorners(Reason):
    black: dict[GridPoint, Change]  # For each corner a cell that is black there, or that stands for the edge.


def _few_covering(board: TriangleBoard, black_at_corners: Iterable[set[Cell]]) -> set[Cell]:
    """Picks a black neighbour for every corner. Black cells come first, as they need no citing."""
    uncovered = list(black_at_corners)

    def merit(cell: Cell) -> tuple[bool, int]:
        return not board.citable([cell]), len([black for black in uncovered if cell in black])

    chosen = set()
    while uncovered:
        best = max(sorted(set.union(*uncovered)), key=merit)
        chosen.add(best)
        uncovered = [black for black in uncovered if best not in black]
    return chosen


def _stays_empty(board: TriangleBoard, cell: Cell, black_positions: dict[int, tuple[int, ...]]) -> Deduction:
    black_at = {
        board.points.place(point): {board.points.cells[point][position] for position in positions}
        for point, positions in black_positions.items()
    }
    chosen = _few_covering(board, black_at.values())
    obstacles = {corner: min(black & chosen) for corner, black in black_at.items()}
    shown = {corner: (other, board.marks[other]) for corner, other in obstacles.items()}
    return decide(BLACK_CORNERS.id, BlackCorners(shown), 1 << cell, EMPTY, board.citable(chosen))


def black_corners(board: TriangleBoard) -> Iterator[Deduction]:
    points = board.points
    for cell in cells_in(board.blank & board.grid.around(board.fresh & ~board.empty)):
        black_positions = {}
        for point in points.of_cell[cell]:
            positions = look_at(points.read_block[point](board.marks)).black
            if not positions:
                break
            black_positions[point] = positions
        else:
            yield deferred(BLACK_CORNERS.id, ((1 << cell, EMPTY),), partial(_stays_empty, board, cell, black_positions))


@explain_step.register
def _explain_black_corners(reason: BlackCorners, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    sentence = _("Slanted sides need a white rectangle, and no rectangle fits {cells}, so it is {mark}.")
    crossed_out = misfits(namer.puzzle.grid, first_cell(step.cells), black=reason.black)
    yield ExplainedStep(sentence, (CellOutline(step.cells, Tone.EVIDENCE),), small_boards=crossed_out)


BLACK_CORNERS = Technique(
    id=TechniqueId("black-corners"),
    code="Alg_24",
    title=_("Four black corners"),
    lesson=_(
        "Every cell of a tilted rectangle has a corner that lies inside the white. So where black or the edge touches "
        "all four corners of a cell, the cell stays empty."
    ),
    rank=2,
    searches=(Search(black_corners, EASY, effort=3),),
    family=Family.TRIANGLES,
)
