"""The window and its loop: events go to a stack of scenes, which is drawn only when something changed."""

import gc
import math
import os
import sys
from datetime import datetime
from random import Random

import pygame
from pygame import Surface

from game.play.worker import Worker
from game.storage.store import Store
from game.ui import keys, transfer
from game.ui.games import Games
from game.ui.graphics import sprites
from game.ui.graphics.canvas import SMALLEST_LAYOUT, Canvas, unit_for
from game.ui.graphics.theme import THEMES
from game.ui.scenes.stack import Stack
from game.ui.sound import Speaker
from game.ui.widgets.controls import Controls
from game.ui.widgets.notices import Notices

FRAMES_A_SECOND = 60
_FADE_SECONDS = 0.16
_SWITCH_SECONDS = 0.0003  # How long the thread that saves may keep a frame waiting.
_LONGEST_STEP = 2.0  # A longer gap between frames means that the computer slept.
_POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "shakawake")
    pygame.display.init()
    pygame.key.set_repeat(350, 60)
    height = max(SMALLEST_LAYOUT[1], round(pygame.display.get_desktop_sizes()[0][1] * 0.85))
    size = size or (min(height * 3 // 2, pygame.display.get_desktop_sizes()[0][0]), height)
    window = pygame.Window("Shakawake", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = (640, 480)
    window.set_icon(sprites.logo(64))
    return window


class App:
    def __init__(self, store: Store, size: tuple[int, int] | None = None, random: Random | None = None) -> None:
        self.store, self.random = store, random or Random()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.window = _open_window(size)
        self.controls, self.notices, self.scenes = Controls(), Notices(), Stack()
        # Two workers, so that a hint never waits behind a puzzle that is being made.
        self.thinker, self.maker = Worker(), Worker()
        self.games = Games(self)
        self.wall_clock = datetime.now
        self.now, self.unit = 0.0, 1.0
        self.is_running = self.has_focus = True
        self._speaker = Speaker()
        self._next_frame = 0.0
        self._is_full_screen = False
        self._fading: tuple[Surface, float] | None = None

    def tell(self, message: str) -> None:
        self.notices.add(message, self.now)
        self.redraw()

    def sound(self, name: str) -> None:
        settings = self.store.settings
        self._speaker.play(name, settings.tick_volume if name == "tick" else settings.volume)

    def redraw(self) -> None:
        self._next_frame = -math.inf

    def quit(self) -> None:
        self.is_running = False

    def warm_up(self) -> None:
        """After the first frame, so that neither the board nor the first click waits for these."""
        self._speaker.warm_up()
        self.thinker.warm_up()
        gc.freeze()  # Collections then skip all that is loaded, and stay short.

    def run(self) -> None:
        clock = pygame.Clock()
        self.step([], 0)
        self.warm_up()
        while self.is_running:
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
            self.step(pygame.event.get(), seconds if seconds < _LONGEST_STEP else 0)

    def close(self) -> None:
        try:
            self.scenes.clear()
        finally:
            self.thinker.close()
            self.maker.close()
            self.store.close()
            self.window.destroy()

    def step(self, events: list[pygame.Event], seconds: float) -> None:
        """One turn of the loop."""
        self.store.folder.may_write.clear()
        self.now += seconds
        if self.has_focus:
            self.scenes.active.pass_time(seconds)
        is_stale = self.scenes.has_changed
        for event in events:
            # Controls are known from the last frame, so a click needs one that is up to date.
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and is_stale:
                self._draw()
            self._handle(event)
            is_stale = is_stale or event.type != pygame.MOUSEMOTION
            self.redraw()
        for worker in (self.thinker, self.maker):
            if worker.poll():
                self.redraw()
        self.scenes.update()
        while self.store.folder.notices:
            self.tell(self.store.folder.notices.popleft())
        if self.store.settings.full_screen != self._is_full_screen:
            self._switch_screen()
        if self.now >= self._next_frame or self.scenes.has_changed:
            self._draw()
        self.store.folder.may_write.set()

    def _switch_screen(self) -> None:
        self._is_full_screen = self.store.settings.full_screen
        if self._is_full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.redraw()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
            if not self.has_focus:
                self.scenes.active.suspend()
        elif event.type == pygame.WINDOWLEAVE:
            self.controls.pointer = (-1, -1)
        elif event.type == pygame.DROPFILE:
            transfer.open_file(self, event.file)
        elif event.type == pygame.DROPTEXT:
            transfer.open_text(self, event.text)
        elif event.type == pygame.KEYDOWN:
            self._on_key(keys.key_name(event))
        elif event.type in _POINTER_EVENTS:
            self._on_pointer(event)

    def _on_key(self, key: str) -> None:
        if key in keys.PASTE:
            transfer.paste(self)
        elif key == keys.FULL_SCREEN:
            self.store.change_settings(full_screen=not self._is_full_screen)
        elif not self.scenes.active.on_key(key):
            if action := self.controls.action_for(key):
                self.scenes.active.suspend()
                action()
            else:
                self.controls.move_focus(key)

    def _on_pointer(self, event: pygame.Event) -> None:
        controls, scene = self.controls, self.scenes.active
        if event.type != pygame.MOUSEWHEEL:
            # On a high-density screen the surface has more pixels than the window has points.
            units = self.window.get_surface().width / self.window.size[0] / self.unit
            controls.pointer = (event.pos[0] + 0.5) * units, (event.pos[1] + 0.5) * units
        if event.type == pygame.MOUSEBUTTONDOWN and controls.press(event.button):
            return
        if event.type == pygame.MOUSEMOTION:
            controls.move()
        scene.on_pointer(event)
        is_click = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if is_click and (action := controls.release()):
            self.sound("button")
            scene.suspend()
            action()

    def _draw(self) -> None:
        surface, settings = self.window.get_surface(), self.store.settings
        if self.scenes.has_changed:
            self.scenes.has_changed, self.controls.focus, self.controls.held = False, "", ""
            self._fading = (surface.copy(), self.now) if self.controls.shown else None
        self.unit = unit_for(surface.size, settings.scale)
        theme = THEMES[settings.theme]
        canvas = Canvas(surface, self.unit, theme, self.controls, self.now, settings.reduced_motion)
        surface.fill(theme.background)
        self.scenes.draw(canvas)
        if self._fading:
            before, start = self._fading
            share = canvas.motion(start, _FADE_SECONDS)
            if share < 1 and before.size == surface.size:
                before.set_alpha(round(230 * (1 - share)))
                surface.blit(before)
            else:
                self._fading = None
        self.notices.draw(canvas)
        self._next_frame = canvas.next_frame
        self.window.flip()
