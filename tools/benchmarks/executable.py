"""The launch of an executable, seen from outside: until its first frame is on a virtual screen."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from Xlib import X
from Xlib.display import Display

from tools.benchmarks.figures import ROOT, Row, ms
from tools.benchmarks.processes import started
from tools.published import Published
from tools.trials.screen import close_window, screen
from tools.trials.wine import WINE_FOLDER, Wine

_LAUNCHES = 11
_MOST_TIMES = 3
_CLOSING_SECONDS = 30
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window()
window.get_surface().fill("navy")
window.flip()
while pygame.event.wait().type != pygame.QUIT:
    window.flip()
"""


def _shows_a_frame(server: Any) -> bool:
    """The empty screen and an unpainted window have no colour in their middle."""
    whole = server.screen()
    middle = whole.root.get_image(whole.width_in_pixels // 2, whole.height_in_pixels // 2, 1, 1, X.ZPixmap, 0xFFFFFF)
    return len(set(middle.data[:3])) > 1


def _seconds_to_a_frame(command: list[str], environment: dict[str, str], server: Any) -> float:
    while _shows_a_frame(server):
        time.sleep(0.01)
    with TemporaryDirectory() as home:
        settings = environment | {"SHAKAWAKE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        start = time.perf_counter()
        # Under Wine 8, Python cannot start with a plain file as its output.
        with started(
            command, env=settings, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as process:
            while not _shows_a_frame(server):
                if process.poll() is not None:
                    raise RuntimeError(f"{command} ended without a frame.")
                time.sleep(0.002)
            seconds = time.perf_counter() - start
            whole = server.screen()
            middle = whole.root.translate_coords(whole.root, whole.width_in_pixels // 2, whole.height_in_pixels // 2)
            close_window(environment["DISPLAY"], middle.child.id)
            process.wait(_CLOSING_SECONDS)
    return seconds


def _compared(what: str, program: Path, runner: list[str], python: str, environment: dict[str, str]) -> Row:
    commands = [*runner, python, "-c", _BARE_WINDOW], [*runner, str(program)]
    with closing(Display(environment["DISPLAY"])) as server:
        # They take turns, so that a change in the machine's load falls on both alike.
        rounds = [[_seconds_to_a_frame(command, environment, server) for command in commands] for _ in range(_LAUNCHES)]
    bare, ours = (median(times) for times in zip(*rounds))
    return Row(
        what=f"{what}, {program.stat().st_size / 1e6:.1f} MB",
        measured=f"{ms(ours)}: {ours / bare:.1f} times",
        reference=f"a bare window: {ms(bare)}",
        target=f"{_MOST_TIMES} times",
        is_met=ours <= _MOST_TIMES * bare,
    )


def _built(name: str, tool: str) -> Path:
    program = ROOT / "dist" / name
    if not program.exists():
        subprocess.run(["uv", "run", ROOT / "tools" / tool], stdout=sys.stderr, check=True)
    return program


def linux(_: list[Published]) -> Iterator[Row]:
    program = _built("shakawake", "build_executable.py")
    with screen() as display:
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        yield _compared("Launch of the Linux executable", program, [], sys.executable, environment)


def windows(_: list[Published]) -> Iterator[Row]:
    program = _built("shakawake.exe", "try_windows.py")
    with screen() as display:
        wine = Wine(WINE_FOLDER, display)
        try:
            yield _compared(
                "Launch under Wine", program, ["wine"], wine.python_program, wine.environment | wine.python_variables
            )
        finally:
            wine.shut_down()
