"""A slanted side never just stops: it runs straight on or turns by 90 degrees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.hints.engine.deduction import Cases, Deduction, Reason, Way, decide, deferred
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Annotations, Blocked, GridPoint, Note, SlantedLine, Spot, Tone
from game.hints.explaining.wording import Wording, cases_of, word_step
from game.hints.triangles.bad_corners import BadAngle, failing_marks, fresh_points
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import ENDS_OF, OPEN, Block, SideEnd, look_at
from game.hints.triangles.drawings import slanted_side, stopped_by
from game.hints.triangles.only_fit import tried
from game.rules.grid import Cell, CellSet, Grid, cells_in, first_cell
from game.rules.kinds import Family
from game.rules.marks import SHADED, UNDECIDED, Change
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import Words, _


@dataclass(slots=True)
class SideGoesOn(Reason):
    """The four cells round a point leave a slanted side one way on."""

    source: Change
    point: GridPoint
    turns: bool
    obstacle: CellSet  # The cell that bars the other way; nothing for the edge.
    obstacle_mark: str
    other_marks: tuple[Way, ...]  # The other marks of the cell that it leads into, empty first, each with its fault.


@dataclass(slots=True)
class SideWays(Cases):
    """The ways are that a slanted side turns and that it runs on, in this order."""

    source: Change
    point: GridPoint

    @property
    def length(self) -> int:
        return 1


def _side_goes_on(board: TriangleBoard, point: int, block: Block, end: SideEnd, turns: bool) -> Deduction:
    cells = board.points.cells[point]
    onward, mark = end.way_on(turns)
    barred, _other_mark = end.way_on(not turns)
    source = cells[end.position]
    obstacle = (1 << cells[barred]) & board.grid.everything
    # Only the marks that the step cites may show in its wrong angle.
    cited_block = tuple(
        shown if position in (end.position, barred) or shown == SHADED else UNDECIDED
        for position, shown in enumerate(block)
    )
    other_marks = failing_marks(board, point, cited_block, onward)
    if_empty = other_marks[0]
    assert if_empty.failure
    fault = if_empty.failure.reason
    if not obstacle:
        technique = EDGE_PARTNER
    elif isinstance(fault, BadAngle) and fault.degrees == 135:
        technique = EDGE_ANGLE if board.grid.rim & (obstacle | 1 << source) else SQUARE_THE_ANGLE
    else:
        technique = BOUNCE
    reason = SideGoesOn((source, end.triangle), board.points.place(point), turns, obstacle, block[barred], other_marks)
    return decide(technique.id, reason, 1 << cells[onward], mark, board.citable([source, cells[barred]]))


def side_continued(board: TriangleBoard, point: int, block: Block, end: SideEnd, turns: bool) -> Deduction:
    position, mark = end.way_on(turns)
    fills = ((1 << board.points.cells[point][position], mark),)
    return deferred(BOUNCE.id, fills, partial(_side_goes_on, board, point, block, end, turns))


def side_ends(board: TriangleBoard) -> Iterator[Deduction]:
    """A slanted side that cannot run on turns, and one that cannot turn runs on."""
    for point in fresh_points(board):
        block = board.points.read_block[point](board.marks)
        look = look_at(block)
        if not look.flaw:
            for end, turns in look.forced_sides:
                yield side_continued(board, point, block, end, turns)


def _one_way_fits(board: TriangleBoard, cell: Cell, end: SideEnd, blocks: Sequence[Block], turns: bool) -> Deduction:
    """The `blocks` lie round the cell of the way that fails."""
    point = board.points.of_cell[cell][end.position]
    cells = board.points.cells[point]
    onward, mark = end.way_on(turns)
    barred, other_mark = end.way_on(not turns)
    kept = Way(((1 << cells[onward], mark),))
    failed = tried(board, cells[barred], blocks, other_mark)
    reason = SideWays((kept, failed) if turns else (failed, kept), (cell, end.triangle), board.points.place(point))
    return decide(BOUNCE.id, reason, 1 << cells[onward], mark, 1 << cell | failed.marks_used)


def side_ways(board: TriangleBoard) -> Iterator[Deduction]:
    """A slanted side could turn or run on, but one of the two triangles does not fit where it would lie."""
    marks = board.marks
    for cell in cells_in(board.placed & board.near_fresh & board.grid.diagonal(board.undecided)):
        for end in ENDS_OF[marks[cell]]:
            cells = board.points.cells[board.points.of_cell[cell][end.position]]
            beside = cells[end.beside]
            across = cells[end.across]
            if marks[beside] not in OPEN or marks[across] not in OPEN:
                continue
            can_turn = end.turn in board.options(beside)
            can_run_on = end.straight in board.options(across)
            if can_turn != can_run_on:
                onward, mark = end.way_on(can_turn)
                blocks = board.blocks_round(across if can_turn else beside)
                work_out = partial(_one_way_fits, board, cell, end, blocks, can_turn)
                yield deferred(BOUNCE.id, ((1 << cells[onward], mark),), work_out)


def _far_end(grid: Grid, triangle: Change, near_end: GridPoint) -> Spot:
    """Returns the other end of a triangle's slanted side."""
    one, other = slanted_side(grid, triangle).points
    return other if one == near_end else one


def _arrow(grid: Grid, source: Change, point: GridPoint, step: Deduction, also_lit: CellSet = 0) -> SlantedLine:
    """Shows the side from its last triangle through the point into the cell that the step decides."""
    source_cell, _mark = source
    points = _far_end(grid, source, point), point, _far_end(grid, next(step.moves), point)
    return SlantedLine(1 << source_cell | step.cells | also_lit, Tone.EVIDENCE, points, has_arrow=True)


def _barred_way(arrow: SlantedLine, reason: SideGoesOn, grid: Grid) -> Annotations:
    """Shows the way that the side cannot take."""
    (from_row, from_col), (row, col), _end = arrow.points
    down, right = row - from_row, col - from_col
    if not reason.turns:
        obstacle_row, obstacle_col = grid.place(first_cell(reason.obstacle))
        down, right = 2 * (obstacle_row - row) + 1, 2 * (obstacle_col - col) + 1
    # It stops short of a black cell's number, and there is little room outside the board.
    reach = 0.15 if not reason.obstacle else 0.25 if reason.obstacle_mark == SHADED else 1
    spot = row + down * reach, col + right * reach
    fault = stopped_by(reason.obstacle_mark if reason.obstacle else None)
    note = _("going straight {fault}", fault=fault) if reason.turns else _("turning {fault}", fault=fault)
    line = SlantedLine(arrow.cells, Tone.FAULT, (reason.point, spot))
    return line, Blocked(arrow.cells, Tone.FAULT, spot), Note(arrow.cells, Tone.FAULT, note)


def _going_on(turns: bool) -> tuple[Words, Words]:
    """Returns the sentence and the clause."""
    if turns:
        sentence = _("This slanted side cannot run straight on, so it turns through {cells}.")
        return sentence, _("this slanted side can't go straight, so turns through {cells}")
    sentence = _("This slanted side has no space to turn, so it runs straight on through {cells}.")
    return sentence, _("this slanted side can't turn, so continues through {cells}")


@word_step.register
def _word_goes_on(reason: SideGoesOn, step: Deduction, puzzle: Puzzle) -> Wording:
    sentence, clause = _going_on(reason.turns)
    if reason.turns and step.technique == EDGE_PARTNER.id:
        sentence = _("This slanted side runs into the edge, so it turns through {cells}.")
    elif reason.turns and step.technique != BOUNCE.id:
        sentence = _("This slanted side meets black, so it turns through {cells} to make a square corner.")
    arrow = _arrow(puzzle.grid, reason.source, reason.point, step, reason.obstacle)
    return Wording(sentence, (*_barred_way(arrow, reason, puzzle.grid), arrow), clause, cases_of(reason.other_marks))


@word_step.register
def _word_side_ways(reason: SideWays, step: Deduction, puzzle: Puzzle) -> Wording:
    turning, _running_on = reason.ways
    sentence, clause = _going_on(turns=not turning.failure)
    arrow = _arrow(puzzle.grid, reason.source, reason.point, step)
    return Wording(sentence, (arrow,), clause, cases_of(reason.ways), plays_cases=True)


_AT_ITS_END = Search(side_ends, STARTER, effort=1)
EDGE_PARTNER = Technique(
    id=TechniqueId("edge-partner"),
    code="Alg_1",
    title=_("Edge partners"),
    lesson=_(
        "A slanted side cannot run off the board. Where it meets the edge it turns, so triangles along an edge come "
        "in pairs that make a peak."
    ),
    rank=0,
    searches=(_AT_ITS_END,),
    family=Family.TRIANGLES,
)
EDGE_ANGLE = Technique(
    id=TechniqueId("edge-angle"),
    code="Alg_4",
    title=_("Square it at the edge"),
    lesson=_(
        "Along the edge too, a slanted side and a straight black side make too wide a corner. A triangle between "
        "them squares it."
    ),
    rank=1,
    searches=(_AT_ITS_END,),
    family=Family.TRIANGLES,
)
SQUARE_THE_ANGLE = Technique(
    id=TechniqueId("square-the-angle"),
    code="Alg_3",
    title=_("Square the angle"),
    lesson=_(
        "A slanted side that meets a straight black side makes a white corner too wide for a rectangle, so a "
        "triangle must square it."
    ),
    rank=1,
    searches=(_AT_ITS_END,),
    family=Family.TRIANGLES,
)
BOUNCE = Technique(
    id=TechniqueId("bounce"),
    code="Alg_7",
    title=_("Bounce"),
    lesson=_(
        "A slanted side never just stops. It runs straight on or turns a square corner, so if one way is blocked it "
        "takes the other."
    ),
    rank=1,
    searches=(_AT_ITS_END, Search(side_ways, STARTER, effort=1)),
    family=Family.TRIANGLES,
)
