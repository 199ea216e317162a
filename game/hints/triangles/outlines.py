"""The Shakashaka techniques that think in whole tilted rectangles."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.deadline import check_time
from game.hints.engine.board import Board
from game.hints.engine.deduction import (
    FEW_CELLS,
    NOT_WORKED_OUT,
    Cases,
    Deduction,
    Failure,
    Fills,
    Finding,
    Way,
    cells_of,
    clues_of,
    decide,
    promise,
    uses_of,
)
from game.hints.engine.what_if import MOST_WAYS, by_cases, failed_way, supposing
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import ENDS_OF, SideEnd
from game.hints.triangles.reasons import Blocked, Inside, MatchingSides, RectangleWays
from game.hints.triangles.rectangles import SIDE_OF, Choices, Rectangle, hull, rectangle_at, rectangles_with
from game.rules.grid import cell_set, cells_in, first_cell
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.puzzle import Puzzle

Attempt = Callable[[Fills], Board | None]
_WAYS_WITH_MISFITS = 3


def _walk(board: TriangleBoard, cell: int, end: SideEnd) -> tuple[list[int], int | None]:
    """A slanted side from a cell to one end, and the cell in which it is known to turn there."""
    side = [cell]
    corners = board.corners
    while board.marks[(cells := corners.cells[corners.of_cell[side[-1]][end.position]])[end.across]] == end.triangle:
        side.append(cells[end.across])
    return side, cells[end.beside] if board.marks[cells[end.beside]] == end.turn else None


def _outline(board: TriangleBoard, cell: int) -> tuple[list[list[int]], bool]:
    """The sides that are joined to a triangle, in order, and whether they close."""
    sides: list[list[int]] = []
    for forwards in (True, False):
        end = ENDS_OF[board.marks[cell]][forwards]
        side, turn = _walk(board, cell, end)
        if forwards:
            sides.append(side)
        else:
            sides[0][:0] = side[:0:-1]
        while turn is not None:
            if len(sides) == 4 and board.marks[turn] == board.marks[cell]:
                sides[0] = _walk(board, turn, ENDS_OF[board.marks[cell]][forwards])[0]
                if cell in sides[0]:
                    return sides, True
                sides[0] = _walk(board, cell, ENDS_OF[board.marks[cell]][forwards])[0]
            if len(sides) > 4:
                return sides, False
            end = next(other for other in ENDS_OF[end.turn] if other.position != end.beside)
            side, turn = _walk(board, turn, end)
            sides.insert(len(sides) if forwards else 0, side if forwards else side[::-1])
    return sides, False


def _outlines(board: TriangleBoard, among: int) -> Iterator[tuple[list[list[int]], bool]]:
    left = among & board.triangles & ~board.undecided
    while left:
        sides, is_closed = _outline(board, first_cell(left))
        left &= left - 1 & ~cell_set(cell for side in sides for cell in side)
        yield sides, is_closed


def _near_corners(sides: list[list[int]]) -> list[list[int]]:
    return [one[-FEW_CELLS // 2 :] + other[: FEW_CELLS // 2] for one, other in pairwise([*sides, sides[0]])]


def _inside(board: TriangleBoard, rectangle: Rectangle, stretches: list[list[int]]) -> Iterator[Deduction]:
    """A large rectangle is cleared corner by corner, from the stretch of its outline that is enough for each."""
    for stretch in stretches:
        part = rectangle_at(board.grid, *hull(board.grid, ((cell, board.marks[cell]) for cell in stretch)))
        if part and (cells := part.needs & board.undecided):
            yield decide("closed-rectangle", Inside(rectangle), cells, EMPTY, cell_set(stretch))


def matching_sides(board: TriangleBoard) -> Iterator[Deduction]:
    """Opposite sides are equally long, and all inside a closed outline is empty."""
    grid = board.grid
    marks = board.marks
    among = grid.around(board.undecided) if board.fresh == grid.everything else board.fresh
    for sides, is_closed in _outlines(board, among):
        if len(sides) < 3 or (len(sides) == 3 and len(sides[0]) == len(sides[2])):
            continue
        if is_whole := len(sides) > 3:
            # A side is finished once it turns at both ends.
            models = [sides[1], sides[2]]
            known = [sides[0][-1], *sides[1], *sides[2], sides[3][0]]
            wanted = TRIANGLES
        else:
            short, long = sorted(sides[::2], key=len)
            models = [long]
            known = [*short, *sides[1], *long]
            wanted = marks[short[0]]
        rectangle = rectangle_at(grid, *hull(grid, ((cell, marks[cell]) for cell in known)))
        if rectangle is None:
            continue
        fills = rectangle.fills(grid, board.undecided)
        if missing := tuple(fill for fill in fills if fill[1] in wanted):
            reason = MatchingSides(rectangle, "".join(marks[side[0]] for side in models), is_whole)
            yield Deduction("matching-sides", reason, missing, cells_of(missing), cell_set(known))
        elif is_closed and fills:
            yield from _inside(board, rectangle, [known] if len(known) <= FEW_CELLS else _near_corners(sides))


class _Listing:
    """The tilted rectangles with a side through one cell."""

    def __init__(self, board: TriangleBoard, cell: int, barred: int) -> None:
        self.puzzle: Puzzle = board.puzzle
        self.cell = cell
        self.barred = barred
        self.undecided = board.undecided
        self.is_triangle = bool(board.triangles >> cell & 1)
        self.marks = board.marks[cell] if board.marks[cell] in TRIANGLES else TRIANGLES
        self.fitting: list[Rectangle] = []
        self.is_short = all(self._add(mark) for mark in self.marks)

    def _between_blocks(self, mark: str) -> Sequence[Rectangle] | None:
        return rectangles_with(self.puzzle.grid, self.puzzle.blocks, self.cell, mark)

    def _add(self, mark: str) -> bool:
        if (listed := self._between_blocks(mark)) is None:
            return False
        barred = self.barred
        self.fitting += [rectangle for rectangle in listed if not rectangle.needs & barred]
        return len(self.fitting) <= MOST_WAYS

    @property
    def cases(self) -> list[Fills]:
        return [rectangle.fills(self.puzzle.grid, self.undecided) for rectangle in self.fitting]

    def _clashes(self, rectangle: Rectangle) -> int:
        return Choices.cells(self.puzzle.grid, rectangle.needs & self.barred)

    def _barring_marks(self, misfits: Sequence[Rectangle]) -> int:
        """Few marks that together rule out all these rectangles."""
        left = [self._clashes(rectangle) for rectangle in misfits]
        uses = 0
        while left:
            ((cell, _),) = Counter(cell for clashes in left for cell in cells_in(clashes)).most_common(1)
            left = [clashes for clashes in left if not clashes >> cell & 1]
            uses = uses | 1 << cell
        return uses

    def _near_misses(self, misfits: Sequence[Rectangle]) -> list[Rectangle]:
        """Those one step larger or smaller than one that fits, which show why there are no more."""
        if not self.fitting:
            return sorted(misfits, key=lambda rectangle: rectangle.cells.bit_count())
        grid = self.puzzle.grid
        found = {}
        for rectangle in self.fitting:
            own = next(mark for _, mark in rectangle.fills(grid, 1 << self.cell))
            for side in set(range(4)) - {SIDE_OF[own]}:
                for steps in (1, -1):
                    other = rectangle_at(grid, *rectangle.bounds.moved(side, steps))
                    if other and other not in self.fitting and other.needs & Choices.of(grid, 1 << self.cell, own):
                        clashes = (self._clashes(other) | other.cells & self.puzzle.blocks).bit_count()
                        found[other] = steps < 0, clashes, other.cells.bit_count()
        return sorted(found, key=found.__getitem__)

    def framing(self, ways: tuple[Way, ...]) -> tuple[Cases, int, int]:
        grid = self.puzzle.grid
        blocks = self.puzzle.blocks
        misfits = [each for mark in self.marks for each in self._between_blocks(mark) or () if each.needs & self.barred]
        uses = self._barring_marks(misfits)
        shown = self._near_misses(misfits)[: max(0, _WAYS_WITH_MISFITS - len(ways))]
        for rectangle in shown:
            obstacle = first_cell(rectangle.cells & blocks or self._clashes(rectangle) & uses)
            ways += (Way(rectangle.fills(grid, self.undecided), (), Failure(Blocked(obstacle), 0)),)
        reason = RectangleWays(ways, self.cell, (*self.fitting, *shown), len(self.fitting), limits=uses)
        return reason, uses | self.is_triangle << self.cell, 0

    def all_fail(self, attempt: Attempt) -> Callable[[], Failure] | None:
        """If every rectangle breaks a rule, the means to show it."""
        trials = []
        for fills in self.cases:
            if not ((trial := attempt(fills)) and trial.broken):
                return None
            trials.append((fills, trial))

        def failure() -> Failure:
            ways = tuple(failed_way(*each) for each in trials)
            reason, uses, _ = self.framing(ways)
            return Failure(reason, uses | uses_of(ways), clues_of(ways))

        return failure


def _open_triangles(board: TriangleBoard, among: int) -> Iterator[_Listing]:
    """One listing for each unfinished outline, and for each cell that is known to hold some triangle."""
    barred = board.barred
    among = among & board.grid.around(board.undecided)
    cells = [sides[len(sides) // 2][0] for sides, is_closed in _outlines(board, among) if not is_closed]
    for cell in (*cells, *cells_in(among & board.triangles & board.undecided)):
        check_time()
        if (listing := _Listing(board, cell, barred)).is_short:
            yield listing


def _stays_empty(technique: str, cell: int, failure: Callable[[], Failure]) -> Deduction:
    found = failure()
    return decide(technique, found.reason, 1 << cell, EMPTY, found.uses & ~(1 << cell), found.clues)


def along_sides(technique: str, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    """What all the rectangles that can hold a triangle agree on."""
    for listing in _open_triangles(board, board.near_fresh):
        yield from by_cases(technique, listing.cases, attempt, listing.framing)


def through_cells(technique: str, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    """A cell through which no rectangle can have a side is empty."""
    barred = board.barred
    guide = board.guide
    for cell in cells_in(board.blank & board.near_fresh):
        if guide is None or guide[cell] == EMPTY:
            check_time()
            if (listing := _Listing(board, cell, barred)).is_short and (failure := listing.all_fail(attempt)):
                yield promise(technique, ((1 << cell, EMPTY),), partial(_stays_empty, technique, cell, failure))


def rectangles_left(board: TriangleBoard) -> Iterator[Finding]:
    """As a rule inside a what-if: a triangle has no rectangle left, or those that it has agree."""
    for listing in _open_triangles(board, board.near_fresh):
        if listing.fitting:
            yield from by_cases("whole-rectangles", listing.cases, lambda _: None, listing.framing)
        else:
            yield Failure(NOT_WORKED_OUT, 0, refine=listing.all_fail(partial(supposing, board, waves=0)))
