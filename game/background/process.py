"""A process that does work for the game. A thread of its own talks to it, so no call here waits."""

import os
import signal
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any

from game.rules.puzzle import PuzzleError
from game.words import Words

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_REPORT_SECONDS = 0.05


@dataclass(frozen=True)
class Advanced:
    share: float


@dataclass(frozen=True)
class Done:
    answer: Any


@dataclass(frozen=True)
class Refused:
    cause: Words


@dataclass(frozen=True)
class Crashed:
    trace: str


News = Advanced | Done | Refused | Crashed


def _end_with_the_game() -> None:
    from multiprocessing import parent_process

    if game := parent_process():
        game.join()
        os._exit(0)


def _serve(pipe: "Connection") -> None:
    """This is the worker's whole life: it takes orders from the pipe, one at a time, and sends back news."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_game, daemon=True).start()
    last_report = 0.0

    def report(share: float) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > _REPORT_SECONDS:
            last_report = time.monotonic()
            pipe.send(Advanced(share))

    with suppress(OSError):  # The game has gone.
        while True:
            try:
                work, reports = pipe.recv()
                pipe.send(Done(work(report) if reports else work()))
            except PuzzleError as error:
                pipe.send(Refused(error.words))
            except Exception:
                pipe.send(Crashed(traceback.format_exc()))


class WorkProcess:
    """After `Crashed` or `kill` it is of no further use."""

    def __init__(self) -> None:
        self.news: deque[News] = deque()
        self._orders: SimpleQueue[tuple[Callable[..., Any], bool] | None] = SimpleQueue()
        self._process: BaseProcess | None = None
        self._is_killed = False
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def begin(self, work: Callable[..., Any], reports: bool) -> None:
        self._orders.put((work, reports))

    def kill(self) -> None:
        self._is_killed = True
        self._orders.put(None)
        if self._process:
            self._process.kill()

    def join(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _start(self) -> "Connection":
        import multiprocessing  # Slow to import, and not needed for the first frame.

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process = process
        return ours

    def _run(self) -> None:
        try:
            with self._start() as pipe:
                while (order := self._orders.get()) and not self._is_killed:
                    pipe.send(order)
                    while isinstance(news := pipe.recv(), Advanced):
                        self.news.append(news)
                    self.news.append(news)
        except Exception:
            self.news.append(Crashed(traceback.format_exc()))
        if self._process:
            self._process.kill()
            self._process.join()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive() or (self._process is not None and self._process.exitcode is not None)
