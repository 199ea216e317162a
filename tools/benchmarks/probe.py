"""Times the game in a fresh process, started as a player starts it. Each probe prints its answer as JSON."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

_MOVES = 31
_WARM_UPS = 3


def _answer(figures: object) -> None:
    print(json.dumps(figures), flush=True)
    os._exit(0)


def _play(arguments: list[str], turns: Callable[[], Iterator[list[Any]]]) -> None:
    """Starts the game as a player does. `turns` gives the events of each turn of its loop, which does not pause."""
    import pygame

    from game.cli import main
    from game.ui.shell import app

    class ClockThatNeverWaits:
        def tick(self, frames: int) -> int:
            return 1

    events = turns()
    vars(pygame).update(Clock=ClockThatNeverWaits)
    vars(app).update(waiting_events=lambda: next(events))
    main(arguments)


def launch(*arguments: str) -> None:
    """Answers as soon as the first frame is shown, which takes clicks."""
    import pygame

    class WatchedWindow(pygame.Window):
        def flip(self) -> None:
            super().flip()
            _answer(None)

    from game.cli import main

    vars(pygame).update(Window=WatchedWindow)
    main(list(arguments))


def moves(puzzle: str, save: str) -> None:
    """Times each move from its key press until its frame is shown and its save is on the disk."""
    import pygame

    def press(key: int, scancode: int) -> list[pygame.Event]:
        fields = {"key": key, "scancode": scancode, "mod": 0, "unicode": ""}
        return [pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def rest(seconds: float) -> Iterator[list[pygame.Event]]:
        for _ in range(round(seconds / 0.05)):
            time.sleep(0.05)
            yield []

    def turns() -> Iterator[list[pygame.Event]]:
        times = []
        file = Path(save)
        yield from rest(3)
        yield press(pygame.K_DOWN, pygame.KSCAN_DOWN)
        for _ in range(_WARM_UPS + _MOVES):
            yield from rest(0.3)
            before = file.stat().st_mtime_ns
            start = time.perf_counter()
            yield press(pygame.K_e, pygame.KSCAN_E)
            while file.stat().st_mtime_ns == before:
                time.sleep(0.0002)
            times.append(time.perf_counter() - start)
        _answer(times[_WARM_UPS:])

    _play([puzzle], turns)


def settle() -> None:
    """Opens the player's folder, lets the game bring it up to date, and quits."""
    import pygame

    def turns() -> Iterator[list[pygame.Event]]:
        progress = Path(os.environ["SHAKAWAKE_HOME"]) / "progress.toml"
        for turn in count():
            time.sleep(0.1)
            is_settled = turn > 50 and re.search('scanned = "[0-9a-f]+"', progress.read_text())
            yield [pygame.Event(pygame.QUIT)] if is_settled else []

    _play([], turns)
    _answer(None)


if __name__ == "__main__":
    probes: dict[str, Callable[..., None]] = {"launch": launch, "moves": moves, "settle": settle}
    probes[sys.argv[1]](*sys.argv[2:])
