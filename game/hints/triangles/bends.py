"""White never bends round a black corner, as an L is no rectangle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedStep, explain_step
from game.hints.explaining.figures import CellOutline, Dots, GridPoint, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.bad_corners import failing_marks, fresh_points
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import Block, look_at, white_positions
from game.rules.grid import CellSet
from game.rules.kinds import Family
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.words import _


@dataclass(slots=True)
class NoBend(Reason):
    point: GridPoint
    whites: CellSet
    other_marks: tuple[Way, ...]  # The cell's other marks, empty first, each with its wrong angle.


def _no_bend(board: TriangleBoard, point: int, block: Block, position: int, mark: str) -> Deduction:
    cells = board.points.cells[point]
    target = 1 << cells[position]
    whites = board.citable([cells[white] for white in white_positions(block)])
    reason = NoBend(board.points.place(point), whites, failing_marks(board, point, block, position))
    return decide(NO_L_SHAPES.id, reason, target, mark, board.citable(cells) & ~target)


def bend_avoided(board: TriangleBoard, point: int, block: Block, bend: tuple[int, str]) -> Deduction:
    position, mark = bend
    fills = ((1 << board.points.cells[point][position], mark),)
    return deferred(NO_L_SHAPES.id, fills, partial(_no_bend, board, point, block, position, mark))


def bends(board: TriangleBoard) -> Iterator[Deduction]:
    """Two white cells round a black corner force a triangle in the last cell of their block."""
    for point in fresh_points(board):
        block = board.points.read_block[point](board.marks)
        look = look_at(block)
        if look.bend and not look.flaw:
            yield bend_avoided(board, point, block, look.bend)


@explain_step.register
def _explain_no_bend(reason: NoBend, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    row, col = reason.point
    corner = Dots(namer.puzzle.grid.box(row - 1, col - 1, 2, 2), Tone.EVIDENCE, (reason.point,))
    sentence = _("White may not bend round a black corner in an L, so {cells} is {mark}.")
    yield ExplainedStep(sentence, (CellOutline(reason.whites | step.cells, Tone.EVIDENCE), corner), reason.other_marks)


NO_L_SHAPES = Technique(
    id=TechniqueId("no-l-shapes"),
    code="Alg_12",
    title=_("No L shapes"),
    lesson=_(
        "White may not bend round a black corner, as an L is no rectangle. So two white cells round such a corner "
        "force a triangle in the last cell of their block."
    ),
    rank=2,
    searches=(Search(bends, EASY, effort=3),),
    family=Family.TRIANGLES,
)
