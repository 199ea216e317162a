"""The rectangle rule breaks at a grid point, by a wrong angle, a white L or a triangle that has no room."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Deduction, Failure, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Angle, CellOutline, Dots, GridPoint, Tone
from game.hints.explaining.wording import Case, FailureWording, Wording, cases_of, word_failure, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import Block, NoRoom, flaw_of, is_white, look_at, white_positions, with_mark
from game.hints.triangles.drawings import blocked_diamond, sharp_corner
from game.hints.triangles.rectangles import white_corner
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import TRIANGLES, Change
from game.rules.puzzle import Puzzle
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


@word_failure.register
def _word_bad_angle(reason: BadAngle, puzzle: Puzzle) -> FailureWording:
    arc = Angle(reason.cells, Tone.FAULT, reason.point, reason.start, reason.span)
    evidence = arc, Dots(reason.cells, Tone.FAULT, (reason.point,))
    if reason.degrees < 90:
        return FailureWording(_("make too sharp a corner"), _("this corner is too sharp for a rectangle"), evidence)
    if reason.degrees < 180:
        return FailureWording(_("make too wide a corner"), _("this corner is too wide for a rectangle"), evidence)
    if reason.degrees == 270 and reason.whites.bit_count() == 3:
        outline = CellOutline(reason.whites, Tone.FAULT)
        return FailureWording(_("make a white L"), _("the white bends in an L"), (outline, arc))
    return FailureWording(_("dent a white area"), _("black dents this white area"), evidence)


@word_failure.register
def _word_cramped(reason: Cramped, puzzle: Puzzle) -> FailureWording:
    if angle := sharp_corner(puzzle.grid, reason.triangle):
        return _word_bad_angle(BadAngle(angle.point, angle.start, angle.span, angle.cells, whites=0), puzzle)
    return FailureWording(
        _("run a rectangle into black"),
        _("even the smallest rectangle here hits black"),
        blocked_diamond(puzzle.grid, reason.triangle, reason.obstacle),
    )


def misfits(grid: Grid, cell: Cell, walls: str = "", black: Mapping[GridPoint, Change] | None = None) -> Iterator[Case]:
    """Yields the triangles in a cell that turn white to one of its `walls`, or to a corner with `black`."""
    for mark in TRIANGLES:
        fills = ((1 << cell, mark),)
        if angle := sharp_corner(grid, (cell, mark), walls):
            yield Case(
                Way(fills, failure=Failure(BadAngle(angle.point, angle.start, angle.span, angle.cells, whites=0)))
            )
        elif black:
            yield Case(Way(fills, failure=Failure(Cramped((cell, mark), black[white_corner(grid, (cell, mark))]))))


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


@word_step.register
def _word_no_bend(reason: NoBend, step: Deduction, puzzle: Puzzle) -> Wording:
    row, col = reason.point
    corner = Dots(puzzle.grid.box(row - 1, col - 1, 2, 2), Tone.EVIDENCE, (reason.point,))
    return Wording(
        _("White may not bend round a black corner in an L, so {result}."),
        (CellOutline(reason.whites | step.cells, Tone.EVIDENCE), corner),
        _("only triangle {cells} avoids a white L"),
        cases_of(reason.other_marks),
    )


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
