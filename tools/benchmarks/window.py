"""The running game: frames, resting and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil
import pygame

from game.content.packs import levels
from game.formats.opened import Opened
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.rules.grid import Cell
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, UNDECIDED
from game.storage.store import Store
from game.ui.board.viewport import Viewport
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, ROOT, Row, ms, percentile, timed
from tools.benchmarks.processes import processor_seconds, started
from tools.published import Published

_FULL_HD = (1920, 1080)
_FRAMES_A_MOVE = 12
_SETTLING_SECONDS = 5
_QUADRANTS = {"1": (0.75, 0.25), "2": (0.25, 0.25), "3": (0.25, 0.75)}
_BARE_LOOP = """
import pygame
pygame.display.init()
window = pygame.Window()
clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    clock.tick(60)
"""
_RESTING_SECONDS = 15
_MOST_AT_REST = 0.03


@contextmanager
def _folder() -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        store = Store(Path(name))
        store.update(lambda progress: progress.with_lessons(*KINDS))
        store.close()
        yield Path(name)


@contextmanager
def running_app() -> Iterator[App]:
    """Gives a game without a screen, so that the time which the system takes to show a frame is left out."""
    with _folder() as folder, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        app = App(Store(folder), _FULL_HD)
        app.start(Route.RESUME)
        app.warm_up()
        try:
            yield app
        finally:
            app.close()


def settle(app: App) -> PlayScene:
    app.step([], 0)
    while app.context.jobs.is_busy or app.store.io_tasks.is_busy:
        time.sleep(0.005)
        app.step([], 0)
    app.step([], 1)
    assert isinstance(app.scenes.top, PlayScene)
    return app.scenes.top


def click(view: Viewport, cell: Cell, mark: str) -> list[pygame.Event]:
    x, y = _QUADRANTS.get(mark, (0.75, 0.75))
    rect = view.rect(cell)
    button = pygame.BUTTON_RIGHT if mark == EMPTY else pygame.BUTTON_LEFT
    place = rect.x + x * rect.w, rect.y + y * rect.h
    return [pygame.Event(kind, pos=place, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def clicks(scene: PlayScene, solution: str, with_empties: bool) -> Iterator[list[pygame.Event]]:
    for cell, mark in enumerate(solution):
        if scene.game.marks[cell] == UNDECIDED and (with_empties or mark != EMPTY) and not scene.game.is_won:
            yield click(scene.view.viewport, cell, mark)


def paced_frames(app: App, events: list[pygame.Event], count: int) -> Iterator[float]:
    """Gives the processor time of frames at 60 a second, each drawn in full. The first takes the events."""
    for at in range(count):
        app.context.redraw()
        start = time.thread_time()
        app.step(events if at == 0 else [], FRAME)
        seconds = time.thread_time() - start
        yield seconds
        time.sleep(max(0, FRAME - seconds))


def window_copy_seconds(app: App) -> float:
    """Times the least that a full frame could take."""
    surface = app.window.surface
    other = surface.copy()
    return timed(lambda: (other.fill((9, 9, 9)), surface.blit(other)))


def frames(puzzles: list[Published]) -> Iterator[Row]:
    largest = max(puzzles, key=lambda each: len(each.solution))
    references = []
    times: list[float] = []
    with running_app() as app:
        half = len(largest.solution) // 2
        app.context.go(Route.IMPORTED, Opened(largest.puzzle, largest.solution[:half] + largest.puzzle.blank[half:]))
        scene = settle(app)
        for _, events in zip(range(100), clicks(scene, largest.solution, with_empties=True)):
            times += paced_frames(app, events, _FRAMES_A_MOVE)
            references.append(window_copy_seconds(app))
    slow = percentile(times, 0.99)
    reference = median(references)
    yield Row(
        what=f"A frame of play, {largest.puzzle.cols}x{largest.puzzle.rows}",
        measured=f"99th percentile {ms(slow)}: {slow / reference:.1f} times",
        reference=f"copying the window: {ms(reference)}",
        target="8 times",
        is_met=slow <= 8 * reference,
    )


def _with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def _share_of_a_core(*arguments: str) -> float:
    with _folder(), started([sys.executable, *arguments], cwd=ROOT) as program:
        time.sleep(_SETTLING_SECONDS)
        before = processor_seconds(_with_children(program))
        time.sleep(_RESTING_SECONDS)
        return (processor_seconds(_with_children(program)) - before) / _RESTING_SECONDS


def idle(_: list[Published]) -> Iterator[Row]:
    share = _share_of_a_core("main.py", "journey:20")
    bare = _share_of_a_core("-c", _BARE_LOOP)
    yield Row(
        what="A board at rest, with music",
        measured=f"{share:.1%} of a core",
        reference=f"a bare loop: {bare:.1%}",
        target=f"{_MOST_AT_REST:.0%}",
        is_met=share <= _MOST_AT_REST,
    )


def _megabytes_in_use() -> float:
    return float(sum(each.memory_full_info().pss for each in _with_children(psutil.Process())) / 1e6)


def _play_200() -> None:
    """Prints the memory after 10 levels and after 200. It has a process to itself."""
    with running_app() as app:
        for played in range(200):
            pack = levels(list(KINDS)[played % len(KINDS)])
            entry = pack[played * 37 % len(pack)]
            app.context.go(Route.BOARD, entry)
            settle(app).wand.wave()
            for events in clicks(settle(app), entry.picture("solution"), with_empties=False):
                app.step(events, 0.1)
            if played + 1 in (10, 200):
                first = levels("shakashaka")[0]  # The same picture both times.
                app.context.go(Route.GAME, Game(first.puzzle, mode_of_entry(first)))
                settle(app).wand.wave()  # A cancelled job may have ended the worker, which is to be counted.
                settle(app)
                print(_megabytes_in_use())


def memory(_: list[Published]) -> Iterator[Row]:
    script = f"from {__name__} import _play_200; _play_200()"
    early, late = map(float, subprocess.check_output([sys.executable, "-c", script]).split())
    yield Row(
        what="Memory after 200 levels",
        measured=f"{late:.0f} MB: {late / early - 1:+.0%}",
        reference=f"after 10: {early:.0f} MB",
        target="+10%",
        is_met=late <= 1.1 * early,
    )
