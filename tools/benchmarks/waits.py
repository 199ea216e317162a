"""The launch from the source, up to the first frame."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.formats.record import read_record
from game.modes.puzzles import NewBoardMode
from game.play.game import Game
from game.rules.marks import as_rows
from game.storage.attempts import SavedPuzzle
from game.storage.game_file import game_file
from game.storage.store import Store
from tools.benchmarks.figures import ROOT, Row, ms
from tools.published import Published

_LAUNCHES = 15
_GAMES = 5000
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window()
window.get_surface()
window.flip()
print(flush=True)
"""


def _probe_command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "tools.benchmarks.probe", *map(str, arguments)]


@contextmanager
def _home() -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        (Path(name) / "games").mkdir()
        yield Path(name)


def _fill(home: Path) -> None:
    """Fills a player's folder with won games of 20 moves, each on a board of its own."""
    store = Store(home)
    saves = []
    for blocks in islice(combinations(range(20, 49), 4), _GAMES):
        grid = as_rows("".join("#" if cell in blocks else "." for cell in range(49)), 7)
        game = Game(read_record({"kind": "shakashaka", "grid": grid}), NewBoardMode("easy"), seconds=61.5, stars=3)
        for cell in range(20):
            game.play([(cell, "2")])
        saves.append(store.document(game_file(game.puzzle.key)))
        saves[-1].add(SavedPuzzle((game,)))
    store.take_in(saves)
    store.close()


def _seconds_to_a_line(command: list[str], home: Path) -> float:
    start = time.perf_counter()
    settings = os.environ | {"SHAKAWAKE_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=settings) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


def launch(_: list[Published]) -> Iterator[Row]:
    with _home() as fresh, _home() as full:
        _fill(full)
        starts = (
            ([sys.executable, "-c", _BARE_WINDOW], fresh),
            (_probe_command(), fresh),
            (_probe_command(), full),
            (_probe_command("heyawake:3"), fresh),
        )
        # They take turns, so that a change in the machine's load falls on all alike.
        rounds = [[_seconds_to_a_line(command, home) for command, home in starts] for _ in range(_LAUNCHES)]
    bare, title, crowded, direct = (median(times) for times in zip(*rounds))
    yield Row(
        what="Launch to the title",
        measured=f"{ms(title)}: {title / bare:.2f} times",
        reference=f"a bare window: {ms(bare)}",
        target="2 times",
        is_met=title <= 2 * bare,
    )
    yield Row(
        what="Launch to a board",
        measured=f"{ms(direct)}: {direct / bare:.2f} times",
        reference=f"a bare window: {ms(bare)}",
        target="2 times",
        is_met=direct <= 2 * bare,
    )
    yield Row(
        what=f"Launch with {_GAMES:,} saved games",
        measured=f"{ms(crowded)}: {crowded / title:.2f} times",
        reference=f"with none: {ms(title)}",
        target="1.3 times",
        is_met=crowded <= 1.3 * title,
    )
