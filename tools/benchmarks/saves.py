"""Saving behind bulk work, and refusing a backup that is past a limit."""

import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.packs import levels
from game.formats.record import record_line
from game.rules.puzzle import Puzzle
from game.storage import archive
from game.storage.folder import Folder
from game.storage.game_file import game_file

from game.ui.scenes.play.play import PlayScene
from tools.benchmarks.figures import FRAME, ROOT, Row, ms
from tools.benchmarks.window import running_app
from tools.published import Published

_PASTED = 10_000
_MEMORY_CAP = 600 * 2**20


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
        while not (app.store.progress.my_puzzles and isinstance(app.scenes.top, PlayScene)):
            if app.store.progress.my_puzzles:
                app.go(routes.PackLevel(entry))
                time.sleep(0.5)
            app.step([], FRAME)
            time.sleep(FRAME)
        scene = app.scenes.top
        assert isinstance(scene, PlayScene)
        start = time.perf_counter()
        scene.act(lambda: scene.session.play(enumerate(entry.level.solution)))
        while not ((save := folder.peek(game_file(entry.key), print)) and save.wins):
            app.step([], FRAME)
            time.sleep(FRAME)
        seconds = time.perf_counter() - start
        waiting = len(app.store.unsaved_names())
        pasted = len(app.store.progress.my_puzzles)
    yield Row(
        what=f"A win reaches the disk just after {pasted:,} puzzles were pasted",
        measured=f"{ms(seconds)}, with {waiting:,} files still to be written",
        reference="",
        target="2 s",
        is_met=seconds <= 2,
    )


def _too_many_files(packed: zipfile.ZipFile) -> None:
    for number in range(archive.MOST_FILES + 1):
        packed.writestr(f"games/{number}.toml", b"")


def _too_much_unpacked(packed: zipfile.ZipFile) -> None:
    for number in range(30):
        packed.writestr(f"games/{number}.toml", bytes(archive.MOST_FILE_BYTES), zipfile.ZIP_DEFLATED)


def _too_large(packed: zipfile.ZipFile) -> None:
    packed.writestr("progress.toml", bytes(archive.MOST_PACKED_BYTES))


def _seconds_to_refuse(fill: Callable[[zipfile.ZipFile], None]) -> float:
    capped = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({_MEMORY_CAP}, {_MEMORY_CAP}))"
    script = f"{capped}; import sys; from game.cli import main; sys.exit(main())"
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "backup.zip")
        with zipfile.ZipFile(path, "w") as packed:
            fill(packed)
        start = time.perf_counter()
        run = subprocess.run([sys.executable, "-c", script, "restore", path], cwd=ROOT, capture_output=True, text=True)
        assert "too large" in run.stderr, run.stderr
        return time.perf_counter() - start


def oversized_backups(_: list[Published]) -> Iterator[Row]:
    slowest = max(map(_seconds_to_refuse, (_too_many_files, _too_much_unpacked, _too_large)))
    yield Row(
        what="Refusing a backup past each of its limits, under a cap of 600 MB",
        measured=f"at most {ms(slowest)}, with start-up",
        reference="",
        target="2 s",
        is_met=slowest <= 2,
    )
