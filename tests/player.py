"""Plays the game as a person does: with events alone."""

import json
import time
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pygame

from game.progression.wins import Win
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.night.keeping import new_run
from game.ui.scenes.night.run import NightScene
from game.ui.shell.app import App
from tests.nights import easiest_piece

LEFT = pygame.BUTTON_LEFT
MIDDLE = pygame.BUTTON_MIDDLE
RIGHT = pygame.BUTTON_RIGHT
QUADRANTS = {"1": (0.75, 0.25), "2": (0.25, 0.25), "3": (0.25, 0.75), "4": (0.75, 0.75)}
_KEY_NAMES = {"esc": "escape", "enter": "return"}
_MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT, "alt": pygame.KMOD_ALT}


def key_fields(name, place=None):
    """`place` is the US sign of where the key lies, if the layout has moved it."""
    *held, key = name.lower().split("+") if name != "+" else ["+"]
    code = pygame.key.key_code(_KEY_NAMES.get(key, key)) if key.isascii() else ord(key)
    return {
        "key": code,
        "scancode": getattr(pygame, f"KSCAN_{(place or key).upper()}", 0),
        "mod": sum(_MODIFIERS[each] for each in held),
        "unicode": key if len(key) == 1 and not held else "",
    }


@contextmanager
def holding(modifier):
    pygame.key.set_mods(modifier)
    try:
        yield
    finally:
        pygame.key.set_mods(0)


def until(is_ready, meanwhile=lambda: None, seconds=120):
    give_up = time.monotonic() + seconds
    while not is_ready():
        assert time.monotonic() < give_up
        time.sleep(0.002)
        meanwhile()


class Player:
    def __init__(self, home, size=(800, 600), start=Route.RESUME):
        self.home = home
        self.size = size
        self.app = App(Store(home), size, Random(1))
        self.app.start(start)
        self.app.catch_up()
        self.wait(0.5)

    def close(self):
        if self.app:
            self.app.close()
            self.app = None

    def reopen(self, start=Route.RESUME):
        self.close()
        self.__init__(self.home, self.size, start)

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def board(self):
        return next(scene for scene in reversed(self.app.scenes.all) if isinstance(scene, BoardScene | NightScene))

    @property
    def session(self):
        return self.board.session

    @property
    def game(self):
        return self.board.game

    @property
    def viewport(self):
        return self.board.view.viewport

    @property
    def told(self):
        return " ".join(str(notice.words) for notice in self.app.context.notices.shown)

    def step(self, events, seconds):
        """One turn of the loop, and those that it takes for the files that it asked for to be read."""
        self.app.step(events, seconds)
        until(lambda: not self.app.store.io_tasks.is_busy, lambda: self.app.step([], 0))

    def send(self, kind, **fields):
        self.step([pygame.Event(kind, fields)], 0.01)

    def wait(self, seconds=0.0):
        self.step([], 0)
        self.step([], seconds)

    def wait_for(self, is_ready):
        until(is_ready, self.wait)
        self.wait()

    @property
    def progress(self):
        return self.app.store.progress

    def give_stars(self, entries, stars=1):
        wins = [Win("2027-01-01T00:00:00.000Z", entry.key, 60, stars=stars, kind=entry.kind) for entry in entries]
        self.app.store.update(lambda progress: replace(progress, wins=progress.wins | wins))
        self.wait()

    def go(self, route, *arguments):
        self.app.context.go(route, *arguments)
        self.wait()

    def settle(self):
        self.wait_for(lambda: not self.app.context.jobs.is_busy)

    def click_at(self, point, button=LEFT):
        self.drag([point], button)

    def drag(self, points, button=LEFT):
        events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)]
        events += [pygame.Event(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0)) for point in points[1:]]
        events += [pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)]
        self.step(events, 0.01)

    def control(self, name):
        """By its command, its command and item, or the words on it or in its command's entry."""

        def is_it(control):
            if isinstance(name, Command | tuple):
                return name in (control.command, control.id)
            return str(name) in (str(control.label), str(control.command.label))

        return next(filter(is_it, self.app.controls.shown), None)

    def can_press(self, name):
        control = self.control(name)
        return bool(control and control.action)

    def press(self, *names, button=LEFT):
        for name in names:
            assert self.can_press(name), (
                f"{name} is not among {[each.command.name for each in self.app.controls.shown]}"
            )
            self.click_at(self.control(name).rect.center * pygame.Vector2(self.app.unit).elementwise(), button)

    def point(self, cell, mark=EMPTY):
        view = self.viewport
        x, y = QUADRANTS.get(mark, (0.5, 0.5))
        row, col = view.grid.place(cell)
        return int(view.board.x + (col + x) * view.size), int(view.board.y + (row + y) * view.size)

    def mark(self, cell, mark):
        main_button = RIGHT if self.app.store.settings.left_handed else LEFT
        self.click_at(self.point(cell, mark), MIDDLE if mark == EMPTY else main_button)

    def moves_left(self, with_empties=False):
        self.wait_for(lambda: self.session.analysis.verdict)
        pairs = enumerate(zip(self.game.marks, self.session.analysis.verdict.solution))
        return [
            (cell, right) for cell, (mark, right) in pairs if mark == UNDECIDED and (with_empties or right != EMPTY)
        ]

    def solve(self):
        for cell, mark in self.moves_left():
            self.mark(cell, mark)
        self.wait_for_win_panel()

    def wait_for_win_panel(self):
        self.wait(0.03)  # It comes two frames after the winning move.

    def err(self):
        """Puts a piece where none belongs, and returns the cell."""
        cell = next(cell for cell, mark in self.moves_left(with_empties=True) if mark == EMPTY)
        self.mark(cell, kind_of(self.game.puzzle).pieces[0])
        return cell

    def keys(self, *names, place=None):
        for name in names:
            self.step([pygame.Event(kind, key_fields(name, place)) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0.01)

    def type(self, text):
        for sign in text:
            self.send(pygame.TEXTINPUT, text=sign)

    def paste(self, text):
        pygame.scrap.put_text(text if isinstance(text, str) else json.dumps(text))
        self.keys("Ctrl+V")

    def open_kind(self, title, *tier):
        self.press("Menu", "Puzzles", title, *tier, "Play")

    def start_night(self, kind="shakashaka", night=1, is_timed=True):
        self.go(NightScene, new_run(self.app.context, kind, night, is_timed))

    def play_the_night(self, pieces=1000):
        """Places the easiest pieces of the board in hand, each once the crew has answered the last."""
        while pieces and (run := self.scene.run).is_in_play:
            self.mark(*easiest_piece(run))
            self.wait(6 * (not run.is_timed))
            pieces -= 1

    def open_level(self, title, number):
        self.open_kind(title)
        self.press("Level number")
        self.keys(*str(number), "Enter")

    def take_lesson(self, until_step=None):
        while isinstance(self.scene, LessonScene) and self.scene.at != until_step:
            if self.game.is_won:
                self.press("Next")
            elif (move := self.scene.next_move.moves[0])[1] == UNDECIDED:
                self.press("Undo")
            else:
                self.mark(*move)

    def hint(self):
        self.press("Hint")
        self.wait_for(lambda: not self.session.is_thinking)
        if self.session.costly_steps:
            self.press("Show the hint")
        return self.session.hint

    def picture_of(self, cell):
        """The pixels of a cell once all motions have ended."""
        return pygame.image.tobytes(self.screenshot().subsurface(self.viewport.rect(cell)), "RGB")

    def screenshot(self):
        self.send(pygame.MOUSEMOTION, pos=(-5, -5), buttons=(0, 0, 0))
        for _ in range(14):  # Motions end, and thumbnails fill in.
            self.wait(0.04)
        return self.app.window.surface.copy()
