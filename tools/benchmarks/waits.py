"""What a player could wait for: the launch, a move late in a long game, and a new puzzle."""

import json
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
from typing import Any
from unittest.mock import patch

import tomli_w

from game.content.packs import levels
from game.formats.record import read_record, record_line
from game.modes.daily import daily_of
from game.modes.endless import endless_board
from game.modes.rush import rush_spec
from game.play.puzzle_pool import PuzzleSpec
from game.rules.kinds import KINDS
from game.rules.marks import as_rows
from game.rules.puzzle import Puzzle

from game.ui.shell.app import App
from tools.benchmarks.figures import FRAME, ROOT, Row, ms
from tools.benchmarks.window import running_app
from tools.published import Published

_LAUNCHES = 15
_GAMES = 9000
_MOVES = 20_000
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window()
window.get_surface()
window.flip()
print(flush=True)
"""
_CHOOSING_SECONDS = 3
_SOLVING_SECONDS = 10


def _probe_command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "tools.benchmarks.probe", *map(str, arguments)]


def _probe(*arguments: object) -> Any:
    return json.loads(subprocess.check_output(_probe_command(*arguments), cwd=ROOT))


@contextmanager
def _home() -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        (Path(name) / "games").mkdir()
        yield Path(name)


def _write(path: Path, **table: Any) -> None:
    """Writes a save in format 1, which is the shortest to write by hand. The game migrates it."""
    path.write_text(tomli_w.dumps({"version": 1, **table, "end": {}}))


def _write_game(home: Path, puzzle: Puzzle, moves: list[str], **more: Any) -> Path:
    path = home / "games" / f"{puzzle.key}.toml"
    start = "/".join(as_rows(puzzle.blank, puzzle.cols))
    _write(path, puzzle=record_line(puzzle), start=start, done=len(moves), moves=moves, **more)
    return path


def _fill(home: Path) -> None:
    """Fills a player's folder with won games, each on a board of its own."""
    keys = []
    for blocks in islice(combinations(range(1, 36), 4), _GAMES):
        grid = as_rows("".join("#" if cell in blocks else "." for cell in range(36)), 6)
        puzzle = read_record({"kind": "shakashaka", "grid": grid})
        _write_game(home, puzzle, ["0,0=2"], mode="endless", label="easy", won=True, stars=3, seconds=61.5)
        keys.append(puzzle.key)
    _write(home / "progress.toml", stars=dict.fromkeys(keys, 3), best_seconds=dict.fromkeys(keys, 61.5))


def _seconds_to_a_line(command: list[str], home: Path) -> float:
    start = time.perf_counter()
    settings = os.environ | {"SHAKAWAKE_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=settings) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


def launch(_: list[Published]) -> Iterator[Row]:
    with _home() as fresh, _home() as full:
        _fill(full)
        with patch.dict(os.environ, SHAKAWAKE_HOME=str(full)):
            _probe("settle")
        starts = (
            ([sys.executable, "-c", _BARE_WINDOW], fresh),
            (_probe_command("launch"), fresh),
            (_probe_command("launch"), full),
            (_probe_command("launch", "heyawake:3"), fresh),
        )
        # They take turns, so that a change in the machine's load falls on all alike.
        rounds = [[_seconds_to_a_line(command, home) for command, home in starts] for _ in range(_LAUNCHES)]
    bare, title, crowded, direct = (median(times) for times in zip(*rounds))
    yield Row(
        what="Launch to the first frame that takes a click",
        measured=f"{ms(title)}: {title / bare:.2f} times",
        reference=f"a bare window: {ms(bare)}",
        target="2 times",
        is_met=title <= 2 * bare,
    )
    yield Row(
        what="A start straight to a board",
        measured=f"{ms(direct)}: {direct / bare:.2f} times",
        reference="the same bare window",
        target="2 times",
        is_met=direct <= 2 * bare,
    )
    yield Row(
        what=f"Launch with {_GAMES:,} saved games",
        measured=f"{ms(crowded)}: {crowded / title:.2f} times",
        reference="a fresh folder",
        target="1.3 times",
        is_met=crowded <= 1.3 * title,
    )


def _move_seconds(earlier_moves: int) -> float:
    entry = levels("heyawake")[149]
    with _home() as home, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        moves = [f"0,0={'.?'[at % 2]}" for at in range(earlier_moves)]
        save = _write_game(home, entry.puzzle, moves, mode="level")
        times: list[float] = _probe("moves", entry.address, save)
    return median(times)


def long_game(_: list[Published]) -> Iterator[Row]:
    first = _move_seconds(earlier_moves=0)
    late = _move_seconds(earlier_moves=_MOVES)
    yield Row(
        what=f"A move with its save, after {_MOVES:,} moves",
        measured=f"{ms(late)}: {late / first:.1f} times",
        reference=f"a first move: {ms(first)}",
        target="2 times",
        is_met=late <= 2 * first,
    )


def _run_for(app: App, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        app.step([], FRAME)
        time.sleep(FRAME)


def made_ahead(_: list[Published]) -> Iterator[Row]:
    """Counts the puzzles that are ready when a quick player asks for them."""
    ready: dict[str, list[bool]] = {"daily": [], "next Endless": [], "Rush": []}
    with running_app() as app:
        pool = app.context.pool
        today = app.clock.today
        app.go(routes.Home())
        _run_for(app, _CHOOSING_SECONDS)
        progress = app.store.progress
        ready["daily"] = [pool.first(daily_of(today, progress).board(progress, today).spec) is not None]
        for kind in KINDS:
            app.go(routes.RushStart(kind))
            _run_for(app, _CHOOSING_SECONDS)
            ready["Rush"].append(pool.first(rush_spec(kind, 0)) is not None)
            app.go(routes.Generated(endless_board(spec := PuzzleSpec(kind, 10, 10, "medium"))))
            _run_for(app, _SOLVING_SECONDS)
            ready["next Endless"].append(pool.first(spec) is not None)
    yield Row(
        "Puzzles that are ready when they are asked for",
        "; ".join(f"{name}: {sum(each)} of {len(each)}" for name, each in ready.items()),
        "", "all", all(map(all, ready.values())),
    )  # fmt: skip
