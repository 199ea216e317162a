"""A run's events on a time line. The run is always ahead of what is shown, so nothing here blocks the player."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.night.events import Played, RunEvent, Scored
from game.rules.grid import CellSet, cell_set
from game.rules.marks import EMPTY

RUNNING_SECONDS = 0.24  # From one cell of a chain to the next.
_QUICKEST = 0.11  # A long chain speeds up to this.
_REMEMBERED = 3.0
Sort = TypeVar("Sort")


class Cue(NamedTuple):
    start: float  # A resident sets off now.
    at: float  # The event shows now.
    event: RunEvent


class Show:
    def __init__(self) -> None:
        self.cues: list[Cue] = []
        self._pending: list[Cue] = []
        self.answers: list[Played] = []  # What the crew has been seen to play since the player's last piece.

    def add(self, events: list[RunEvent], now: float, is_still: bool) -> None:
        """The player's own move shows at once, even while the crew is busy with the last one."""
        self.cues = [cue for cue in self.cues if now < cue.at + _REMEMBERED]
        time = now
        for event in events:
            start = time
            if isinstance(event, Played) and event.house and not is_still:
                start = max([time, *(cue.at for cue in self._pending)])
                time = start + max(_QUICKEST, RUNNING_SECONDS - 0.012 * event.chain)
            self.cues.append(Cue(start, time, event))
            self._pending.append(self.cues[-1])

    def take_due(self, now: float) -> list[RunEvent]:
        due = [cue.event for cue in self._pending if cue.at <= now]
        self._pending = [cue for cue in self._pending if cue.at > now]
        for event in due:
            if isinstance(event, Played):
                self.answers = [*self.answers, event] if event.house else []
        return due

    @property
    def is_busy(self) -> bool:
        return bool(self._pending)

    @property
    def points_to_come(self) -> int:
        return sum(cue.event.points for cue in self._pending if isinstance(cue.event, Scored))

    @property
    def _moves_to_come(self) -> list[Played]:
        return [cue.event for cue in self._pending if isinstance(cue.event, Played)]

    def pieces_to_come(self, house: int) -> int:
        return sum(event.house == house and event.changes[0][1] != EMPTY for event in self._moves_to_come)

    @property
    def cells_to_come(self) -> CellSet:
        return cell_set(cell for event in self._moves_to_come for cell, _mark in event.changes)

    def lately(self, sort: type[Sort], now: float, seconds: float) -> Iterator[tuple[float, Sort]]:
        """Yields the events of a sort that showed within the last seconds, each with its time."""
        return ((at, event) for _start, at, event in self.cues if isinstance(event, sort) and at <= now < at + seconds)
