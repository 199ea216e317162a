"""The rectangle rule breaks at a grid point, by a wrong angle, a white L or a triangle that has no room."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Failure, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import ExplainedFailure, ExplainedStep, explain_failure, explain_step
from game.hints.explaining.figures import Angle, CellOutline, Dots, GridPoint, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import Block, NoRoom, flaw_of, is_white, look_at, white_positions, with_mark
from game.hints.triangles.drawings import HITS_BLACK, blocked_diamond, sharp_corner
from game.rules.grid import CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import Change
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.rules.triangles import FILLINGS
from game.words import _


@dataclass(slots=True)
class BadAngle(Reason):
    point: GridPoint
    start: int
    span: int  # In wedges of 45 degrees.
    cells: CellSet
    whites: CellSet

    @property
    def degrees(self) -> int:
        return 45 * self.span


@dataclass(slots=True)
class Cramped(Reason):
    """The smallest rectangle behind a triangle runs into black."""

    triangle: Change
    obstacle: Change  # The black cell or triangle, or the cell that stands for the edge.


def fresh_points(board: TriangleBoard) -> set[int]:
    """Returns the grid points at the corners of the cells that have just got a mark."""
    marked = board.fresh & ~board.undecided & ~board.puzzle.blocks
    if board.fresh == board.grid.everything:
        marked &= board.grid.around(board.undecided)
    of_cell = board.points.of_cell
    return {point for cell in cells_in(marked) for point in of_cell[cell]}


def failure_at(board: TriangleBoard, point: int, block: Block) -> Failure:
    """Returns the broken rule of a block that has a flaw."""
    flaw = flaw_of(block)
    assert flaw
    cells = board.points.cells[point]
    place = board.points.place(point)
    on_board = board.grid.everything
    involved = [cells[position] for position in flaw.positions]
    if isinstance(flaw, NoRoom):
        triangle = cells[flaw.triangle], block[flaw.triangle]
        obstacle = cells[flaw.obstacle], block[flaw.obstacle]
        return Failure(Cramped(triangle, obstacle), board.citable(involved))
    whites = board.citable([cells[position] for position in flaw.positions if is_white(block, position)])
    reason = BadAngle(place, flaw.start, flaw.span, cell_set(involved) & on_board, whites)
    return Failure(reason, board.citable(involved))


def failing_mark(board: TriangleBoard, point: int, block: Block, position: int, mark: str) -> Way:
    """Returns the way in which a mark at one position gives the block a flaw."""
    cell = board.points.cells[point][position]
    return Way(((1 << cell, mark),), failure=failure_at(board, point, with_mark(block, position, mark)))


def failing_marks(board: TriangleBoard, point: int, block: Block, position: int) -> tuple[Way, ...]:
    """Returns each mark at one position that gives the block a flaw, empty first."""
    flawed = (mark for mark in FILLINGS if flaw_of(with_mark(block, position, mark)))
    return tuple(failing_mark(board, point, block, position, mark) for mark in flawed)


@explain_failure.register
def _explain_bad_angle(reason: BadAngle, namer: CellNamer) -> ExplainedFailure:
    arc = Angle(reason.cells, Tone.FAULT, reason.point, reason.start, reason.span)
    degrees = reason.degrees
    if degrees == 270 and reason.whites.bit_count() == 3:
        return ExplainedFailure(
            _("But then the white forms an L, so {cells} is {mark}."),
            _("That fails, as the white forms an L."),
            _("a white L"),
            (CellOutline(reason.whites, Tone.FAULT), arc),
        )
    return ExplainedFailure(
        _("But no rectangle has this white corner of {degrees}°, so {cells} is {mark}.", degrees=degrees),
        _("That fails, as no rectangle has this white corner of {degrees}°.", degrees=degrees),
        _("{degrees}° corner", degrees=degrees),
        (arc,),
    )


@explain_failure.register
def _explain_cramped(reason: Cramped, namer: CellNamer) -> ExplainedFailure:
    grid = namer.puzzle.grid
    if angle := sharp_corner(grid, reason.triangle):
        return _explain_bad_angle(BadAngle(angle.point, angle.start, angle.span, angle.cells, whites=0), namer)
    return ExplainedFailure(
        _("But even the smallest rectangle on the violet side covers black, so {cells} is {mark}."),
        _("That fails, as even the smallest white rectangle on the violet side would cover black."),
        HITS_BLACK,
        blocked_diamond(grid, reason.triangle, reason.obstacle),
    )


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
