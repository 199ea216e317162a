"""What happened in a run, in the order in which the window shows it."""

from dataclasses import dataclass

from game.night.run import Curse, NightRun
from game.rules.grid import CellSet
from game.rules.marks import Change
from game.words import Words


@dataclass(frozen=True)
class Played:
    changes: tuple[Change, ...]
    house: int | None = None  # Who did it, unless it was the player.
    chain: int = 0  # The crew's pieces since the player's move, with this one.


@dataclass(frozen=True)
class Scored:
    area: CellSet
    points: int
    chain: int = 0
    doubled_by: tuple[Words, ...] = ()


@dataclass(frozen=True)
class Slipped:
    change: Change
    is_forgiven: bool


@dataclass(frozen=True)
class HeartLost:
    hearts: int  # Those that are left.


@dataclass(frozen=True)
class BurntOut:
    pass


@dataclass(frozen=True)
class Overwhelmed:
    """Too many curses were left standing."""


@dataclass(frozen=True)
class Warned:
    pass


@dataclass(frozen=True)
class Struck:
    curse: Curse


@dataclass(frozen=True)
class Lifted:
    curse: Curse


RunEvent = Played | Scored | Slipped | HeartLost | BurntOut | Overwhelmed | Warned | Struck | Lifted
Outcome = tuple[NightRun, list[RunEvent]]
