"""The rectangle rule as a player uses it at one grid point.

Round a point lie four cells, at positions 0 to 3 clockwise from the top left, and eight wedges of 45 degrees,
clockwise from the west. A slanted side that ends at the point turns by 90 degrees or runs straight on.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE
from game.rules.grid import Cell, Grid
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED
from game.rules.triangles import CORNER_OFFSETS, FILLINGS, black_wedges

Block = tuple[str, ...]  # The marks at the four positions.
Options = frozenset[str]  # The marks that a cell may still get.
OPEN = UNDECIDED + SOME_TRIANGLE
POSITIONS = range(4)
_WEDGES = 8
# A cell shows two wedges at a point. These say, clockwise, whether each is black.
_WHITE = (False, False)
_BLACK = (True, True)
_FIRST_BLACK = (True, False)
_SECOND_BLACK = (False, True)


class GridPoints:
    """The points of a board are numbered in reading order. All outside the board is the one cell `grid.size`."""

    def __init__(self, grid: Grid) -> None:
        self._width = grid.cols + 1
        self.cells: list[tuple[Cell, ...]] = []  # For each point, the cells at its four positions.
        for point in range((grid.rows + 1) * self._width):
            row, col = self.place(point)
            cells = (grid.cell_at(row + down, col + right) for down, right in CORNER_OFFSETS)
            self.cells.append(tuple(grid.size if cell is None else cell for cell in cells))
        # For each point, a function that reads its block from a board's marks.
        self.read_block: list[Callable[[Sequence[str]], Block]] = [itemgetter(*cells) for cells in self.cells]
        # For each cell its four points, such that it is at position 0 of the first, 1 of the second, and so on.
        self.of_cell = [
            tuple((row - down) * self._width + col - right for down, right in CORNER_OFFSETS)
            for row, col in map(grid.place, range(grid.size))
        ]

    def place(self, point: int) -> tuple[int, int]:
        return divmod(point, self._width)


points_of = lru_cache(maxsize=8)(GridPoints)


def _triangle_showing(position: int, wedges: tuple[bool, bool]) -> str:
    return next(mark for mark in TRIANGLES if black_wedges(position, mark) == wedges)


FACING = [_triangle_showing(position, _WHITE) for position in POSITIONS]  # Its white corner is at the point.
_BACKING = [_triangle_showing(position, _BLACK) for position in POSITIONS]


class SideEnd(NamedTuple):
    """A slanted side ends at the point. It can turn into the position `beside`, or run on into the one `across`."""

    position: int
    triangle: str
    beside: int
    turn: str  # The triangle that it would need beside.
    across: int
    straight: str  # The triangle that it would need across.

    def way_on(self, turns: bool) -> tuple[int, str]:
        """Returns the position and the triangle of one of its two ways on."""
        return (self.beside, self.turn) if turns else (self.across, self.straight)


def _side_end(position: int, turns_clockwise: bool) -> SideEnd:
    own, onward = (_FIRST_BLACK, _SECOND_BLACK) if turns_clockwise else (_SECOND_BLACK, _FIRST_BLACK)
    beside = (position + (1 if turns_clockwise else -1)) % 4
    across = (position + 2) % 4
    return SideEnd(
        position,
        _triangle_showing(position, own),
        beside,
        _triangle_showing(beside, onward),
        across,
        _triangle_showing(across, onward),
    )


_SIDE_ENDS = [_side_end(position, turns_clockwise) for position in POSITIONS for turns_clockwise in (True, False)]
ENDS_OF = {mark: [end for end in _SIDE_ENDS if end.triangle == mark] for mark in TRIANGLES}


class WrongAngle(NamedTuple):
    start: int
    span: int  # In wedges.
    positions: tuple[int, ...]  # The cells at these make it.


class NoRoom(NamedTuple):
    """Even the smallest rectangle behind a triangle covers the point, but something there is black."""

    triangle: int  # This and the obstacle are positions.
    obstacle: int

    @property
    def positions(self) -> tuple[int, ...]:
        return self.triangle, self.obstacle


class CornerLook(NamedTuple):
    """This is all that the four cells round a point show."""

    flaw: WrongAngle | NoRoom | None
    forced_sides: tuple[tuple[SideEnd, bool], ...]  # The sides with one way on, and whether that is the turn.
    bend: tuple[int, str] | None  # The position and the triangle that keep white from bending in an L.
    options: tuple[Options, ...]  # For each position.
    black: tuple[int, ...]  # The positions that are black at the point, wholly or by half.


def _wedges(position: int, mark: str) -> tuple[bool | None, bool | None]:
    """Says of each of a cell's two wedges whether it is black, or None if that is not known."""
    return (None, None) if mark in OPEN else black_wedges(position, mark)


def is_white(block: Block, position: int) -> bool:
    return block[position] in (EMPTY, FACING[position])


def white_positions(block: Block) -> list[int]:
    return [position for position in POSITIONS if is_white(block, position)]


def _black_positions(block: Block) -> tuple[int, ...]:
    return tuple(position for position, mark in enumerate(block) if any(_wedges(position, mark)))


def _wrong_angles(block: Block) -> Iterator[WrongAngle]:
    ring = [wedge for position, mark in enumerate(block) for wedge in _wedges(position, mark)]

    def is_white_wedge(wedge: int) -> bool:
        return ring[wedge % _WEDGES] is False

    for start in range(_WEDGES):
        if not is_white_wedge(start) or is_white_wedge(start - 1):
            continue
        span = next(count for count in range(_WEDGES) if not is_white_wedge(start + count))
        black_ends = [wedge for wedge in (start - 1, start + span) if ring[wedge % _WEDGES]]
        is_closed_wrongly = len(black_ends) == 2 and span not in (2, 4)
        is_too_wide = bool(black_ends) and span > 4
        if is_closed_wrongly or is_too_wide:
            positions = {wedge % _WEDGES // 2 for wedge in (*range(start, start + span), *black_ends)}
            yield WrongAngle(start, span, tuple(sorted(positions)))


@cache
def flaw_of(block: Block) -> WrongAngle | NoRoom | None:
    if angles := list(_wrong_angles(block)):
        return min(angles, key=lambda angle: angle.span)
    black = _black_positions(block)
    facing = [position for position in POSITIONS if block[position] == FACING[position]]
    return NoRoom(facing[0], black[0]) if facing and black else None


def with_mark(block: Block, position: int, mark: str) -> Block:
    return (*block[:position], mark, *block[position + 1 :])


def _forced_sides(block: Block) -> Iterator[tuple[SideEnd, bool]]:
    for end in _SIDE_ENDS:
        if block[end.position] != end.triangle:
            continue
        if block[end.beside] in OPEN and block[end.across] not in OPEN + end.straight:
            yield end, True
        elif block[end.across] in OPEN and is_white(block, end.beside):
            yield end, False


def _bend(block: Block) -> tuple[int, str] | None:
    unknown = [position for position in POSITIONS if block[position] in OPEN]
    has_black_corner = any(_wedges(position, mark) == _BLACK for position, mark in enumerate(block))
    if len(unknown) == 1 and len(white_positions(block)) == 2 and has_black_corner:
        return unknown[0], _BACKING[unknown[0]]
    return None


@cache
def _as_options(marks: str) -> Options:
    """Thousands of looks share a few dozen sets."""
    return frozenset(marks)


def _options(block: Block, position: int) -> Options:
    if block[position] not in OPEN:
        return _as_options("")
    return _as_options("".join(mark for mark in FILLINGS if not flaw_of(with_mark(block, position, mark))))


@cache
def look_at(block: Block) -> CornerLook:
    options = tuple(_options(block, position) for position in POSITIONS)
    return CornerLook(flaw_of(block), tuple(_forced_sides(block)), _bend(block), options, _black_positions(block))
