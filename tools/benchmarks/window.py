"""The running game: frames, idling, launch, saving and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil
import pygame

from game.formats.building import Opened
from game.play.game import Game, Mode
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, UNDECIDED
from game.storage.packs import levels
from game.storage.progress import NOTHING, Progress, Result
from game.storage.store import Store
from game.ui.routes import Imported, PackLevel, Replay, Resume
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.published import Published

_FULL_HD = (1920, 1080)
_FRAMES_A_MOVE = 12
_QUADRANTS = {"1": (0.75, 0.25), "2": (0.25, 0.25), "3": (0.25, 0.75)}
_BARE = "import pygame, numpy; pygame.display.init(); w = pygame.Window(); w.get_surface(); w.flip(); print(flush=True)"
_FIRST_FRAME = """
from game.cli import main
from game.ui.shell.app import App
App.run = lambda app: (app.step([], 0), print(flush=True))
main([])
"""


def _solve_all(progress: Progress) -> None:
    for kind in KINDS:
        for entry in levels(kind):
            progress.note_result(Result(entry.key, kind, Mode.LEVEL, "", 3, 123.4))


@contextmanager
def _folder(all_solved: bool) -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        store = Store(Path(name))
        store.update(lambda progress: vars(progress).update(lessons_offered=list(KINDS), to_rebuild=NOTHING))
        if all_solved:
            for entry in (entry for kind in KINDS for entry in levels(kind)):
                store.save_game(Game(entry.level.puzzle, Mode.LEVEL, stars=3))
            store.update(_solve_all)
        store.close()
        yield Path(name)


@contextmanager
def running_app(all_solved: bool = False) -> Iterator[App]:
    """Without a screen, so that the time which the system takes to show a frame is left out."""
    with _folder(all_solved) as folder, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        app = App(Store(folder), _FULL_HD)
        app.start(Resume())
        app.warm_up()
        try:
            yield app
        finally:
            app.close()


def _settle(app: App) -> PlayScene:
    app.step([], 0)
    while app.jobs.is_busy or app.store.errands.is_busy:
        time.sleep(0.005)
        app.step([], 0)
    app.step([], 1)
    assert isinstance(app.scenes.top, PlayScene)
    return app.scenes.top


def _clicks(scene: PlayScene, solution: str, with_empties: bool) -> Iterator[list[pygame.Event]]:
    view = scene.view.viewport
    for cell, mark in enumerate(solution):
        if scene.game.marks[cell] == UNDECIDED and (with_empties or mark != EMPTY) and not scene.game.is_won:
            (x, y), rect = _QUADRANTS.get(mark, (0.75, 0.75)), view.rect(cell)
            button = pygame.BUTTON_RIGHT if mark == EMPTY else pygame.BUTTON_LEFT
            place = rect.x + x * rect.w, rect.y + y * rect.h
            yield [
                pygame.Event(kind, pos=place, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            ]


def _paced_frames(app: App, events: list[pygame.Event], count: int) -> Iterator[float]:
    """The times of frames at 60 a second, each drawn in full; the first takes the events."""
    for at in range(count):
        app.redraw()
        yield (seconds := timed(partial(app.step, [] if at else events, FRAME)))
        time.sleep(max(0, FRAME - seconds))


def frames(puzzles: list[Published]) -> Iterator[Row]:
    largest, references = max(puzzles, key=lambda each: len(each.solution)), []
    times, working = [], []
    with running_app() as app:
        half = len(largest.solution) // 2
        app.go(Imported(Opened(largest.puzzle, largest.solution[:half] + largest.puzzle.blank[half:])))
        scene, surface = _settle(app), app.window.surface
        other = surface.copy()
        for _, click in zip(range(150), _clicks(scene, largest.solution, with_empties=True)):
            start = time.thread_time()
            for seconds in _paced_frames(app, click, _FRAMES_A_MOVE):
                times.append(seconds)
                working.append(time.thread_time() - start)
                start = time.thread_time()
            references.append(timed(lambda: (other.fill((9, 9, 9)), surface.blit(other))))
    slow, reference = percentile(times, 0.99), median(references)
    yield Row(
        f"A frame of play, 1920x1080, {largest.puzzle.cols}x{largest.puzzle.rows} board",
        f"median {ms(median(times))}, 99th percentile {ms(slow)}: {slow / reference:.1f} times "
        f"(processor time: {percentile(working, 0.99) / reference:.1f} times)",
        f"fill and copy a window: {ms(reference)}", "8 times", slow <= 8 * reference,
    )  # fmt: skip


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def idle(_: list[Published], seconds: int = 20) -> Iterator[Row]:
    with _folder(False), subprocess.Popen([sys.executable, "-c", "from game.cli import main; main([])"]) as game:
        time.sleep(4)
        family = _family(psutil.Process(game.pid))
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(seconds)
        share = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / seconds
        game.terminate()
    yield Row("An idle window, with its workers", f"{share:.1%}", "one core", "under 3%", share < 0.03)


def _seconds_to_a_line(script: str) -> float:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


def launch(_: list[Published]) -> Iterator[Row]:
    with _folder(all_solved=True):
        runs = [(_seconds_to_a_line(_FIRST_FRAME), _seconds_to_a_line(_BARE)) for _ in range(15)]
    ours, bare = (median(times) for times in zip(*runs))
    yield Row(
        "Launch to a playable board, 1,200 levels solved", f"{ms(ours)}: {ours / bare:.2f} times",
        f"a bare window: {ms(bare)}", "1.5 times", ours <= 1.5 * bare,
    )  # fmt: skip


def saving(_: list[Published]) -> Iterator[Row]:
    times: list[float] = []
    with running_app(all_solved=True) as app:
        for entry in levels("shakashaka")[250:254]:
            app.go(Replay(Game(entry.puzzle, Mode.LEVEL)))
            for click in _clicks(_settle(app), entry.picture("solution"), with_empties=False):
                times += _paced_frames(app, click, 4)
            times += _paced_frames(app, [], 30)  # The win rewrites the progress file.
    dropped = sum(seconds > FRAME for seconds in times)
    yield Row(
        "Saving after moves and wins, with that save",
        f"{dropped} of {len(times)} frames dropped; longest {ms(max(times))}",
        f"a frame: {ms(FRAME)}", "none dropped", not dropped,
    )  # fmt: skip


def _play_200() -> None:
    """In a process of its own, which holds nothing of the other benchmarks."""
    with running_app() as app:
        for played in range(200):
            pack = levels(list(KINDS)[played % len(KINDS)])
            entry = pack[played * 37 % len(pack)]
            app.go(PackLevel(entry))
            _settle(app).wand.wave()
            for click in _clicks(_settle(app), entry.picture("solution"), with_empties=False):
                app.step(click, 0.1)
            if played + 1 in (10, 200):
                app.go(Replay(Game(levels("shakashaka")[0].puzzle, Mode.LEVEL)))  # The same picture both times.
                _settle(app)
                print(sum(each.memory_full_info().pss for each in _family(psutil.Process())) / 1e6)


def memory(_: list[Published]) -> Iterator[Row]:
    script = f"from {__name__} import _play_200; _play_200()"
    early, late = map(float, subprocess.check_output([sys.executable, "-c", script]).split())
    yield Row(
        "Memory after 200 levels, with the workers", f"{late:.0f} MB: {late / early - 1:+.0%}",
        f"after 10: {early:.0f} MB", "+10%, under 200 MB", late <= 1.1 * early and late < 200,
    )  # fmt: skip
