"""The running game: frames, resting, wins and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil
import pygame

from game.background.jobs import IDLE_SECONDS
from game.content.packs import DAILY, PACKS, journey, levels, levels_in, listed_as
from game.formats.opened import Opened
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.progression.progress import Progress
from game.progression.wins import Credit, Win, Wins
from game.rules.grid import Cell
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, UNDECIDED
from game.settings import DAILY_KINDS
from game.storage.store import Store
from game.ui.board.viewport import Viewport
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.benchmarks.processes import processor_seconds, started
from tools.published import Published

_FULL_HD = (1920, 1080)
_FRAMES_A_MOVE = 12
_SETTLING_SECONDS = 15  # The title first has puzzles made ahead.
_QUADRANTS = {"1": (0.75, 0.25), "2": (0.25, 0.25), "3": (0.25, 0.75)}
_RESTING = """
from game.cli import main
from game.ui.routes import Route
from game.ui.shell.app import App
run = App.run
App.run = lambda app: ({route} and app.context.go({route}), run(app))
main({arguments})
"""
# Each has a name, the game's arguments, a route to take, and the share of a core that it may use.
_RESTS: tuple[tuple[str, list[str], str | None, float], ...] = (
    ("board", ["journey:20"], None, 0.03),
    ("title", [], None, 0.15),
    ("town", [], "Route.TOWN", 0.15),
)


def _with_all_solved(progress: Progress) -> Progress:
    entries = (entry for pack in (*PACKS, DAILY) for entry in levels_in(pack))
    return replace(progress, wins=Wins(Win("", entry.key, 123.4, stars=3, credit=Credit.CLEAN) for entry in entries))


@contextmanager
def _folder(all_solved: bool) -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        store = Store(Path(name))
        store.update(lambda progress: progress.with_lessons(*KINDS))
        if all_solved:
            store.update(_with_all_solved)
        store.close()
        yield Path(name)


@contextmanager
def running_app(all_solved: bool = False) -> Iterator[App]:
    """Gives a game without a screen, so that the time which the system takes to show a frame is left out."""
    with _folder(all_solved) as folder, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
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


def dropped_row(what: str, times: list[float]) -> Row:
    dropped = len([seconds for seconds in times if seconds > FRAME])
    measured = f"{dropped} of {len(times)} frames dropped; longest {ms(max(times))}"
    return Row(what, measured, f"a frame: {ms(FRAME)}", "none dropped", not dropped)


def paced_frames(app: App, events: list[pygame.Event], count: int) -> Iterator[float]:
    """Times frames at 60 a second, each drawn in full. The first takes the events."""
    for at in range(count):
        app.context.redraw()
        seconds = timed(partial(app.step, events if at == 0 else [], FRAME))
        yield seconds
        time.sleep(max(0, FRAME - seconds))


def frames(puzzles: list[Published]) -> Iterator[Row]:
    largest = max(puzzles, key=lambda each: len(each.solution))
    references = []
    times = []
    processor_times = []
    with running_app() as app:
        half = len(largest.solution) // 2
        app.context.go(Route.IMPORTED, Opened(largest.puzzle, largest.solution[:half] + largest.puzzle.blank[half:]))
        scene = settle(app)
        surface = app.window.surface
        other = surface.copy()
        for _, events in zip(range(150), clicks(scene, largest.solution, with_empties=True)):
            start = time.thread_time()
            for seconds in paced_frames(app, events, _FRAMES_A_MOVE):
                times.append(seconds)
                processor_times.append(time.thread_time() - start)
                start = time.thread_time()
            references.append(timed(lambda: (other.fill((9, 9, 9)), surface.blit(other))))
    slow = percentile(times, 0.99)
    reference = median(references)
    yield Row(
        f"A frame of play, 1920x1080, {largest.puzzle.cols}x{largest.puzzle.rows} board",
        f"median {ms(median(times))}, 99th percentile {ms(slow)}: {slow / reference:.1f} times "
        f"(processor time: {percentile(processor_times, 0.99) / reference:.1f} times)",
        f"fill and copy a window: {ms(reference)}", "8 times", slow <= 8 * reference,
    )  # fmt: skip


def _with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def idle(_: list[Published], seconds: int = 20) -> Iterator[Row]:
    for name, arguments, route, most in _RESTS:
        script = _RESTING.format(route=route, arguments=arguments)
        with _folder(all_solved=True), started([sys.executable, "-c", script]) as game:
            time.sleep(_SETTLING_SECONDS)
            before = processor_seconds(_with_children(game))
            time.sleep(seconds)
            share = (processor_seconds(_with_children(game)) - before) / seconds
        yield Row(
            f"The {name} at rest, with music and workers", f"{share:.1%}", "one core", f"under {most:.0%}", share < most
        )


def wins(_: list[Published]) -> Iterator[Row]:
    times: list[float] = []
    pictures = [entry for entry in (*journey(), *listed_as(DAILY)) if entry.drawing]
    with running_app(all_solved=True) as app:
        for kind in DAILY_KINDS:
            entry = max((each for each in pictures if each.kind == kind), key=lambda each: each.puzzle.grid.size)
            app.context.go(Route.GAME, Game(entry.puzzle, mode_of_entry(entry)))
            for events in clicks(settle(app), entry.picture("solution"), with_empties=False):
                times += paced_frames(app, events, 4)
            times += paced_frames(app, [], 300)  # The whole reveal.
    yield dropped_row("Moves and reveals on each family's largest picture, 1920x1080", times)


def album(_: list[Published]) -> Iterator[Row]:
    with running_app(all_solved=True) as app:
        settle(app)
        app.context.go(Route.ALBUM)
        first = timed(partial(app.step, [], FRAME))
        whole = first
        while app.draw().deferred_work:
            whole += timed(partial(app.step, [], FRAME))
    yield Row("Opening the full Album", f"{ms(first)}; with every picture {ms(whole)}", "", "300 ms", whole <= 0.3)


def _megabytes_in_use() -> float:
    return float(sum(each.memory_full_info().pss for each in _with_children(psutil.Process())) / 1e6)


def _play_200() -> None:
    """Prints the memory after 10 levels and after 200, each at once and at rest. It has a process to itself."""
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
                settle(app)
                print(_megabytes_in_use())
                time.sleep(IDLE_SECONDS + 1)
                settle(app)
                time.sleep(1)
                print(_megabytes_in_use())


def memory(_: list[Published]) -> Iterator[Row]:
    script = f"from {__name__} import _play_200; _play_200()"
    sizes = [float(size) for size in subprocess.check_output([sys.executable, "-c", script]).split()]
    for moment, early, late in zip(("with both workers", "once the second worker has ended"), sizes[:2], sizes[2:]):
        yield Row(
            f"Memory after 200 levels, {moment}", f"{late:.0f} MB: {late / early - 1:+.0%}",
            f"after 10: {early:.0f} MB", "+10%, at most 163 MB", late <= 1.1 * early and late <= 163,
        )  # fmt: skip
