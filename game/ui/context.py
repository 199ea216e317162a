"""All that a scene may touch."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from typing import Protocol

from game.background.jobs import Jobs
from game.play.game import Game
from game.play.mode import Situation
from game.play.puzzle_pool import PuzzlePool
from game.settings import Settings
from game.storage.store import Store
from game.ui.routes import Route
from game.words import Words


@dataclass
class Clock:
    now: float = 0.0  # Seconds since the window opened, which motions count in.
    wall: Callable[[], datetime] = datetime.now

    @property
    def today(self) -> date:
        return self.wall().date()

    @property
    def stamp(self) -> str:
        return self.wall().isoformat(timespec="seconds")


class Tell(Protocol):
    def __call__(self, words: Words, *, about_the_board: bool = False) -> None:
        """Shows a passing notice. One that is about the board goes when another board comes."""


@dataclass(frozen=True)
class Context:
    store: Store
    jobs: Jobs
    pool: PuzzlePool
    clock: Clock
    go: Callable[[Route], None]
    tell: Tell
    sound: Callable[[str], None]
    redraw: Callable[[], None]
    announce_rewards: Callable[[], None]  # Those that have been earned since the last time.

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def situation(self, game: Game) -> Situation:
        return Situation(game.puzzle, self.store.progress, self.settings, self.clock.today, game.stars)

    def link(self, route: Route) -> Callable[[], None]:
        """Returns the action of a button that leads there."""
        return partial(self.go, route)
