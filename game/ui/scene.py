"""What every scene can do, the stack that they lie on, and all that a scene may touch."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from random import Random
from types import MappingProxyType

import pygame
from pygame import FRect

from game.background.jobs import Jobs
from game.play.puzzle_pool import PuzzlePool, PuzzleSpec
from game.progression.progress import Progress
from game.settings import Settings
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.graphics.canvas import SMALLEST_LAYOUT, Screen
from game.ui.pointer import PointerEvent
from game.ui.routes import Route
from game.ui.town.sky import draw_dimmed_sky
from game.ui.widgets.controls import NOWHERE, Action
from game.ui.widgets.frame import Frame
from game.ui.widgets.notices import Notices
from game.ui.widgets.text_field import TextField
from game.words import Words, _

_DIMMING = 0.5


class Scene(ABC):
    is_overlay = False  # Whether the scene below stays in view.
    has_cursor = False  # Whether the keys have somewhere to be besides the buttons.
    draws_own_sky = False
    least_height = SMALLEST_LAYOUT[1]  # In units. The less it needs, the more the interface scale can enlarge it.
    text_fields: tuple[TextField, ...] = ()
    district = ""  # The kind whose sky is behind it. Without one, it keeps that of the scene below.
    tune = ""  # Without one, the district's.
    orders: Mapping[PuzzleSpec, int] = MappingProxyType({})  # The puzzles to keep ready while it is open.

    def __init__(self, context: "Context") -> None:
        self.context = context

    def on_pointer(self, event: PointerEvent) -> None:
        """The scene gets the pointer's events that no control took."""

    def on_commands(self, commands: list[Command]) -> bool:
        """Returns whether the scene used a key that stands for these commands. If not, the controls get it."""
        return False

    def on_digit(self, digit: str) -> bool:
        """Returns whether the scene took the digit as text."""
        return False

    def pass_time(self, seconds: float) -> None:
        """Time passes for a scene only while it is on top and the window has the focus."""

    def update(self) -> None:
        """The loop calls this once a turn while the scene is on top, after the events and the jobs' answers."""

    def lay_out(self, screen: Screen) -> None:
        """This comes before each frame, for a scene whose input depends on where things lie."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Drawing reads the scene and changes nothing in it."""

    def suspend(self) -> None:
        """The player has turned to something else."""

    def resume(self) -> None:
        """The scene over it has gone."""

    def close(self) -> None:
        """The scene leaves the stack."""

    def back(self) -> None:
        self.context.scenes.back()


class SceneStack:
    """The top scene gets the input and the time."""

    def __init__(self) -> None:
        self.all: list[Scene] = []
        self.has_changed = False
        self.has_focus = True

    @property
    def top(self) -> Scene:
        return self.all[-1]

    @property
    def _visible(self) -> list[Scene]:
        topmost_opaque = max(at for at, scene in enumerate(self.all) if not scene.is_overlay)
        return self.all[topmost_opaque:]

    @property
    def least_height(self) -> int:
        return max(scene.least_height for scene in self._visible)

    @property
    def district(self) -> str:
        return next((scene.district for scene in reversed(self.all) if scene.district), "")

    def passes_time_for(self, scene: Scene) -> bool:
        return self.has_focus and scene is self.top

    def tune(self, chosen: str) -> str:
        """The player's choice takes the place of the districts' own."""
        scene = next((scene for scene in reversed(self.all) if scene.tune or scene.district), self.top)
        return scene.tune or chosen or scene.district

    @property
    def orders(self) -> dict[PuzzleSpec, int]:
        """These are the puzzles that the scenes want kept ready, those of the top scene first."""
        orders: dict[PuzzleSpec, int] = {}
        for scene in reversed(self.all):
            for spec, count in scene.orders.items():
                orders.setdefault(spec, count)
        return orders

    def push(self, scene: Scene) -> None:
        if self.all:
            self.top.suspend()
        self.all.append(scene)
        self.has_changed = True

    def pop(self) -> None:
        self.top.suspend()
        self.all.pop().close()
        self.has_changed = True

    def back(self) -> None:
        if len(self.all) > 1:
            self.pop()
            self.top.resume()

    def clear(self) -> None:
        while self.all:
            self.pop()

    def lay_out(self, screen: Screen) -> None:
        for scene in self._visible:
            scene.lay_out(screen)

    def draw(self, frame: Frame) -> None:
        pointer = frame.pointer
        if not self._visible[0].draws_own_sky:
            draw_dimmed_sky(frame, self.district)
        for scene in self._visible:
            frame.controls = []
            frame.writing = []
            frame.pointer = pointer if scene is self.top else NOWHERE
            if scene.is_overlay:
                frame.dim(_DIMMING)
                frame.board = FRect()
                frame.beside_board = FRect()
                frame.drifts = False
            scene.draw(frame)


@dataclass
class Clock:
    now: float = 0.0  # Seconds since the window opened, which motions count in.
    wall: Callable[[], datetime] = datetime.now

    @property
    def today(self) -> date:
        return self.wall().date()


class Context:
    def __init__(self, store: Store, random: Random, sound: Callable[[str], None]) -> None:
        self.store = store
        self.random = random
        self.sound = sound
        self.clock = Clock(wall=store.wall_clock)
        self.scenes = SceneStack()
        self.notices = Notices()
        self.jobs = Jobs(self.tell, store.report_fault)
        self.pool = PuzzlePool(self.jobs, random)
        self.next_frame = 0.0
        self.is_running = True

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def progress(self) -> Progress:
        return self.store.progress

    def go(self, route: Route | Callable[..., object], *arguments: object) -> None:
        """A scene of the caller's own area needs no route: its class will do."""
        opened = (route.opener if isinstance(route, Route) else route)(self, *arguments)
        if isinstance(opened, Scene):
            self.scenes.push(opened)

    def link(self, route: Route | Callable[..., object], *arguments: object) -> Action:
        """Returns the action of a button that leads there."""
        return partial(self.go, route, *arguments)

    def close_all(self) -> None:
        self.scenes.clear()
        self.notices.forget_the_board()

    def tell(self, words: Words, *, about_the_board: bool = False) -> None:
        """Shows a passing notice. One that is about the board goes when another board comes."""
        self.notices.add(words, self.clock.now, about_the_board)
        self.redraw()

    def copy(self, text: str, when_done: Words) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            self.tell(_("It could not be copied: {cause}.", cause=str(error)))
        else:
            self.tell(when_done)

    def redraw(self) -> None:
        self.next_frame = -math.inf

    def quit(self) -> None:
        self.is_running = False
