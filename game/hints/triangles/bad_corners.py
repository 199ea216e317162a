"""The rectangle rule breaks at a grid point, by a wrong angle, a white L or a triangle that has no room."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Cases, Deduction, Failure, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import BadCorner, GridPoint, Tone
from game.hints.explaining.wording import Case, FailureWording, word_failure
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import FACING, OPEN, Block, NoRoom, flaw_of, look_at, with_mark
from game.hints.triangles.drawings import blocked_diamond, walls_of
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES, Change, changed
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY
from game.rules.triangles import BLACK_SIDES, CORNER_OFFSETS, FILLINGS, STEPS
from game.words import _

# The ways from a grid point to the eight round it, clockwise from the west. Each starts a wedge.
_RAYS = (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)
# Where a triangle's white half meets a wall at 45 degrees: the corner of its cell, and the wedge there.
_SHARP_CORNERS = {
    ("1", "W"): (0, 0, 5),
    ("1", "S"): (1, 1, 0),
    ("2", "E"): (0, 1, 6),
    ("2", "S"): (1, 0, 3),
    ("3", "N"): (0, 0, 4),
    ("3", "E"): (1, 1, 1),
    ("4", "N"): (0, 1, 7),
    ("4", "W"): (1, 0, 2),
}


@dataclass(slots=True)
class BadAngle(Reason):
    point: GridPoint
    start: int
    span: int  # In wedges of 45 degrees.
    cells: CellSet
    block: Block = ()  # A single wedge needs none.

    @property
    def degrees(self) -> int:
        return 45 * self.span

    @property
    def outline(self) -> tuple[GridPoint, ...]:
        """Runs round the white of the cells at the point. A triangle that faces the point cuts its far corner off."""
        row, col = self.point
        first, *between, last = (ray % len(_RAYS) for ray in range(self.start, self.start + self.span + 1))
        uncut = (ray for ray in between if ray % 2 == 0 or self.block[ray // 2] != FACING[ray // 2])
        return self.point, *((row + _RAYS[ray][0], col + _RAYS[ray][1]) for ray in (first, *uncut, last))

    @property
    def black_ends(self) -> tuple[bool, bool]:
        """An angle that is too wide already may still be open at one end."""
        before, after = (wedge % len(_RAYS) // 2 for wedge in (self.start - 1, self.start + self.span))
        return (self.block[before] not in OPEN, self.block[after] not in OPEN) if self.block else (True, True)


@dataclass(slots=True)
class Cramped(Reason):
    """The smallest rectangle behind a triangle runs into black."""

    triangle: Change
    obstacle: Change  # The black cell or triangle, or the cell that stands for the edge.
    in_view: str  # The player's marks.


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
        return Failure(Cramped(triangle, obstacle, board.first_marks), board.citable(involved))
    reason = BadAngle(place, flaw.start, flaw.span, cell_set(involved) & on_board, block)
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
    if reason.degrees < 90:
        harm, fact = _("make too sharp a corner"), _("this corner is too sharp for a rectangle")
        note = _("corner too sharp")
    elif reason.degrees < 180:
        harm, fact = _("make too wide a corner"), _("this corner is too wide for a rectangle")
        note = _("corner too wide")
    elif reason.degrees == 270 and reason.block.count(EMPTY) == 3:
        harm, fact, note = _("make a white L"), _("the white bends in an L"), _("an L shape")
    else:
        harm, fact, note = _("dent a white area"), _("black dents this white area"), _("a dented shape")
    row, col = reason.point
    places = (offset for offset, mark in zip(CORNER_OFFSETS, reason.block) if mark == EMPTY)
    empty = ((row + down) * puzzle.cols + col + right for down, right in places)
    lit = BadCorner(reason.cells, Tone.FAULT, reason.outline, reason.black_ends, cell_set(empty))
    return FailureWording(harm, fact, (lit,), note=note)


def _sharp_corner(grid: Grid, triangle: Change, walls: str) -> BadAngle | None:
    """Returns the 45 degrees at which a triangle's white half meets one of its cell's walls, if it does."""
    cell, mark = triangle
    row, col = grid.place(cell)
    for side in walls:
        if side not in BLACK_SIDES[mark]:
            down, right = STEPS[side]
            corner_down, corner_right, wedge = _SHARP_CORNERS[mark, side]
            cells = 1 << cell | grid.box(row + down, col + right, 1, 1)
            return BadAngle((row + corner_down, col + corner_right), wedge, span=1, cells=cells)
    return None


@word_failure.register
def _word_cramped(reason: Cramped, puzzle: Puzzle) -> FailureWording:
    """Against a wall the triangle also makes a sharp corner, which is plainer to see."""
    (cell, _own), (obstacle, _theirs) = reason.triangle, reason.obstacle
    in_view = changed(reason.in_view, [reason.obstacle] if obstacle < puzzle.grid.size else [])
    if angle := _sharp_corner(puzzle.grid, reason.triangle, walls_of(puzzle.grid, in_view, cell)):
        return _word_bad_angle(angle, puzzle)
    return FailureWording(
        _("run a rectangle into black"),
        _("even the smallest rectangle on {cells} hits black"),
        blocked_diamond(puzzle.grid, reason.triangle, reason.obstacle),
        note=_("its smallest rectangle is blocked"),
        about=1 << cell,
    )


def sharp_against(grid: Grid, cell: Cell, walls: str) -> Iterator[Case]:
    """Yields the triangles in a cell that turn white to one of its walls."""
    for mark in TRIANGLES:
        if angle := _sharp_corner(grid, (cell, mark), walls):
            yield Case(Way(((1 << cell, mark),), failure=Failure(angle)))


@dataclass(slots=True)
class CellWays(Cases):
    """The ways are the marks of one cell. As a failure, every one is crossed out."""

    cell: Cell

    @property
    def length(self) -> int:
        return 2 + self.length_of_ways if self.has_ways_to_follow else 1


def _no_bend(board: TriangleBoard, point: int, block: Block, position: int, mark: str) -> Deduction:
    cells = board.points.cells[point]
    target = 1 << cells[position]
    reason = CellWays((*failing_marks(board, point, block, position), Way(((target, mark),))), cells[position])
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
