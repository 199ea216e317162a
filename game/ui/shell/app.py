"""The loop: events, then updates, then a frame if anything changed."""

import time
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Surface

from game.content.packs import level_of
from game.formats.opened import Opened
from game.play.game import Game
from game.storage import handover
from game.storage.handover import Inbox
from game.storage.scan import scan
from game.storage.store import Store
from game.ui.graphics.canvas import Screen, unit_for
from game.ui.graphics.theme import skinned
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.shell.drops import DropGatherer, waiting_events
from game.ui.shell.input import InputRouter
from game.ui.shell.speaker import Speaker
from game.ui.shell.window import GameWindow
from game.ui.sounds import Sound
from game.ui.widgets.controls import Action, Controls
from game.ui.widgets.frame import Frame
from game.ui.widgets.tooltip import Tooltip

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


class App:
    def __init__(self, store: Store, size: tuple[int, int] | None = None, random: Random | None = None) -> None:
        self.store = store
        self.window = GameWindow(store, size)
        self.speaker = Speaker()
        self.context = Context(store, random or Random(), self._sound)
        self.clock = self.context.clock
        self.scenes = self.context.scenes
        self.controls = Controls()
        self._input = InputRouter(self.context, self.controls)
        self._drops = DropGatherer()
        self._inbox = Inbox(store.folder)
        self._last_runs_board = store.progress.current
        self._tooltip = Tooltip()
        self.unit = 1.0
        self._text_growth = 1.0
        self._is_visible = True
        self._deferred_work: list[Action] = []
        self._fading: tuple[Surface, float] | None = None

    def start(self, route: Route, *arguments: object) -> None:
        """There is nothing to show before the first scene, so a game's file is waited for."""
        self.context.go(route, *arguments)
        if not self.scenes.all:
            self.store.io_tasks.wait()
        if not self.scenes.all:
            self.context.go(Route.HOME)

    def open(self, opened: Opened | bytes | None) -> None:
        """Shows what a start of the game has named: a puzzle, the bytes of a picture of one, or nothing."""
        if isinstance(opened, Opened):
            puzzle = opened.puzzle
            is_bare = opened.marks == puzzle.blank and not (puzzle.title or puzzle.author or opened.remark)
            entry = level_of(puzzle) if is_bare else None
            self.start(Route.BOARD if entry else Route.IMPORTED, entry or opened)
        elif not self.scenes.all:
            self.start(Route.RESUME if self.store.settings.starts_on_board and not opened else Route.HOME)
        if isinstance(opened, bytes):
            self.context.go(Route.PHOTO, opened)

    def warm_up(self) -> None:
        """This runs after the first frame, so that neither the board nor the first click waits for these."""
        self.speaker.warm_up()
        self.context.jobs.warm_up()
        self.store.io_tasks.run(lambda: [route.opener for route in Route], lambda _openers: self.catch_up())

    def catch_up(self) -> None:
        """Takes in, in the background, what the last run left undone and what has come into the folder since."""
        self._inbox.open()
        self.store.io_tasks.run(partial(scan, self.store), lambda _nothing: self.context.go(Route.UNSAVED_IMPORTS))
        if self._last_runs_board:
            self.store.fetch_game(self._last_runs_board, self._settle)

    def _settle(self, game: Game | None) -> None:
        """The last run may have ended before the puzzle was graded, on which its win's stars depend."""
        if game and game.is_won and not (game.tier or game.mode.entry):
            from game.play.analysis import PuzzleAnalysis  # The title screen waits for no solver.
            from game.play.scoring import settle_stars

            analysis = PuzzleAnalysis(game.puzzle, self.context.jobs)
            analysis.listen(lambda: self.store.save_game(game) if settle_stars(game, analysis) else None)

    def _take_over(self, handed: Path) -> None:
        """Another process has handed over a backup, or what it was to open."""
        if handed.suffix == handover.BACKUP:
            self.context.go(Route.RESTORE, handed, partial(handover.answer, handed))
            return

        def show(opened: Opened | bytes | None) -> None:
            self.window.come_forward()
            self.open(opened)

        self.store.io_tasks.run(partial(handover.take_puzzle, handed), show)

    def run(self) -> None:
        clock = pygame.Clock()
        self.warm_up()
        while self.context.is_running:
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
            self.step(waiting_events(), seconds if seconds < _LONGEST_STEP else 0)

    def close(self) -> bool:
        """Returns whether all is saved. The window goes first, as the last save may have to wait."""
        try:
            self.scenes.clear()
        finally:
            self._inbox.close()
            self.window.close()
            self.context.jobs.close()
            is_saved = self.store.close()
        return is_saved

    def step(self, events: list[pygame.Event], seconds: float) -> None:
        """Takes one turn of the loop."""
        self.clock.now += seconds
        if self.scenes.has_focus:
            self.scenes.top.pass_time(seconds)
        is_stale = self.scenes.has_changed
        for event in events:
            # Controls are known from the last frame, so a click needs one that is up to date.
            # pygame also reports each notch of the wheel as a button, which nothing listens to.
            is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
            if (is_click or event.type == pygame.KEYDOWN) and is_stale:
                self._show_frame()
            self._handle(event)
            is_stale = is_stale or event.type != pygame.MOUSEMOTION
            self.context.redraw()
        self._update()
        if self._is_visible and (self.clock.now >= self.context.next_frame or self.scenes.has_changed):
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
        frame.text_growth = self._text_growth
        self.scenes.draw(frame)
        if self._fading:
            before, start = self._fading
            if (share := frame.motion(start, _FADE_SECONDS)) < 1 and before.size == surface.size:
                before.set_alpha(round(230 * (1 - share)))
                surface.blit(before)
        self.context.notices.draw(frame)
        self._tooltip.draw(frame)
        return frame

    def _sound(self, name: str) -> None:
        settings = self.store.settings
        self.speaker.play(name, settings.tick_volume if name == Sound.TICK else settings.volume)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.context.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.scenes.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in _IS_VISIBLE_AFTER:
            self._is_visible = _IS_VISIBLE_AFTER[event.type]
        elif drop := self._drops.on_event(event):
            self.context.go(Route.DROP, drop.files, drop.lines)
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
        has_news = self.context.jobs.poll() | self.store.io_tasks.poll()
        self.scenes.top.update()
        self.context.pool.order(self.scenes.orders)
        while self._inbox.arrived:
            self._take_over(self._inbox.arrived.popleft())
        settings = self.store.settings
        self.speaker.play_music(self.scenes.tune(settings.tune), settings.music_volume if self._is_visible else 0)
        self.speaker.hold_music(not self.scenes.has_focus)
        while self.store.folder.notices:
            self.context.tell(self.store.folder.notices.popleft())
        self.context.notices.update(now)
        if self._fading and now >= self._fading[1] + _FADE_SECONDS:
            self._fading = None
        if has_news | bool(deferred_work) | self.window.update(now) | self._tooltip.update(self.controls, now):
            self.context.redraw()

    def _show_frame(self) -> None:
        surface = self.window.surface
        start = time.perf_counter()
        if self.scenes.has_changed:
            self.scenes.has_changed = False
            self.controls.focus = None
            self.controls.held = None
            self._fading = (surface.copy(), self.clock.now) if self.controls.shown else None
        self.unit, self._text_growth = unit_for(surface.size, self.store.settings.scale, self.scenes.least_height)
        self.scenes.lay_out(Screen(surface.size, self.unit))
        frame = self.draw()
        self.controls.shown = frame.controls
        self._deferred_work = frame.deferred_work
        self.window.show_picture()
        self.context.next_frame = frame.next_frame
        if frame.drifts and self.scenes.has_focus:
            pause = (time.perf_counter() - start) / _DRIFT_SHARE
            self.context.next_frame = min(
                frame.next_frame, self.clock.now + max(_DRIFT_PAUSES[0], min(_DRIFT_PAUSES[1], pause))
            )
