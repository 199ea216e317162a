"""The launch of the Linux executable, seen from outside: until its first frame is on a virtual screen."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

from Xlib import X
from Xlib.display import Display

from tools.benchmarks.figures import ROOT, Row, ms
from tools.benchmarks.processes import processor_seconds, started
from tools.published import Published
from tools.trials.screen import screen

_PROGRAM = ROOT / "dist" / "shakawake"
_LAUNCHES = 15
_MOST_TIMES = 3
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window()
window.get_surface().fill("white")
window.flip()
while pygame.event.wait().type != pygame.QUIT:  # SDL turns the signal to end into this event.
    pass
"""


def _shows_a_frame(server: Any) -> bool:
    """The empty screen is black."""
    whole = server.screen()
    middle = whole.root.get_image(whole.width_in_pixels // 2, whole.height_in_pixels // 2, 1, 1, X.ZPixmap, 0xFFFFFF)
    return any(middle.data)


def _launch(command: list[str], server: Any) -> tuple[float, float]:
    """The seconds on the clock and those of the processor."""
    while _shows_a_frame(server):
        time.sleep(0.01)
    with TemporaryDirectory() as home:
        settings = os.environ | {
            "DISPLAY": server.get_display_name(), "SHAKAWAKE_HOME": home, "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }  # fmt: skip
        start = time.perf_counter()
        with started(command, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            while not _shows_a_frame(server):
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} ended without a frame.")
                time.sleep(0.002)
            seconds = time.perf_counter() - start
            busy = processor_seconds((process, *process.children()))
    return seconds, busy


def launch(_: list[Published]) -> Iterator[Row]:
    if not _PROGRAM.exists():
        subprocess.run(["uv", "run", ROOT / "tools" / "build_executable.py"], stdout=sys.stderr, check=True)
    window = [sys.executable, "-c", _BARE_WINDOW]
    commands = window, ["env", "SDL_FRAMEBUFFER_ACCELERATION=0", *window], [str(_PROGRAM)]
    with screen() as display, closing(Display(display)) as server:
        # They take turns, so that a change in the machine's load falls on all alike.
        rounds = [[_launch(command, server) for command in commands] for _ in range(_LAUNCHES)]
    bare, barest, ours = (median(seconds for seconds, _ in times) for times in zip(*rounds))
    bare_busy, _barest_busy, ours_busy = (mean(busy for _, busy in times) for times in zip(*rounds))
    yield Row(
        what="Launch of the Linux executable",
        measured=f"{ms(ours)}: {ours / bare:.1f} times (processor time: {ours_busy / bare_busy:.1f} times)",
        reference=f"a bare window: {ms(bare)} (without OpenGL: {ms(barest)})",
        target=f"{_MOST_TIMES} times",
        is_met=ours <= _MOST_TIMES * bare,
    )
