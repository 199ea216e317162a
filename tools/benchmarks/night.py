"""The night run in the window: how soon the crew answers, its longest chains, and the wait for a board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from statistics import median

import pygame
from pygame import Vector2

from game.night.choices import begin
from game.night.curses import barred, visible_openings
from game.night.dealing import Deal, dealt
from game.night.nights import NIGHT_KINDS, is_over
from game.night.run import Seat
from game.rules.grid import first_cell
from game.ui.commands import Command
from game.ui.scenes.night.keeping import new_run
from game.ui.scenes.night.run import NightScene
from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.benchmarks.window import click, dropped_row, paced_frames, running_app, settle
from tools.published import Published

_NIGHTS = (2, 6, 10)
_LONG_CHAIN = 20
_THINKING_FRAMES = 20  # Between two moves. No player is as quick.


def _scene(app: App) -> NightScene:
    assert isinstance(app.scenes.top, NightScene)
    return app.scenes.top


def _start(app: App, kind: str, night: int) -> None:
    app.context.go(NightScene, new_run(app.context, kind, night, is_timed=False))


def _next_click(scene: NightScene) -> list[pygame.Event]:
    run = scene.run
    opening = next(visible_openings(run))
    cell = first_cell(opening.pieces & ~barred(run))
    return click(scene.view.viewport, cell, run.solution[cell])


def _choice(app: App) -> list[pygame.Event]:
    for _second in range(8):
        app.step([], 1)
    place = Vector2(next(each for each in app.controls.shown if each.command is Command.TAKE_GIFT).rect.center)
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=place * app.unit, button=pygame.BUTTON_LEFT) for kind in kinds]


def _long_chain(app: App) -> list[float]:
    """Returns the frames of the first long chain that a strong crew makes on a largest board."""
    while True:
        deal = Deal(NIGHT_KINDS[0], 3, str(app.context.random.random()), 5)
        run = begin(deal, dealt(deal), 0, [1], is_timed=True)
        app.context.go(NightScene, replace(run, place=5, crew=[Seat(house, 10) for house in (1, 2, 3, 4)]))
        app.step([], 1)
        while _scene(app).run.is_in_play:
            times = list(paced_frames(app, _next_click(_scene(app)), 1))
            if _scene(app).run.best_chain >= _LONG_CHAIN:
                return [*times, *paced_frames(app, [], 360)]
            app.step([], 3)


def runs(_: list[Published]) -> Iterator[Row]:
    answers: list[float] = []
    starts: list[float] = []
    changes: list[float] = []
    with running_app() as app:
        settle(app)
        for kind, night in product(NIGHT_KINDS, _NIGHTS):
            starts.append(timed(partial(_start, app, kind, night)))
            app.step([], 1)
            while not is_over(run := _scene(app).run):
                if run.is_in_play:
                    first, *_rest = paced_frames(app, _next_click(_scene(app)), _THINKING_FRAMES)
                    answers.append(first)
                else:
                    changes += paced_frames(app, _choice(app), 1)
        chain = _long_chain(app)
    slow = percentile(answers, 0.99)
    yield Row(
        f"From a night run's move to the frame in which the crew sets off, over {len(answers)} moves",
        f"median {ms(median(answers))}, 99th percentile {ms(slow)}", f"a frame: {ms(FRAME)}", "1 frame", slow <= FRAME,
    )  # fmt: skip
    yield dropped_row(f"A chain of {_LONG_CHAIN} or more, 1920x1080", chain)
    measured = f"a run's first: at most {ms(max(starts))}; after a choice: at most {ms(max(changes))}"
    yield Row("The wait for a night run's board", measured, "", "250 ms", max(*starts, *changes) <= 0.25)
