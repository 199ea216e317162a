"""The two rules of Shakashaka, read as techniques. Each also tells when its rule is broken."""

from collections.abc import Iterator
from functools import partial

from game.hints.engine.deduction import NOT_WORKED_OUT, SOME_TRIANGLE, Deduction, Failure, Finding, Way, decide, promise
from game.hints.triangles import reasons
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import OPEN, Block, NoRoom, SideEnd, flaw_of, is_white, look_at, with_mark
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, SHADED, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import BLACK_SIDES, OPPOSITE, STEPS

_IN_A_NOOK = {frozenset(sides): mark for mark, sides in BLACK_SIDES.items() if len(sides) == 2}


def walls_of(puzzle: Puzzle, cell: int) -> str:
    """The compass points at which a cell has the edge or a black cell."""
    row, col = puzzle.grid.place(cell)
    others = ((side, puzzle.grid.cell_at(row + down, col + right)) for side, (down, right) in STEPS.items())
    return "".join(side for side, other in others if other is None or puzzle.blank[other] == SHADED)


def fresh_clues(board: TriangleBoard, cells: int) -> Iterator[tuple[int, int, int, int]]:
    """Each number at or beside these cells: its cell, its triangles, its blank sides, and how many it lacks."""
    grid = board.grid
    blank = board.blank
    for clue in cells_in((cells | grid.beside(cells)) & board.clue_cells):
        sides = grid.beside(1 << clue)
        triangles = sides & board.triangles
        yield clue, triangles, sides & blank, board.puzzle.number_at[clue] - triangles.bit_count()


def clue_met(board: TriangleBoard) -> Iterator[Deduction]:
    for clue, triangles, blank, missing in fresh_clues(board, board.fresh):
        if blank and not missing:
            yield decide("clue-met", reasons.ClueMet(clue, triangles), blank, EMPTY, triangles, 1 << clue)


def empties_beside(board: TriangleBoard, clue: int) -> int:
    return board.grid.beside(1 << clue) & board.empty


def counts(board: TriangleBoard) -> Iterator[Finding]:
    """A met number leaves its other sides empty; one with just enough sides has a triangle on each."""
    for clue, triangles, blank, missing in fresh_clues(board, board.fresh):
        if missing < 0:
            yield Failure(reasons.ClueOver(clue, triangles), triangles, 1 << clue)
        elif missing > blank.bit_count():
            yield Failure(reasons.ClueShort(clue, triangles | blank), empties_beside(board, clue), 1 << clue)
        elif blank and not missing:
            yield decide("clue-met", reasons.ClueMet(clue, triangles), blank, EMPTY, triangles, 1 << clue)
        elif blank and missing == blank.bit_count():
            # Which triangle backs onto two walls is seen at a glance.
            nooks = ((1 << cell, frozenset(walls_of(board.puzzle, cell))) for cell in cells_in(blank))
            fills = tuple((cell, _IN_A_NOOK.get(walls, SOME_TRIANGLE)) for cell, walls in nooks)
            reason = reasons.ClueNeeds(clue, triangles | blank)
            yield Deduction("last-blanks", reason, fills, blank, empties_beside(board, clue), 1 << clue)


def black_sides_at(board: TriangleBoard, cell: int) -> dict[str, int]:
    """The compass points at which a cell meets black, each with the cell that shows it."""
    (_, east, _, south), _, (_, north, _, west), _ = map(board.corners.cells.__getitem__, board.corners.of_cell[cell])
    others = (("N", north), ("E", east), ("S", south), ("W", west))
    return {side: other for side, other in others if OPPOSITE[side] in BLACK_SIDES.get(board.marks[other], "")}


def corridors(board: TriangleBoard) -> Iterator[Deduction]:
    """No triangle has a black side for each of two opposite black sides."""
    grid = board.grid
    dark = board.puzzle.blocks | board.triangles & ~board.undecided
    rows = grid.row_masks
    columns = grid.column_masks
    between = {
        "NS": (dark << grid.cols | rows[0]) & (dark >> grid.cols | rows[-1]),
        "EW": (dark << 1 | columns[0]) & (dark >> 1 | columns[-1]),
    }
    for walls, cells in between.items():
        for cell in cells_in(cells & board.blank & (board.fresh | grid.beside(board.fresh))):
            if (black := black_sides_at(board, cell)).keys() >= set(walls):
                uses = board.cited([black[side] for side in walls])
                yield decide("black-sides" if uses else "corridor", reasons.Corridor(walls), 1 << cell, EMPTY, uses)


def _black_corners(board: TriangleBoard, cell: int, black: list[tuple[int, ...]]) -> Deduction:
    """`black` are the positions at each of the cell's points. Few marks are cited: black cells come first."""
    touching = [
        {board.corners.cells[point][at] for at in found} for point, found in zip(board.corners.of_cell[cell], black)
    ]
    at_corners = dict(zip(map(board.corners.place, board.corners.of_cell[cell]), touching))
    chosen: list[int] = []
    while touching:
        others = sorted(set.union(*touching))
        chosen.append(max(others, key=lambda at: (not board.cited([at]), sum(at in each for each in touching))))
        touching = [each for each in touching if chosen[-1] not in each]
    shown = {point: 1 << min(each.intersection(chosen)) & board.grid.everything for point, each in at_corners.items()}
    reason = reasons.BlackCorners(shown)
    return decide("black-corners", reason, 1 << cell, EMPTY, board.cited(chosen))


def black_corners(board: TriangleBoard) -> Iterator[Deduction]:
    """No tilted rectangle reaches a cell whose four corners all touch black."""
    marks = board.marks
    corners = board.corners
    for cell in cells_in(board.blank & board.grid.around(board.fresh & ~board.empty)):
        black = []
        for point in corners.of_cell[cell]:
            if not (positions := look_at(corners.block[point](marks)).black):
                break
            black.append(positions)
        else:
            yield promise("black-corners", ((1 << cell, EMPTY),), partial(_black_corners, board, cell, black))


def failure_at(board: TriangleBoard, point: int, block: Block) -> Failure:
    """For a block that has a flaw."""
    flaw = flaw_of(block)
    cells = board.corners.cells[point]
    place = board.corners.place(point)
    assert flaw
    involved = [cells[position] for position in flaw.positions]
    shown = sum({1 << cell for cell in involved}) & board.grid.everything
    uses = board.cited(involved)
    if isinstance(flaw, NoRoom):
        return Failure(
            reasons.Cramped(
                place, (cells[flaw.triangle], block[flaw.triangle]), 1 << cells[flaw.obstacle] & board.grid.everything
            ),
            uses,
        )
    whites = board.cited([cells[position] for position in flaw.positions if is_white(block, position)])
    return Failure(reasons.BadAngle(place, flaw.start, flaw.span, shown, whites), uses)


def _if_marked(board: TriangleBoard, point: int, block: Block, position: int, mark: str) -> Way:
    cell = 1 << board.corners.cells[point][position]
    return Way(((cell, mark),), (), failure_at(board, point, with_mark(block, position, mark)))


def _side_goes_on(board: TriangleBoard, point: int, block: Block, end: SideEnd, turns: bool) -> Deduction:
    cells = board.corners.cells[point]
    grid = board.grid
    own, barring, mark = (end.beside, end.across, end.turn) if turns else (end.across, end.beside, end.straight)
    source = cells[end.position]
    obstacle = 1 << cells[barring] & grid.everything
    # Only the marks that the step cites may show in its wrong angle.
    seen = tuple(block[at] if at in (end.position, barring) or block[at] == SHADED else OPEN[0] for at in range(4))
    if_empty = _if_marked(board, point, seen, own, EMPTY)
    assert if_empty.failure
    angle = if_empty.failure.reason
    name = "bounce"
    if not obstacle:
        name = "edge-partner"
    elif isinstance(angle, reasons.BadAngle) and angle.span == 3:
        name = "edge-angle" if grid.rim & (obstacle | 1 << source) else "square-the-angle"
    reason = reasons.SideGoesOn((source, end.triangle), board.corners.place(point), turns, obstacle, if_empty)
    return decide(name, reason, 1 << cells[own], mark, board.cited([source, cells[barring]]))


def _no_bend(board: TriangleBoard, point: int, block: Block, position: int, mark: str) -> Deduction:
    cells = board.corners.cells[point]
    whites = board.cited([cells[at] for at in range(4) if is_white(block, at)])
    flawed = (other for other in EMPTY + TRIANGLES if flaw_of(with_mark(block, position, other)))
    others = tuple(_if_marked(board, point, block, position, other) for other in flawed)
    reason = reasons.NoBend(board.corners.place(point), whites, others)
    return decide("no-l-shapes", reason, 1 << cells[position], mark, board.cited(cells) & ~(1 << cells[position]))


def _corners(board: TriangleBoard, with_sides: bool, with_bends: bool) -> Iterator[Finding]:
    corners = board.corners
    marks = board.marks
    changed = board.fresh & ~board.undecided & ~board.puzzle.blocks
    if board.fresh == board.grid.everything:
        changed &= board.grid.around(board.undecided)
    for point in {point for cell in cells_in(changed) for point in corners.of_cell[cell]}:
        block = corners.block[point](marks)
        flaw, sides, bend, _, _ = look_at(block)
        if flaw:
            yield Failure(NOT_WORKED_OUT, 0, refine=partial(failure_at, board, point, block))
            continue
        for end, turns in sides if with_sides else ():
            position, mark = (end.beside, end.turn) if turns else (end.across, end.straight)
            refine = partial(_side_goes_on, board, point, block, end, turns)
            yield promise("bounce", ((1 << corners.cells[point][position], mark),), refine)
        if bend and with_bends:
            refine = partial(_no_bend, board, point, block, *bend)
            yield promise("no-l-shapes", ((1 << corners.cells[point][bend[0]], bend[1]),), refine)


def side_ends(board: TriangleBoard) -> Iterator[Finding]:
    """A slanted side that cannot run on turns, and one that cannot turn runs on."""
    return _corners(board, True, False)


def bends(board: TriangleBoard) -> Iterator[Finding]:
    """White never bends round a black corner."""
    return _corners(board, False, True)


def angles(board: TriangleBoard) -> Iterator[Finding]:
    return _corners(board, True, True)
