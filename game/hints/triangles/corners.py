"""The rectangle rule as a player uses it at one grid point.

A cell's options are one bit each for empty and the four triangles; a black cell has none. A slanted side
that ends at the point turns by 90 degrees or runs straight on, and three white corners make a fourth.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from game.rules.triangles import FILLINGS, black_wedges, corner_looks, corner_support

ANY, EMPTY_ONLY, ANY_TRIANGLE = 0b11111, 0b00001, 0b11110
_BLACK = 0b100000
OPTION = {mark: 1 << at for at, mark in enumerate(FILLINGS)}
MARK = {option: mark for mark, option in OPTION.items()}


class Narrowing(NamedTuple):
    position: int
    removed: int
    reason: str
    premises: tuple[tuple[int, int], ...]  # Positions, and options that they are known to lack.


class SideEnd(NamedTuple):
    """A slanted side that ends at the point, and its two ways on."""

    position: int
    triangle: int
    beside: int
    turn: int
    across: int
    straight: int


def _showing(position: int, wedges: tuple[bool, bool]) -> int:
    return sum(option for mark, option in OPTION.items() if black_wedges(position % 4, mark) == wedges)


WHITE_AT = [_showing(position, (False, False)) for position in range(4)]
SIDE_ENDS = [
    SideEnd(
        at,
        _showing(at, own),
        (at + way) % 4,
        _showing(at + way, facing),
        (at + 2) % 4,
        _showing(at + 2, facing),
    )
    for at in range(4)
    for way, own, facing in ((1, (True, False), (False, True)), (-1, (False, True), (True, False)))
]


def _side_narrowings(block: tuple[int, ...], end: SideEnd) -> list[Narrowing]:
    at, beside, across, white = end.position, end.beside, end.across, WHITE_AT[end.beside]
    no_turn = None if block[beside] & end.turn else (beside, end.turn)
    no_straight = None
    if block[beside] and not block[across] & end.straight:
        no_straight = (across, end.straight)
    elif not block[beside] & white:
        no_straight = (beside, white)
    if no_turn and no_straight:
        return [Narrowing(at, end.triangle, "dead-end", (no_turn, no_straight))]
    if block[at] != end.triangle:
        return []
    placed = (at, ANY ^ end.triangle)
    if no_straight:
        return [Narrowing(beside, ANY ^ end.turn, "turn", (placed, no_straight))]
    goes_on = [Narrowing(beside, ANY & ~end.turn & ~white, "open-side", (placed,))]
    if no_turn:
        goes_on.append(Narrowing(across, ANY ^ end.straight, "straight", (placed, no_turn)))
    return goes_on


def _white_narrowings(block: tuple[int, ...], at: int) -> list[Narrowing]:
    others = [position for position in range(4) if position != at]
    whites = tuple((p, ANY ^ WHITE_AT[p]) for p in others if block[p] and not block[p] & ~WHITE_AT[p])
    blacks = tuple((p, WHITE_AT[p]) for p in others if not block[p] & WHITE_AT[p])
    if len(whites) == 3:
        return [Narrowing(at, ANY ^ WHITE_AT[at], "three-whites", whites)]
    if len(whites) == 2 and blacks:
        return [Narrowing(at, WHITE_AT[at], "no-l", whites + blacks)]
    return []


def _fits(block: list[int]) -> bool:
    legal = -1
    for fitting, options in zip(corner_support(), block):
        legal &= fitting[options or _BLACK]
    return legal != 0


def _angle_narrowings(block: tuple[int, ...], at: int, known: int) -> Iterator[Narrowing]:
    """What else fits none of the 2x2 patterns, with only the premises that it needs."""
    for look in corner_looks()[at]:
        trial = [*block[:at], look & ANY, *block[at + 1 :]]
        if block[at] & look & ~known and not _fits(trial):
            for other in range(4):
                for wider in corner_looks()[other] if other != at and block[other] else ():
                    if not _fits([*trial[:other], trial[other] | wider & ANY, *trial[other + 1 :]]):
                        trial[other] |= wider & ANY
            premises = tuple((other, ANY ^ trial[other]) for other in range(4) if other != at)
            yield Narrowing(at, look & ANY, "bad-angle", premises)


@cache
def narrowings(*block: int) -> tuple[Narrowing, ...]:
    """All that one look at the four cells round a grid point rules out."""
    found = [narrowing for end in SIDE_ENDS for narrowing in _side_narrowings(block, end)]
    found += [narrowing for at in range(4) for narrowing in _white_narrowings(block, at)]
    if _fits(list(block)):
        for at in range(4):
            known = reduce(or_, (narrowing.removed for narrowing in found if narrowing.position == at), 0)
            found += _angle_narrowings(block, at, known)
    return tuple(narrowing for narrowing in found if block[narrowing.position] & narrowing.removed)
