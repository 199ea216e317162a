"""The rectangle rule as a player uses it at one grid point.

Round a point lie four cells, at positions 0 to 3 clockwise from the top left, and eight wedges of 45 degrees,
clockwise from the west. A slanted side that ends at the point turns by 90 degrees or runs straight on.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE
from game.rules.grid import Grid
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED
from game.rules.triangles import CORNER_OFFSETS, FILLINGS, black_wedges

Block = tuple[str, ...]  # The marks at the four positions.
Options = frozenset[str]  # The marks that a cell may still get.
OPEN = UNDECIDED + SOME_TRIANGLE
_WHITE = (False, False)
_BLACK = (True, True)


class Corners:
    """The grid points of a board, numbered in reading order. All outside the board is the one cell `grid.size`."""

    def __init__(self, grid: Grid) -> None:
        self._width = width = grid.cols + 1
        places = [divmod(point, width) for point in range((grid.rows + 1) * width)]
        found = ([grid.cell_at(row + down, col + right) for down, right in CORNER_OFFSETS] for row, col in places)
        self.cells = [tuple(grid.size if cell is None else cell for cell in block) for block in found]
        self.block: list[Callable[[Sequence[str]], Block]] = [itemgetter(*cells) for cells in self.cells]
        # For each cell its four points, such that it is at position 0 of the first.
        self.of_cell = [
            tuple((row - down) * width + col - right for down, right in CORNER_OFFSETS)
            for row, col in map(grid.place, range(grid.size))
        ]

    def place(self, point: int) -> tuple[int, int]:
        return divmod(point, self._width)


corners_of = lru_cache(maxsize=8)(Corners)


def _triangle_showing(position: int, wedges: tuple[bool, bool]) -> str:
    return next(mark for mark in TRIANGLES if black_wedges(position % 4, mark) == wedges)


FACING = [_triangle_showing(position, _WHITE) for position in range(4)]  # Its white corner is at the point.
_BACKING = [_triangle_showing(position, _BLACK) for position in range(4)]


class SideEnd(NamedTuple):
    """A slanted side that ends at the point, and the position and triangle of each of its two ways on."""

    position: int
    triangle: str
    beside: int
    turn: str
    across: int
    straight: str


SIDE_ENDS = [
    SideEnd(
        at, _triangle_showing(at, own), (at + way) % 4, _triangle_showing(at + way, facing),
        (at + 2) % 4, _triangle_showing(at + 2, facing),
    )
    for at in range(4)
    for way, own, facing in ((1, (True, False), (False, True)), (-1, (False, True), (True, False)))
]  # fmt: skip
ENDS_OF = {mark: [end for end in SIDE_ENDS if end.triangle == mark] for mark in TRIANGLES}


class WrongAngle(NamedTuple):
    start: int
    span: int  # In wedges.
    positions: tuple[int, ...]  # Those that make it.


class NoRoom(NamedTuple):
    """Even the smallest rectangle behind a triangle covers the point, but something there is black."""

    triangle: int
    obstacle: int

    @property
    def positions(self) -> tuple[int, ...]:
        return self.triangle, self.obstacle


class CornerLook(NamedTuple):
    """All that the four cells round a point show."""

    flaw: WrongAngle | NoRoom | None
    sides: tuple[tuple[SideEnd, bool], ...]  # Those with one way on, and whether that is the turn.
    bend: tuple[int, str] | None  # The position and the triangle that keep white from bending in an L.
    options: tuple[Options, ...]  # For each position.
    black: tuple[int, ...]  # The positions that are black at the point, wholly or by half.


def _wedges(position: int, mark: str) -> tuple[bool | None, bool | None]:
    return (None, None) if mark in OPEN else black_wedges(position, mark)


def is_white(block: Block, position: int) -> bool:
    return block[position] in (EMPTY, FACING[position])


@cache
def flaw_of(block: Block) -> WrongAngle | NoRoom | None:
    ring = [wedge for position, mark in enumerate(block) for wedge in _wedges(position, mark)] * 3
    angles = []
    for start in range(8, 16):
        if ring[start] is False and ring[start - 1] is not False:
            span = next(count for count in range(9) if ring[start + count] is not False)
            opens = bool(ring[start - 1])
            closes = bool(ring[start + span])
            if (opens and closes and span not in (2, 4)) or ((opens or closes) and span > 4):
                positions = {wedge // 2 % 4 for wedge in range(start - opens, start + span + closes)}
                angles.append(WrongAngle(start - 8, span, tuple(sorted(positions))))
    if angles:
        return min(angles, key=lambda angle: angle.span)
    black = [position for position in range(4) if ring[2 * position] or ring[2 * position + 1]]
    facing = [position for position in range(4) if block[position] == FACING[position]]
    return NoRoom(facing[0], black[0]) if facing and black else None


def with_mark(block: Block, position: int, mark: str) -> Block:
    return (*block[:position], mark, *block[position + 1 :])


@cache
def _shared(marks: str) -> Options:
    return frozenset(marks)


@cache
def look_at(block: Block) -> CornerLook:
    sides = []
    for end in SIDE_ENDS:
        if block[end.position] == end.triangle:
            if block[end.beside] in OPEN and block[end.across] not in OPEN + end.straight:
                sides.append((end, True))
            elif block[end.across] in OPEN and is_white(block, end.beside):
                sides.append((end, False))
    unknown = [position for position in range(4) if block[position] in OPEN]
    bends = (
        len(unknown) == 1
        and sum(is_white(block, position) for position in range(4)) == 2
        and any(_wedges(position, mark) == _BLACK for position, mark in enumerate(block))
    )
    options = tuple(
        _shared("".join(mark for mark in FILLINGS if at in unknown and not flaw_of(with_mark(block, at, mark))))
        for at in range(4)
    )
    black = tuple(position for position, mark in enumerate(block) if any(_wedges(position, mark)))
    bend = (unknown[0], _BACKING[unknown[0]]) if bends else None
    return CornerLook(flaw_of(block), tuple(sides), bend, options, black)
