"""The player's wins, and what follows from them. It is worked out in order of time, so every computer agrees."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

MOST_STARS = 3
_CLEAN_WINS_TO_STEP_UP = 3


class Credit(IntEnum):
    """How much of a win was the player's own."""

    NONE = 0  # Most of it was shown to them.
    SECOND_TRY = 1  # They found it, but after help in an earlier try.
    OWN_WORK = 2
    CLEAN = 3  # There was no help at all.


class Win(NamedTuple):
    when: str  # In UTC. Wins from saves of versions 1 to 3 have no time, and so sort first, by their keys.
    key: str
    seconds: float
    daily: str = ""  # The label of a daily puzzle.
    stars: int = 0
    credit: int = Credit.NONE
    kind: str = ""
    tier: str = ""
    pack: str = ""
    score: int = 0  # Only versions 2 and 3 gave one.

    @property
    def is_own_work(self) -> bool:
        return self.credit >= Credit.OWN_WORK


class Wins:
    """An unchanging set of wins."""

    def __init__(self, wins: Iterable[Win] = ()) -> None:
        """Two records of one win become one, as it may have gained its par star or its tier in between."""
        found: dict[tuple[str, str, float, str], Win] = {}
        for win in wins:
            identity = win.when, win.key, win.seconds, win.daily
            found[identity] = Win._make(map(max, win, found[identity])) if identity in found else win
        self._in_order = sorted(found.values())

    def __iter__(self) -> Iterator[Win]:
        return iter(self._in_order)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wins) and self._in_order == other._in_order

    def __or__(self, more: Iterable[Win]) -> "Wins":
        return Wins([*self, *more])

    @cached_property
    def stars(self) -> dict[str, int]:
        return {win.key: win.stars for win in sorted(self, key=lambda win: win.stars)}

    @cached_property
    def best_seconds(self) -> dict[str, float]:
        slowest_first = sorted(self, key=lambda win: -win.seconds)
        return {win.key: win.seconds for win in slowest_first if win.is_own_work}

    @cached_property
    def first(self) -> dict[str, Win]:
        """Each puzzle's first win, in order of time."""
        found: dict[str, Win] = {}
        for win in self:
            found.setdefault(win.key, win)
        return found

    @cached_property
    def dailies(self) -> set[tuple[str, str]]:
        """The kind and the label of each solved daily."""
        return {(win.kind, win.daily) for win in self if win.daily and win.stars}

    @cached_property
    def _found(self) -> set[str]:
        return {win.key for win in self if win.credit}

    def is_pale(self, key: str) -> bool:
        """A picture that the wand has solved for the most part stays pale until the player solves it."""
        return key not in self._found

    def has_outgrown(self, kind: str, tier: str) -> bool:
        """Says whether the latest new boards of that tier were all won cleanly. A replay proves nothing."""
        wins = [win for win in self.first.values() if (win.kind, win.tier) == (kind, tier)]
        latest = wins[-_CLEAN_WINS_TO_STEP_UP:]
        return [win.credit for win in latest] == [Credit.CLEAN] * _CLEAN_WINS_TO_STEP_UP
