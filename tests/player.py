"""Plays the game as a person does: with events alone."""

import json
import time
from random import Random

import pygame

from game.rules.marks import EMPTY, UNDECIDED
from game.storage.store import Store
from game.ui.app import App
from game.ui.scenes.board import BoardScene

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
QUADRANTS = {"1": (0.75, 0.25), "2": (0.25, 0.25), "3": (0.25, 0.75), "4": (0.75, 0.75)}
_KEY_NAMES = {"esc": "escape", "enter": "return"}


class Player:
    def __init__(self, home, size=(800, 600)):
        self.home, self.size = home, size
        self.app = App(Store(home), size, Random(1))
        self.app.games.resume()
        self.wait(0.5)

    def close(self):
        if self.app:
            self.app.close()
            self.app = None

    def reopen(self):
        self.close()
        self.__init__(self.home, self.size)

    @property
    def scene(self):
        return self.app.scenes.active

    @property
    def board(self):
        return next(scene for scene in reversed(self.app.scenes.all) if isinstance(scene, BoardScene))

    @property
    def session(self):
        return self.board.session

    @property
    def game(self):
        return self.board.game

    @property
    def told(self):
        return " ".join(self.app.notices.messages)

    def send(self, kind, **fields):
        self.app.step([pygame.Event(kind, fields)], 0.01)

    def wait(self, seconds=0.0):
        self.app.step([], 0)
        self.app.step([], seconds)

    def wait_for(self, is_ready):
        give_up = time.monotonic() + 120
        while not is_ready():
            assert time.monotonic() < give_up
            time.sleep(0.003)
            self.wait()
        self.wait()

    def settle(self):
        self.wait_for(lambda: not self.app.thinker.is_busy and not self.app.maker.is_busy)

    def click_at(self, point, button=LEFT):
        self.drag([point], button)

    def drag(self, points, button=LEFT):
        events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)]
        events += [pygame.Event(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0)) for point in points[1:]]
        events += [pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)]
        self.app.step(events, 0.01)

    def can_press(self, name):
        control = self.app.controls.named(name)
        return bool(control and control.action)

    def press(self, *names, button=LEFT):
        for name in names:
            name = name if self.can_press(name) else str(name)
            assert self.can_press(name), f"{name} is not among {[each.name for each in self.app.controls.shown]}"
            self.click_at(
                self.app.controls.named(name).rect.center * pygame.Vector2(self.app.unit).elementwise(), button
            )

    def point(self, cell, mark=EMPTY):
        view, (x, y) = self.board.pane.view, QUADRANTS.get(mark, (0.5, 0.5))
        row, col = view.grid.place(cell)
        return int(view.board.x + (col + x) * view.size), int(view.board.y + (row + y) * view.size)

    def mark(self, cell, mark):
        self.click_at(self.point(cell, mark), MIDDLE if mark == EMPTY else LEFT)

    def moves_left(self, with_empties=False):
        self.wait_for(lambda: self.session.verdict)
        pairs = enumerate(zip(self.game.marks, self.session.verdict.solution))
        return [
            (cell, right) for cell, (mark, right) in pairs if mark == UNDECIDED and (with_empties or right != EMPTY)
        ]

    def solve(self):
        for cell, mark in self.moves_left():
            self.mark(cell, mark)

    def keys(self, *names):
        for name in names:
            *held, key = name.lower().split("+") if name != "+" else ["+"]
            mod = pygame.KMOD_CTRL * ("ctrl" in held) | pygame.KMOD_SHIFT * ("shift" in held)
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(_KEY_NAMES.get(key, key)), mod=mod)

    def paste(self, text):
        pygame.scrap.put_text(text if isinstance(text, str) else json.dumps(text))
        self.keys("Ctrl+V")

    def open_level(self, title, number):
        self.press("Menu", title, "Level number")
        self.keys(*str(number), "Enter")

    def hint(self):
        self.press("Hint")
        self.wait_for(lambda: not self.session.is_thinking)
        return self.session.hint

    def screenshot(self):
        self.send(pygame.MOUSEMOTION, pos=(-5, -5), buttons=(0, 0, 0))
        for _ in range(14):  # Motions end, and thumbnails fill in.
            self.wait(0.04)
        return self.app.window.get_surface().copy()
