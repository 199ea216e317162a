"""Reads and writes that the window needs an answer to, each on a thread, so that a slow disk stops no frame."""

import time
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

from game.rules.puzzle import PuzzleError
from game.words import Words

Answer = TypeVar("Answer")


class IoTasks:
    def __init__(self, tell: Callable[[Words], None], report_fault: Callable[[str], None]) -> None:
        self._tell = tell
        self._report_fault = report_fault
        self._answers: deque[Callable[[], object]] = deque()
        self._under_way = 0

    @property
    def is_busy(self) -> bool:
        return self._under_way > 0

    def run(
        self,
        work: Callable[[], Answer],
        on_done: Callable[[Answer], object],
        on_refused: Callable[[Words], object] | None = None,
    ) -> None:
        """The callbacks run inside `poll`."""

        def perform() -> None:
            try:
                self._answers.append(partial(on_done, work()))
            except PuzzleError as error:
                self._answers.append(partial(on_refused or self._tell, error.words))
            except Exception:
                self._answers.append(partial(self._report_fault, traceback.format_exc()))

        self._under_way += 1
        Thread(target=perform, daemon=True).start()

    def wait(self) -> None:
        """Polls until every task has come back, those that the callbacks start included."""
        while self.is_busy:
            time.sleep(0.0005)
            self.poll()

    def poll(self) -> bool:
        """Runs the callbacks of the tasks that have ended. Returns whether there were any."""
        has_news = bool(self._answers)
        while self._answers:
            self._under_way -= 1
            self._answers.popleft()()
        return has_news
