"""The reasons of the room kinds, and the ways in which their rules break."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.hints.engine.deduction import Cases, Reason
from game.rules.puzzle import Room


class Group(NamedTuple):
    """A room or a line whose count of shaded cells is known."""

    cells: int
    total: int
    clue: int  # Nothing for a line: the stars per line are no clue.


class Demand(NamedTuple):
    """Free cells among which a run, a room or a line needs shaded cells."""

    cells: int
    needed: int
    source: int  # The run's, room's or line's cells.
    is_run: bool


class Part(NamedTuple):
    cells: int
    capacity: int


@dataclass(slots=True)
class Neighbours(Reason):
    at_a_glance: ClassVar[bool] = True
    source: int


@dataclass(slots=True)
class Full(Reason):
    group: Group


@dataclass(slots=True)
class JustEnough(Reason):
    group: Group


@dataclass(slots=True)
class LongRun(Reason):
    run: int


@dataclass(slots=True)
class NoCutting(Reason):
    fence: int  # With the cell that would close it.


@dataclass(slots=True)
class AreaLimit(Reason):
    room: Room
    area: int  # With the cell that would make it too large.


@dataclass(slots=True)
class AreaReach(Reason):
    room: Room
    space: int


@dataclass(slots=True)
class Mirror(Reason):
    room: Room
    pair: int


@dataclass(slots=True)
class OwnMirror(Reason):
    room: Room
    pair: int


@dataclass(slots=True)
class Lopsided(Reason):
    room: Room
    pair: int


@dataclass(slots=True)
class RoomWays(Cases):
    """As a failure, every way is crossed out."""

    room: Room
    omits_cuts: bool  # Whether ways that cut the white by themselves are left out, as they are too many.


@dataclass(slots=True)
class Pinned(Reason):
    group: Group
    missing: int
    demands: tuple[Demand, ...]

    @property
    def length(self) -> int:
        return 2


@dataclass(slots=True)
class Packed(Cases):
    """The ways are those of the one part that gives the move."""

    opens_with_ways: ClassVar[bool] = False
    group: Group
    parts: tuple[Part, ...]
    part: Part


@dataclass(slots=True)
class PointCount(Reason):
    """The room's shaded cells need all the grid points that they could touch, and one point has one cell left."""

    group: Group
    points: tuple[tuple[int, int], ...]
    on_edge: int  # As many cells at the board's edge as can be shaded together.
    point: tuple[int, int]

    @property
    def length(self) -> int:
        return 4


# Broken rules


@dataclass(slots=True)
class Touching(Reason):
    pair: int


@dataclass(slots=True)
class Overfull(Reason):
    group: Group
    shaded: int


@dataclass(slots=True)
class Starved(Reason):
    group: Group
    places: int  # The cells that are or could be shaded.


@dataclass(slots=True)
class Crowded(Reason):
    """The room's free cells would be enough, but not without touching."""

    room: Room
    parts: tuple[Part, ...]


@dataclass(slots=True)
class WhiteRun(Reason):
    run: int


@dataclass(slots=True)
class Cut(Reason):
    fence: int


@dataclass(slots=True)
class AreaTooLarge(Reason):
    room: Room
    area: int


@dataclass(slots=True)
class AreaTooSmall(Reason):
    room: Room
    spaces: tuple[int, ...]


@dataclass(slots=True)
class Unmatched(Reason):
    room: Room
    pair: int


@dataclass(slots=True)
class Symmetric(Reason):
    room: Room
