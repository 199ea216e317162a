"""The loop: events, then updates, then a frame if anything changed."""

import math
import time
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.background.jobs import Jobs
from game.play.puzzle_pool import PuzzlePool
from game.storage.store import Store
from game.ui.context import Clock, Context
from game.ui.graphics.canvas import Screen, unit_for
from game.ui.graphics.theme import skinned
from game.ui.routes import GameRoute, Home, Quit, Route
from game.ui.scenes.menus.title import TitleScene
from game.ui.shell.drops import DropGatherer, waiting_events
from game.ui.shell.input import InputRouter
from game.ui.shell.reward_banner import RewardBanner
from game.ui.shell.speaker import Speaker
from game.ui.shell.stack import SceneStack
from game.ui.shell.window import GameWindow
from game.ui.sounds import Sound
from game.ui.widgets.controls import Action, Controls
from game.ui.widgets.frame import Frame
from game.ui.widgets.notices import Notices
from game.ui.widgets.tooltip import Tooltip
from game.words import Words

if TYPE_CHECKING:
    from game.ui.shell.navigator import Navigator
    from game.ui.shell.opener import GameOpener

FRAMES_A_SECOND = 60
_FADE_SECONDS = 0.16
_LONGEST_STEP = 2.0  # A longer gap between frames means that the computer slept.
_MOST_DEFERRED_A_FRAME = 4
_DEFERRED_SECONDS = 0.003
# Clouds and smoke get as many frames as this share of the time allows, with a pause between these bounds.
_DRIFT_SHARE = 0.08
_DRIFT_PAUSES = (0.045, 0.25)
_IS_VISIBLE_AFTER = {
    pygame.WINDOWHIDDEN: False, pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWSHOWN: True, pygame.WINDOWRESTORED: True, pygame.WINDOWMAXIMIZED: True, pygame.WINDOWEXPOSED: True,
}  # fmt: skip


def _navigator_class() -> type["Navigator"]:
    from game.ui.shell.navigator import Navigator

    return Navigator


class App:
    def __init__(self, store: Store, size: tuple[int, int] | None = None, random: Random | None = None) -> None:
        self.store = store
        self.window = GameWindow(store, size)
        self.clock = Clock()
        self.controls = Controls()
        self.notices = Notices()
        self.scenes = SceneStack()
        self.jobs = Jobs(self.tell, store.report_fault)
        self.speaker = Speaker()
        self._random = random or Random()
        self._pool = PuzzlePool(self.jobs, self._random)
        self.reward_banner = RewardBanner(store, self._sound)
        self.context = Context(
            store, self.jobs, self._pool, self.clock, self.go, self.tell, self._sound, self.redraw,
            lambda: self.reward_banner.look(self.clock.now),
        )  # fmt: skip
        self._input = InputRouter(self.context, self.scenes, self.controls)
        self._drops = DropGatherer()
        self._tooltip = Tooltip()
        self.unit = 1.0
        self.is_running = True
        self._has_caught_up = False
        self._has_focus = True
        self._is_visible = True
        self._next_frame = 0.0
        self._deferred_work: list[Action] = []
        self._fading: tuple[Surface, float] | None = None

    @cached_property
    def _opener(self) -> "GameOpener":
        from game.ui.shell.opener import GameOpener

        return GameOpener(self.context, self.scenes, self._random, self.notices.forget_the_board)

    @cached_property
    def _navigator(self) -> "Navigator":
        return _navigator_class()(self.context, self.scenes, self._opener, self._random, self.notices.forget_the_board)

    def go(self, route: Route) -> None:
        if isinstance(route, Quit):
            self.quit()
        elif isinstance(route, Home):
            self.scenes.clear()
            self.notices.forget_the_board()
            self.scenes.push(TitleScene(self.context, self._random))
        else:
            self._navigator.go(route)

    def tell(self, words: Words, *, about_the_board: bool = False) -> None:
        self.notices.add(words, self.clock.now, about_the_board)
        self.redraw()

    def redraw(self) -> None:
        self._next_frame = -math.inf

    def quit(self) -> None:
        self.is_running = False

    def start(self, route: GameRoute | Home) -> None:
        """There is nothing to show before the first scene, so a game's file is waited for."""
        if isinstance(route, Home):
            self.go(route)
        else:  # The other scenes need not be imported for it.
            self._opener.open(route)
        self.store.io_tasks.wait()
        if not self.scenes.all:
            self.go(Home())

    def warm_up(self) -> None:
        """This runs after the first frame, so that neither the board nor the first click waits for these."""
        self.speaker.warm_up()
        self.jobs.warm_up()
        self.store.io_tasks.run(_navigator_class, lambda _class: self.catch_up())

    def catch_up(self) -> None:
        """Takes in, in the background, what the last run left undone and what has come into the folder since."""
        self._navigator.catch_up()
        self._has_caught_up = True

    def run(self) -> None:
        clock = pygame.Clock()
        self.warm_up()
        while self.is_running:
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
            self.step(waiting_events(), seconds if seconds < _LONGEST_STEP else 0)

    def close(self) -> bool:
        """Returns whether all is saved. The window goes first, as the last save may have to wait."""
        try:
            self.scenes.clear()
        finally:
            self.window.close()
            self.jobs.close()
            is_saved = self.store.close()
        return is_saved

    def step(self, events: list[pygame.Event], seconds: float) -> None:
        """Takes one turn of the loop."""
        self.clock.now += seconds
        if self._has_focus:
            self.scenes.top.pass_time(seconds)
        is_stale = self.scenes.has_changed
        for event in events:
            # Controls are known from the last frame, so a click needs one that is up to date.
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and is_stale:
                self._show_frame()
            self._handle(event)
            is_stale = is_stale or event.type != pygame.MOUSEMOTION
            self.redraw()
        self._update()
        if self._is_visible and (self.clock.now >= self._next_frame or self.scenes.has_changed):
            self._show_frame()

    def draw(self) -> Frame:
        """Draws the present state, and changes nothing else."""
        surface = self.window.surface
        settings = self.store.settings
        frame = Frame(
            surface,
            self.unit,
            skinned(settings.theme, settings.skin),
            self.clock.now,
            settings.reduced_motion,
            self.controls,
        )
        self.scenes.draw(frame)
        if self._fading:
            before, start = self._fading
            if (share := frame.motion(start, _FADE_SECONDS)) < 1 and before.size == surface.size:
                before.set_alpha(round(230 * (1 - share)))
                surface.blit(before)
        self.notices.draw(frame)
        self.reward_banner.draw(frame)
        self._tooltip.draw(frame)
        return frame

    def _sound(self, name: str) -> None:
        settings = self.store.settings
        self.speaker.play(name, settings.tick_volume if name == Sound.TICK else settings.volume)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in _IS_VISIBLE_AFTER:
            self._is_visible = _IS_VISIBLE_AFTER[event.type]
        elif drop := self._drops.on_event(event):
            self._navigator.importer.take_drop(drop)
        self.window.on_event(event, self.clock.now)
        self._input.on_event(event, self.window.pixels_a_point, self.unit)

    def _update(self) -> None:
        now = self.clock.now
        deferred_work = self._deferred_work
        self._deferred_work = []
        stop = time.perf_counter() + _DEFERRED_SECONDS
        for work in deferred_work[:_MOST_DEFERRED_A_FRAME]:
            work()
            if time.perf_counter() > stop:
                break
        has_news = self.jobs.poll() | self.store.io_tasks.poll()
        self.scenes.top.update()
        self._pool.order(self.scenes.orders)
        if self._has_caught_up:
            self._navigator.studies.update()
        settings = self.store.settings
        self.speaker.play_music(self.scenes.tune(settings.tune), settings.music_volume if self._is_visible else 0)
        self.speaker.hold_music(not self._has_focus)
        while self.store.folder.notices:
            self.tell(self.store.folder.notices.popleft())
        self.notices.update(now)
        if self._fading and now >= self._fading[1] + _FADE_SECONDS:
            self._fading = None
        if (
            has_news
            | self.reward_banner.update(now)
            | bool(deferred_work)
            | self.window.update(now)
            | self._tooltip.update(self.controls, now)
        ):
            self.redraw()

    def _show_frame(self) -> None:
        surface = self.window.surface
        start = time.perf_counter()
        if self.scenes.has_changed:
            self.scenes.has_changed = False
            self.controls.focus = None
            self.controls.held = None
            self._fading = (surface.copy(), self.clock.now) if self.controls.shown else None
        self.unit = unit_for(surface.size, self.store.settings.scale)
        self.scenes.lay_out(Screen(surface.size, self.unit))
        frame = self.draw()
        self.controls.shown = frame.controls
        self._deferred_work = frame.deferred_work
        self.window.show_picture()
        self._next_frame = frame.next_frame
        if frame.drifts and self._has_focus:
            pause = (time.perf_counter() - start) / _DRIFT_SHARE
            self._next_frame = min(
                frame.next_frame, self.clock.now + max(_DRIFT_PAUSES[0], min(_DRIFT_PAUSES[1], pause))
            )
