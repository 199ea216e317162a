"""The night run in the window: its frames, and the wait for a board."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import median

import pygame
from pygame import Vector2

from game.content.packs import levels
from game.night.curses import barred, visible_openings
from game.night.nights import NIGHT_KINDS, is_over
from game.rules.grid import first_cell
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.night.keeping import new_run
from game.ui.scenes.night.run import NightScene
from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, Row, ms, percentile, timed
from tools.benchmarks.window import click, paced_frames, running_app, settle, window_copy_seconds
from tools.published import Published

_NIGHTS = (2, 10)
_THINKING_FRAMES = 20  # Between two moves. No player is as quick.


def _scene(app: App) -> NightScene:
    assert isinstance(app.scenes.top, NightScene)
    return app.scenes.top


def _start(app: App, kind: str, night: int) -> None:
    app.context.go(NightScene, new_run(app.context, kind, night, is_timed=False))
    app.step([], 0)


def _next_click(scene: NightScene) -> list[pygame.Event]:
    run = scene.run
    opening = next(visible_openings(run))
    cell = first_cell(opening.pieces & ~barred(run))
    return click(scene.view.viewport, cell, run.solution[cell])


def _choice(app: App) -> list[pygame.Event]:
    while not (cards := [each for each in app.controls.shown if each.command is Command.TAKE_GIFT]):
        app.step([], 1)
    place = Vector2(cards[0].rect.center)
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=place * app.unit, button=pygame.BUTTON_LEFT) for kind in kinds]


def _open_a_level(app: App, kind: str) -> None:
    app.context.go(Route.BOARD, levels(kind)[0])
    settle(app)


def runs(_: list[Published]) -> Iterator[Row]:
    frames: list[float] = []
    copies: list[float] = []
    waits: list[float] = []
    openings: list[float] = []
    with running_app() as app:
        settle(app)
        for kind, night in product(NIGHT_KINDS, _NIGHTS):
            openings.append(timed(partial(_open_a_level, app, kind)))
            waits.append(timed(partial(_start, app, kind, night)))
            app.step([], 1)
            while not is_over(run := _scene(app).run):
                if run.is_in_play:
                    frames += paced_frames(app, _next_click(_scene(app)), _THINKING_FRAMES)
                    copies.append(window_copy_seconds(app))
                else:
                    waits += paced_frames(app, _choice(app), 1)
    slow = percentile(frames, 0.99)
    yield Row(
        what="A frame of a night run",
        measured=f"99th percentile {ms(slow)}",
        reference=f"copying the window: {ms(median(copies))}",
        target=ms(FRAME),
        is_met=slow <= FRAME,
    )
    yield Row(
        what="The longest wait for its boards",
        measured=ms(max(waits)),
        reference=f"opening a level: {ms(max(openings))}",
        target="250 ms",
        is_met=max(waits) <= 0.25,
    )
