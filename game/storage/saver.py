"""Saves on a thread of its own, with other copies of the game locked out, and tries again until it succeeds."""

import time
import traceback
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from threading import Event, Lock, RLock, Thread
from typing import NamedTuple

from game.storage.folder import Folder
from game.words import _

_LOCK_SECONDS = 0.5
_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_QUIET_SECONDS = 1.0  # A virus scanner holds a file for less than this, and that is not worth a notice.
_CLOSING_SECONDS = 2.0
# Long work lets go of the lock now and then, for longer than another copy waits between its tries.
_TURN_SECONDS = 0.3
_BREAK_SECONDS = 0.06


class _Task(NamedTuple):
    name: str
    save: Callable[[], None]  # It writes whatever that file still lacks.
    is_bulk: bool


class _TaskQueue:
    """It holds one task for each file. Bulk work is handed out only while nothing else waits."""

    def __init__(self) -> None:
        self._urgent: OrderedDict[str, _Task] = OrderedDict()
        self._bulk: OrderedDict[str, _Task] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._urgent or self._bulk)

    def __contains__(self, name: str) -> bool:
        return name in self._urgent or name in self._bulk

    def put(self, task: _Task) -> None:
        if task.is_bulk and task.name not in self._urgent:
            self._bulk[task.name] = task
        else:
            self._bulk.pop(task.name, None)
            self._urgent[task.name] = task._replace(is_bulk=False)

    def take(self) -> _Task | None:
        waiting = self._urgent or self._bulk
        return waiting.popitem(last=False)[1] if waiting else None


class Saver:
    def __init__(self, folder: Folder, lock_name: str, report_fault: Callable[[str], None]) -> None:
        self._folder = folder
        self._lock_name = lock_name
        self._report_fault = report_fault
        self._tasks = _TaskQueue()
        self._tasks_lock = Lock()
        self._saving = RLock()
        self._thread: Thread | None = None
        self._closing = Event()
        self._failing_since: float | None = None
        self._has_complained = False
        self._has_tidied = False
        self._last_fault = ""

    def request(self, name: str, save: Callable[[], None], is_bulk: bool = False) -> None:
        with self._tasks_lock:
            self._tasks.put(_Task(name, save, is_bulk))
            if self._thread is None:
                self._closing.clear()
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()

    def paused(self) -> AbstractContextManager[object]:
        """Inside it, the saving thread waits."""
        return self._saving

    def flush(self, takes_lock: bool = True) -> bool:
        """Tries now, on the caller's thread. Returns whether all is saved."""
        with self._saving:
            trouble = self._attempt(takes_lock)
            self._comment_on(trouble)
            return trouble is None

    def close(self) -> bool:
        """Returns whether all is saved. A lock that stays held is passed by at last, which risks less than a loss."""
        self._closing.set()
        if thread := self._thread:
            thread.join()
        give_up = time.monotonic() + _CLOSING_SECONDS
        while not self.flush():
            if time.monotonic() > give_up:
                return self.flush(takes_lock=False)
            time.sleep(_FIRST_PAUSE)
        return True

    def _run(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            if not self.flush():
                self._closing.wait(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
            with self._tasks_lock:
                if not self._tasks or self._closing.is_set():
                    self._thread = None
                    return

    def _attempt(self, takes_lock: bool) -> Exception | None:
        """One file that fails does not keep the others from being saved."""
        failures: dict[_Task, Exception] = {}
        try:
            while self._tasks and not self._take_a_turn(takes_lock, failures):
                time.sleep(_BREAK_SECONDS)
        except Exception as error:
            return error
        finally:
            with self._tasks_lock:
                for task in failures:
                    if task.name not in self._tasks:
                        self._tasks.put(task)
        return next(iter(failures.values()), None)

    def _take_a_turn(self, takes_lock: bool, failures: dict[_Task, Exception]) -> bool:
        """Returns whether every task has been tried."""
        from filelock import FileLock  # Slow to import, so it is kept off the way to the first frame.

        self._folder.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder.path / self._lock_name, timeout=_LOCK_SECONDS) if takes_lock else nullcontext():
            if takes_lock and not self._has_tidied:
                self._has_tidied = True
                self._folder.remove_temporary_files()
            turn_ends = time.monotonic() + _TURN_SECONDS
            while time.monotonic() < turn_ends:
                with self._tasks_lock:
                    task = self._tasks.take()
                if task is None:
                    return True
                try:
                    task.save()
                except Exception as error:
                    failures[task] = error
        return False

    def _comment_on(self, trouble: Exception | None) -> None:
        if trouble is None:
            if self._has_complained:
                self._folder.notices.append(_("Saving works again, and nothing was lost."))
            self._failing_since = None
            self._has_complained = False
            self._last_fault = ""
            return
        self._failing_since = self._failing_since or time.monotonic()
        if isinstance(trouble, OSError):
            if not self._has_complained and time.monotonic() - self._failing_since >= _QUIET_SECONDS:
                self._complain_of(trouble)
        elif repr(trouble) != self._last_fault:
            self._last_fault = repr(trouble)
            self._report_fault("".join(traceback.format_exception(trouble)))

    def _complain_of(self, trouble: OSError) -> None:
        self._has_complained = True
        if trouble.strerror:
            words = _("Progress cannot be saved in {folder}: {cause}. You can play on.", cause=trouble.strerror)
        else:
            words = _("Progress cannot be saved in {folder} while another program holds its lock. You can play on.")
        self._folder.notices.append(words.filled(folder=self._folder.path))
