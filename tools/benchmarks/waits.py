"""What a player could wait for: the launch, a move late in a long game, the slowest hint, and a new puzzle."""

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
from game.play.daily import Daily
from game.play.puzzle_pool import PuzzleSpec
from game.play.rush import rush_spec
from game.rules.kinds import KINDS
from game.rules.marks import as_rows
from game.rules.puzzle import Puzzle
from game.ui import routes
from game.ui.shell.app import App
from tools.benchmarks.earlier import EARLIER, ROOT, earlier_checkout, probe, probe_command
from tools.benchmarks.figures import FRAME, Row, ms
from tools.benchmarks.window import running_app
from tools.published import LARGEST_ORDINARY, Published

_LAUNCHES = 15
_GAMES = 9000
_MOVES = 20_000
_BARE = "import pygame; pygame.display.init(); w = pygame.Window(); w.get_surface(); w.flip(); print(flush=True)"
_CHOOSING_SECONDS = 3
_SOLVING_SECONDS = 10


@contextmanager
def _home() -> Iterator[Path]:
    with TemporaryDirectory() as name, patch.dict(os.environ, SHAKAWAKE_HOME=name, SDL_AUDIODRIVER="dummy"):
        (Path(name) / "games").mkdir()
        yield Path(name)


def _write(path: Path, **table: Any) -> None:
    """In the first format, which both releases read."""
    path.write_text(tomli_w.dumps({"version": 1, **table, "end": {}}))


def _write_game(home: Path, puzzle: Puzzle, moves: list[str], **more: Any) -> Path:
    path = home / "games" / f"{puzzle.key}.toml"
    start = "/".join(as_rows(puzzle.blank, puzzle.cols))
    _write(path, puzzle=record_line(puzzle), start=start, done=len(moves), moves=moves, **more)
    return path


def _fill(home: Path) -> None:
    keys = []
    for blocks in islice(combinations(range(1, 36), 4), _GAMES):
        grid = as_rows("".join("#" if cell in blocks else "." for cell in range(36)), 6)
        puzzle = read_record({"kind": "shakashaka", "grid": grid})
        _write_game(home, puzzle, ["0,0=2"], mode="endless", label="easy", won=True, stars=3, seconds=61.5)
        keys.append(puzzle.key)
    _write(home / "progress.toml", stars=dict.fromkeys(keys, 3), best_seconds=dict.fromkeys(keys, 61.5))


def _seconds_to_a_line(command: list[str], checkout: Path, home: Path) -> float:
    start = time.perf_counter()
    settings = os.environ | {"SHAKAWAKE_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=checkout, env=settings) as process:
        assert process.stdout and process.stdout.readline()
        return time.perf_counter() - start


def launch(_: list[Published]) -> Iterator[Row]:
    game = probe_command("launch")
    board = probe_command("launch", "heyawake:3")
    with (
        earlier_checkout() as earlier,
        _home() as fresh,
        _home() as their_fresh,
        _home() as full,
        _home() as their_full,
    ):
        for checkout, home in ((ROOT, full), (earlier, their_full)):
            _fill(home)
            with patch.dict(os.environ, SHAKAWAKE_HOME=str(home)):
                probe(checkout, "settle")
        starts = (
            ([sys.executable, "-c", _BARE], ROOT, fresh), (game, ROOT, fresh), (game, ROOT, full), (board, ROOT, fresh),
            (game, earlier, their_fresh), (game, earlier, their_full),
        )  # fmt: skip
        runs = [[_seconds_to_a_line(*start) for start in starts] for _ in range(_LAUNCHES)]
    bare, title, crowded, direct, theirs, their_crowded = (median(times) for times in zip(*runs))
    yield Row(
        "Launch to the first frame that takes a click",
        f"{ms(title)}: {title / bare:.2f} times (straight to a board: {direct / bare:.2f} times)",
        f"a bare window: {ms(bare)}; {EARLIER}: {theirs / bare:.2f} times", "2 times", title <= 2 * bare,
    )  # fmt: skip
    yield Row(
        f"Launch with {_GAMES:,} saved games", f"{ms(crowded)}: {crowded / title:.2f} times",
        f"a fresh folder; {EARLIER}: {their_crowded / theirs:.2f} times", "1.3 times", crowded <= 1.3 * title,
    )  # fmt: skip


def _move_seconds(checkout: Path, count: int) -> float:
    entry = levels("heyawake")[149]
    with _home() as home, patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        moves = [f"0,0={'.?'[at % 2]}" for at in range(count)]
        save = _write_game(home, entry.puzzle, moves, mode="level")
        times: list[float] = probe(checkout, "moves", entry.address, save)
    return median(times)


def long_game(_: list[Published]) -> Iterator[Row]:
    with earlier_checkout() as earlier:
        first, late, their_first, their_late = (
            _move_seconds(checkout, count) for checkout in (ROOT, earlier) for count in (0, _MOVES)
        )
    yield Row(
        f"A move with its save, after {_MOVES:,} moves", f"{ms(late)}: {late / first:.1f} times",
        f"a first move: {ms(first)}; {EARLIER}: {their_late / their_first:.1f} times", "2 times", late <= 2 * first,
    )  # fmt: skip


def slowest_hint(puzzles: list[Published]) -> Iterator[Row]:
    records = [each.record for each in puzzles if len(each.solution) <= LARGEST_ORDINARY]
    with earlier_checkout() as earlier, TemporaryDirectory() as folder:
        (file := Path(folder, "puzzles.jsonl")).write_text("\n".join(map(json.dumps, records)))
        runs = [
            subprocess.Popen(probe_command("hints", file), cwd=each, stdout=subprocess.PIPE) for each in (ROOT, earlier)
        ]
        ours, theirs = (list(zip(*json.loads(run.communicate()[0]))) for run in runs)
    slowest = max(ours[1])
    their_slowest = max(theirs[1])
    whole = sum(ours[0])
    their_whole = sum(theirs[0])
    yield Row(
        f"The slowest hint on {len(records)} published puzzles",
        f"{slowest:.1f} s: {slowest / their_slowest:.2f} times",
        f"{EARLIER}: {their_slowest:.1f} s", "a quarter", 4 * slowest <= their_slowest,
    )  # fmt: skip
    yield Row(
        "Explaining all of those", f"{whole:.0f} s: {whole / their_whole:.2f} times",
        f"{EARLIER}: {their_whole:.0f} s", "no slower", whole <= their_whole,
    )  # fmt: skip


def _pass(app: App, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        app.step([], FRAME)
        time.sleep(FRAME)


def made_ahead(_: list[Published]) -> Iterator[Row]:
    """Whether each is ready when a quick player asks for it."""
    ready: dict[str, list[bool]] = {"daily": [], "next Endless": [], "Rush": []}
    with running_app() as app:
        pool = app.context.pool
        today = app.clock.today
        for route in (routes.Home(), routes.Dailies()):
            app.go(route)
            _pass(app, _CHOOSING_SECONDS)
        dailies = (Daily(kind, today, is_easy) for kind in KINDS for is_easy in (True, False))
        ready["daily"] = [pool.first(daily.spec) is not None for daily in dailies]
        for kind in KINDS:
            app.go(routes.RushStart(kind))
            _pass(app, _CHOOSING_SECONDS)
            ready["Rush"].append(pool.first(rush_spec(kind, 0)) is not None)
            app.go(routes.EndlessPuzzle(spec := PuzzleSpec(kind, 10, 10, "medium")))
            _pass(app, _SOLVING_SECONDS)
            ready["next Endless"].append(pool.first(spec) is not None)
    yield Row(
        "Puzzles that are ready when they are asked for",
        "; ".join(f"{name}: {sum(each)} of {len(each)}" for name, each in ready.items()),
        f"{EARLIER} made a daily and a first Rush board only when asked", "all", all(map(all, ready.values())),
    )  # fmt: skip
