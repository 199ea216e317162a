"""Saves on a thread of its own, with other copies of the game locked out, and tries again until it succeeds."""

import time
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from threading import Event, Lock, Thread

from game.storage.folder import Folder
from game.words import _

_LOCK_SECONDS = 0.5
_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_QUIET_SECONDS = 1.0  # A virus scanner holds a file for less than this, and that is not worth a notice.
_CLOSING_SECONDS = 2.0

Task = Callable[[], None]


class Saver:
    def __init__(self, folder: Folder, report_fault: Callable[[str], None]) -> None:
        self._folder = folder
        self._report_fault = report_fault
        self._tasks: dict[str, Task] = {}  # By file. Each writes whatever that file still lacks.
        self._tasks_lock = Lock()
        self._saving = Lock()
        self._thread: Thread | None = None
        self._closing = Event()
        self._failing_since: float | None = None
        self._has_complained = self._has_tidied = False
        self._last_fault = ""

    def request(self, name: str, task: Task) -> None:
        with self._tasks_lock:
            self._tasks[name] = task
            if self._thread is None:
                self._closing.clear()
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()

    def flush(self, takes_lock: bool = True) -> bool:
        """Try now, on the caller's thread. Whether all is saved."""
        with self._saving:
            trouble = self._attempt(takes_lock)
            self._comment_on(trouble)
            return trouble is None

    def close(self) -> bool:
        """Whether all is saved. A lock that stays held is passed by at last, which risks less than giving up."""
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
        if not self._tasks:
            return None
        trouble = None
        try:
            from filelock import FileLock  # Slow to import, so it is kept off the way to the first frame.

            self._folder.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder.path / "lock", timeout=_LOCK_SECONDS) if takes_lock else nullcontext():
                if takes_lock and not self._has_tidied:
                    self._has_tidied = True
                    self._folder.remove_drafts()
                for name in list(self._tasks):
                    trouble = self._perform(name) or trouble
        except Exception as error:
            return error
        return trouble

    def _perform(self, name: str) -> Exception | None:
        """One file that fails does not keep the others from being saved."""
        with self._tasks_lock:
            task = self._tasks.pop(name)
        try:
            task()
        except Exception as error:
            with self._tasks_lock:
                self._tasks.setdefault(name, task)
            return error
        return None

    def _comment_on(self, trouble: Exception | None) -> None:
        notices = self._folder.notices
        now = time.monotonic()
        if trouble is None:
            if self._has_complained:
                notices.append(_("Saving works again, and nothing was lost."))
            self._failing_since = None
            self._has_complained = False
            self._last_fault = ""
            return
        self._failing_since = self._failing_since or now
        if not isinstance(trouble, OSError):
            if repr(trouble) != self._last_fault:
                self._last_fault = repr(trouble)
                self._report_fault("".join(traceback.format_exception(trouble)))
        elif not self._has_complained and now - self._failing_since >= _QUIET_SECONDS:
            self._has_complained = True
            words = (
                _("Progress cannot be saved in {folder}: {cause}. You can play on.", cause=trouble.strerror)
                if trouble.strerror
                else _("Progress cannot be saved in {folder} while another program holds its lock. You can play on.")
            )
            notices.append(words.filled(folder=self._folder.path))
