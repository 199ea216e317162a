"""All that a run is. It never changes: each move, tick or choice makes a new one."""

from dataclasses import dataclass, field
from functools import cached_property

from game.rules.grid import Cell, CellSet
from game.rules.marks import EMPTY, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle

USUAL_HEARTS = 3
MOST_HEARTS = 5
MOST_SEATS = 4
MOST_CURSES = 4  # So many at once cost a heart.
FULL_LIGHT = 90.0  # In seconds.


@dataclass(frozen=True)
class Seat:
    house: int = 0  # The resident's place in their district.
    reach: int = 0  # The pieces that they can place without a rest. One who has a power has none.
    tired: int = 0  # So much of the reach is used up. Each piece of the player's gives one back.
    is_spent: bool = False  # Whether the power has been used on this board.


@dataclass(frozen=True)
class Curse:
    """A boss has left this on a cell."""

    cell: Cell = 0
    house: int = 0  # Whom a lullaby is for.
    loot: int = 0  # The points that come back when it is lifted.


@dataclass(frozen=True)
class NightRun:
    puzzle: Puzzle
    solution: str
    marks: str  # The pieces, and the empty cells that the crew knows. All are right.
    seed: str = ""
    number: int = 0  # The player's runs are counted, and so are a run's states: the later save is never in doubt.
    step: int = 0
    night: int = 1
    is_timed: bool = True
    roster: list[int] = field(default_factory=list)  # The houses whose residents may join.
    crew: list[Seat] = field(default_factory=list)
    hearts: int = USUAL_HEARTS
    light: float = FULL_LIGHT
    since_tick: float = 0.0
    points: int = 0
    best_chain: int = 0
    charms: list[str] = field(default_factory=list)  # Each goes by the name of its boss.
    beaten: list[str] = field(default_factory=list)  # The bosses of the boards before this one.
    dares: int = 0
    has_given_up: bool = False
    # These are of the board in hand.
    place: int = 0  # From 0.
    notes: list[Cell] = field(default_factory=list)  # The player's own empty marks, which nobody reads.
    pardons: int = 1
    own_pieces: int = 0
    boss: str = ""
    patience: int = 0  # The beats for which the boss rests.
    aims: list[Cell] = field(default_factory=list)  # Where it has warned that it will strike.
    curses: list[Curse] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.puzzle.kind

    @cached_property
    def pieces(self) -> CellSet:
        return self.puzzle.grid.everything & ~self.puzzle.blocks & ~cells_with(self.solution, EMPTY)

    @cached_property
    def undecided(self) -> CellSet:
        return cells_with(self.marks, UNDECIDED)

    @property
    def missing(self) -> CellSet:
        return self.pieces & self.undecided

    @property
    def is_lost(self) -> bool:
        return self.hearts == 0 or self.has_given_up

    @property
    def is_in_play(self) -> bool:
        """Otherwise it is over, or it waits for a choice."""
        return bool(self.missing) and not self.is_lost
