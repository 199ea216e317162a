"""Saving behind bulk work."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

import pygame

from game.content.packs import levels
from game.formats.record import record_line
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.rules.puzzle import Puzzle
from game.storage.folder import Folder
from game.storage.game_file import game_file
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene
from tools.benchmarks.figures import FRAME, Row, ms
from tools.benchmarks.window import running_app
from tools.published import Published

_PASTED = 10_000


def _many_puzzles() -> Iterator[Puzzle]:
    """These are levels with one number changed, so each is new."""
    puzzles = [entry.puzzle for kind in ("heyawake", "heyawacky", "akichiwake", "symmetry") for entry in levels(kind)]
    for place in count():
        for puzzle in (each for each in puzzles if place // 2 < len(each.numbers)):
            numbers = list(puzzle.numbers)
            cell, number = numbers.pop(place // 2)
            yield replace(puzzle, numbers=tuple(sorted([*numbers, (cell, number + 1)] if place % 2 else numbers)))
        if place > 200:
            return


def win_behind_import(_: list[Published]) -> Iterator[Row]:
    text = "\n".join(map(record_line, islice(_many_puzzles(), _PASTED)))
    entry = levels("shakashaka")[0]
    with running_app() as app:
        folder = Folder(app.store.folder.path)
        app.step([pygame.Event(pygame.DROPTEXT, text=text)], FRAME)
        while not app.store.progress.my_puzzles:
            app.step([], FRAME)
            time.sleep(FRAME)
        app.step([], FRAME)
        app.context.go(Route.GAME, Game(entry.puzzle, mode_of_entry(entry)))
        scene = app.scenes.top
        assert isinstance(scene, PlayScene)
        start = time.perf_counter()
        scene.act(lambda: scene.session.play(enumerate(entry.level.solution)))
        while not ((save := folder.peek(game_file(entry.key), print).content) and save.best_win):
            app.step([], FRAME)
            time.sleep(FRAME)
        seconds = time.perf_counter() - start
        waiting = _PASTED - len(app.store.folder.names_in("games"))
        pasted = len(app.store.progress.my_puzzles)
    yield Row(
        what=f"A win reaches the disk just after {pasted:,} puzzles were pasted",
        measured=f"{ms(seconds)}, with {waiting:,} files still to be written",
        reference="",
        target="2 s",
        is_met=seconds <= 2,
    )
