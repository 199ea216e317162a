"""The window, which comes back where it was left."""

import math
import os
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.settings import Placement, Signed
from game.storage.store import Store
from game.ui.graphics import sprites
from game.ui.graphics.canvas import SMALLEST_LAYOUT

_SMALLEST_WINDOW = (640, 480)
_SMALLEST_PICTURE = (400, 300)  # A window manager may go below any limit; the picture is then cut off.
# So much of the window's top must be on a screen for the player to get hold of it.
_GRIP_WIDTH = 120
_GRIP_HEIGHT = 40
_TITLE_BAR = 32
_SETTLING_SECONDS = 0.5
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


def _screens(hidden: pygame.Window) -> list[Rect]:
    """pygame tells the screens' sizes but not their places, so the window is centred on each to find out."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    screens = []
    for number, size in enumerate(sizes):
        hidden.position = (pygame.WINDOWPOS_CENTERED | number,) * 2
        screens.append(Rect((0, 0), size).move_to(center=Rect(hidden.position, hidden.size).center))
    hidden.position = pygame.WINDOWPOS_CENTERED
    return screens


def _place_on_a_screen(placement: Placement, screens: list[Rect]) -> Rect | None:
    """The whole window comes to lie on the screen that its top was on."""
    top = Rect(placement.x, placement.y, placement.width, _GRIP_HEIGHT)
    for screen in screens:
        seen = screen.clip(top)
        if seen.w >= _GRIP_WIDTH and seen.h == _GRIP_HEIGHT:
            room = Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)
            place = top.move_to(size=(min(placement.width, screen.w), min(placement.height, screen.h)))
            is_inside = screen.contains(place) and place.size == (placement.width, placement.height)
            return place if is_inside else place.move_to(h=min(place.h, room.h)).clamp(room)
    return None


def _start_sdl() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's candidates.
    os.environ.setdefault("SDL_IME_INTERNAL_EDITING", "1")  # IBus and Fcitx show long phrases better than SDL.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "shakawake"  # Importing pygame has set it to the script's name.
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # SDL would load OpenGL just to copy our picture, which X11 does sooner.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)


def _usual_size() -> tuple[int, int]:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    height = max(SMALLEST_LAYOUT[1], round(desktop_height * 0.85))
    return min(height * 3 // 2, desktop_width), height


class GameWindow:
    def __init__(self, store: Store, size: tuple[int, int] | None) -> None:
        _start_sdl()
        self.native = pygame.Window(
            "Shakawake", size or _usual_size(), resizable=True, allow_high_dpi=True, hidden=True
        )
        self.native.minimum_size = _SMALLEST_WINDOW
        self.native.set_icon(sprites.logo(64))
        self._store = store
        placement = store.settings.window
        place = _place_on_a_screen(placement, _screens(self.native)) if placement.width and not size else None
        if place:
            self.native.size = place.size
            self.native.position = place.topleft
        self.native.get_surface()  # SDL may make the window anew for this, which should not be seen.
        self.native.show()
        if place:  # X11 puts the title bar where the picture should be, until the window has one.
            self.native.position = place.topleft
        self._is_maximised = placement.maximised
        self._is_full_screen = False
        if placement.maximised:
            self.native.maximize()
        self._settles_at = math.inf
        self._stand_in: Surface | None = None

    @property
    def surface(self) -> Surface:
        """This is what to draw on: the window's own surface, or a larger stand-in if that is too small."""
        surface = self.native.get_surface()
        size = max(surface.width, _SMALLEST_PICTURE[0]), max(surface.height, _SMALLEST_PICTURE[1])
        if size == surface.size:
            self._stand_in = None
        elif self._stand_in is None or self._stand_in.size != size:
            self._stand_in = Surface(size)
        return self._stand_in or surface

    @property
    def pixels_a_point(self) -> float:
        """On a high-density screen the surface has more pixels than the window has points."""
        return self.native.get_surface().width / self.native.size[0]

    def show_picture(self) -> None:
        if self._stand_in:
            self.native.get_surface().blit(self._stand_in)
        self.native.flip()

    def on_event(self, event: pygame.Event, now: float) -> None:
        if event.type in _MOVES and not self._is_full_screen:
            self._settles_at = now + _SETTLING_SECONDS
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED

    def update(self, now: float) -> bool:
        """Returns whether the window went into full screen, or out of it."""
        switches = self._store.settings.full_screen != self._is_full_screen
        if now >= self._settles_at or switches:
            self._remember()
        if switches:
            self._is_full_screen = not self._is_full_screen
            if self._is_full_screen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
        return switches

    def come_forward(self) -> None:
        if not (self._is_maximised or self._is_full_screen):  # Restoring would end those too.
            self.native.restore()
        self.native.focus()

    def close(self) -> None:
        self._remember()
        self.native.destroy()

    def _remember(self) -> None:
        has_moved = self._settles_at < math.inf
        if not has_moved:
            return
        self._settles_at = math.inf
        before = self._store.settings.window
        if self._is_maximised:  # It keeps the place that it goes back to.
            placement = replace(before, maximised=True)
        else:
            x, y = self.native.position
            placement = Placement(Signed(x), Signed(y), *self.native.size)
        if placement != before:
            self._store.change_settings(window=placement)
