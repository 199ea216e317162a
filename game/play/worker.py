"""Runs slow work in another process, so that the window never waits for it."""

from __future__ import annotations

import signal
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.rules.puzzle import PuzzleError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_REPORT_SECONDS = 0.05


@dataclass(eq=False)
class Job:
    work: Callable[..., Any]
    on_done: Callable[[Any], None]
    on_error: Callable[[str], None]
    reports: bool = False  # Whether `work` takes a function to tell its progress to.
    progress: float = 0.0


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    last_report = 0.0

    def report(share: float) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > _REPORT_SECONDS:
            last_report = time.monotonic()
            pipe.send(("progress", share))

    try:
        while True:
            work, reports = pipe.recv()
            try:
                answer = "done", work(report) if reports else work()
            except PuzzleError as error:
                answer = "error", str(error)
            except Exception:
                answer = "crash", traceback.format_exc()
            pipe.send(answer)
    except (EOFError, OSError):
        return  # The game has gone.


class Worker:
    """Does jobs in order. Their callbacks run inside `poll`."""

    def __init__(self) -> None:
        self._jobs: deque[Job] = deque()
        self._process: tuple[BaseProcess, Connection] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def warm_up(self) -> Connection:
        if self._process is None:
            import multiprocessing  # Slow to import, and not needed for the first frame.

            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._process = process, ours
        return self._process[1]

    def submit(self, job: Job) -> Job:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._start_next()
        return job

    def cancel(self, job: Job | None) -> None:
        if job is not None and job in self._jobs:
            was_running = job is self._jobs[0]
            self._jobs.remove(job)
            if was_running:
                self._stop_process()
                self._start_next()

    def poll(self) -> bool:
        """Whether there was any news."""
        has_news = False
        while self._jobs:
            pipe = self.warm_up()
            try:
                if not pipe.poll():
                    break
                status, value = pipe.recv()
            except (EOFError, OSError):
                self._stop_process()
                status, value = "error", "The background work stopped unexpectedly; please try again."
            has_news = True
            if status == "progress":
                self._jobs[0].progress = value
                continue
            job = self._jobs.popleft()
            self._start_next()
            if status == "crash":
                raise RuntimeError(f"A background job failed:\n{value}")
            (job.on_done if status == "done" else job.on_error)(value)
        return has_news

    def close(self) -> None:
        self._jobs.clear()
        self._stop_process()

    def _start_next(self) -> None:
        if self._jobs:
            message = self._jobs[0].work, self._jobs[0].reports
            try:
                self.warm_up().send(message)
            except OSError:  # The process died while it was idle.
                self._stop_process()
                self.warm_up().send(message)

    def _stop_process(self) -> None:
        if self._process is not None:
            (process, pipe), self._process = self._process, None
            process.kill()
            process.join()
            pipe.close()
