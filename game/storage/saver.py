"""Writes files on a thread of its own, and tries again until that succeeds."""

import time
import traceback
from collections import OrderedDict
from collections.abc import Callable, Sequence
from threading import Event, Lock, RLock, Thread
from typing import Any, Generic

from game.storage.folder import Folder
from game.storage.save_file import FORMAT_VERSION, Content, Parsed, SaveFile
from game.words import _

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 2.0
_QUIET_SECONDS = 1.0  # A virus scanner holds a file for less than this, and that is not worth a notice.


class Document(Generic[Content]):
    """One file as the game wants it to be. Its content is replaced, never altered, so any thread may read it."""

    def __init__(self, folder: Folder, file: SaveFile[Content]) -> None:
        self.file = file
        self.content: Content | None = None
        self._folder = folder
        self._on_disk: Parsed[Content] | None = None  # As it was last read or written.
        self._changing = Lock()
        self._using_the_disk = RLock()

    def change(self, change: Callable[[Content | None], Content]) -> None:
        with self._changing:
            self.content = change(self.content)

    def add(self, theirs: Content) -> None:
        self.change(lambda ours: theirs if ours is None else self.file.merged(ours, theirs))

    def load(self) -> Content | None:
        """Takes in what the disk holds, unless that is what the game last saw there."""
        with self._using_the_disk:
            copies = self._folder.read(self.file.name)
            if not (self._on_disk and copies.main == self._on_disk.data):
                found = self._folder.load(self.file, copies)
                self._on_disk = found.source
                if found.content is not None:
                    self.add(found.content)
            return self.content

    def save(self, is_all_saved: bool) -> None:
        """A file of an older version stays as it is until its content changes, and is then kept elsewhere."""
        with self._using_the_disk:
            content = self.load()
            if content is None or self.file.name in self._folder.newer:
                return
            wanted = self._on_disk
            if wanted is None or content is not wanted.content:
                if wanted and wanted.version < FORMAT_VERSION:
                    self._folder.keep_older(self.file.name, wanted)
                    self._on_disk = wanted._replace(version=FORMAT_VERSION)  # Once is enough, if the next step fails.
                wanted = Parsed(content, FORMAT_VERSION, self.file.text(content))
            self._folder.write(self.file.name, wanted.data, is_all_saved)
            self._on_disk = wanted


class Saver:
    def __init__(self, folder: Folder, report_fault: Callable[[str], None]) -> None:
        self._folder = folder
        self._report_fault = report_fault
        self._waiting: OrderedDict[Document[Any], None] = OrderedDict()
        self._queueing = Lock()
        self.saving = RLock()  # While another thread holds it, the saving thread waits.
        self._thread: Thread | None = None
        self._closing = Event()
        self._failing_since: float | None = None
        self._has_complained = False
        self._last_fault = ""

    def request(self, documents: Sequence[Document[Any]], is_urgent: bool = True) -> None:
        """They are written in this order. A move is urgent, and goes before bulk work such as an import."""
        with self._queueing:
            self._waiting |= dict.fromkeys(documents)
            for document in reversed(documents) if is_urgent else ():
                self._waiting.move_to_end(document, last=False)
            if self._thread is None:
                self._closing.clear()
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()

    def flush(self) -> bool:
        """Tries now, on the caller's thread. One file that fails stops no other. Returns whether all is saved."""
        failures: dict[Document[Any], Exception] = {}
        with self.saving:
            while document := self._take():
                try:
                    document.save(is_all_saved=not failures and self._failing_since is None)
                except Exception as error:
                    failures[document] = error
            with self._queueing:
                self._waiting |= dict.fromkeys(failures)
            self._comment_on(next(iter(failures.values()), None))
        return not failures

    def close(self) -> bool:
        """Returns whether all is saved."""
        self._closing.set()
        if thread := self._thread:
            thread.join()
        give_up = time.monotonic() + _LONGEST_PAUSE
        while not (is_saved := self.flush()) and time.monotonic() < give_up:
            time.sleep(_FIRST_PAUSE)
        return is_saved

    def _take(self) -> Document[Any] | None:
        with self._queueing:
            return self._waiting.popitem(last=False)[0] if self._waiting else None

    def _run(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            if not self.flush():
                self._closing.wait(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
            with self._queueing:
                if not self._waiting or self._closing.is_set():
                    self._thread = None
                    return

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
                self._has_complained = True
                words = _("Progress cannot be saved in {folder}: {cause}. You can play on.")
                self._folder.notices.append(words.filled(folder=self._folder.path, cause=trouble.strerror))
        elif repr(trouble) != self._last_fault:
            self._last_fault = repr(trouble)
            self._report_fault("".join(traceback.format_exception(trouble)))
