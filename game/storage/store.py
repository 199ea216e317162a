"""Everything that the player keeps. Once it is open, only loading, `flush` and `close` wait for the disk."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from threading import Thread
from typing import Any
from weakref import WeakKeyDictionary

from game.background.io_tasks import IoTasks
from game.play.game import Game
from game.progression.progress import Progress
from game.settings import Settings
from game.storage.document import Document
from game.storage.exports import export_folder
from game.storage.folder import Folder
from game.storage.game_edits import GameEdit
from game.storage.game_file import game_file
from game.storage.log import LOG_FILE, append_to_log
from game.storage.progress_file import PROGRESS_FILE
from game.storage.save_file import Content, SaveFile
from game.storage.saved_game import SavedGame
from game.storage.saver import Saver
from game.storage.settings_file import SETTINGS_FILE
from game.words import _


class Store:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.io_tasks = IoTasks(self.folder.notices.append, self.report_fault)
        self.played: set[str] = set()  # The keys of the games that this copy has saved.
        self._saver = Saver(self.folder, "lock", self.report_fault)
        self._slow_saver = Saver(self.folder, "slow-lock", self.report_fault)  # So that no move waits for such a file.
        self._faults: dict[str, Thread] = {}
        self._progress = Document(self.folder, PROGRESS_FILE)
        self._settings = Document(self.folder, SETTINGS_FILE)
        self._documents: dict[str, Document[Any]] = {}  # The other files that were changed lately.
        self._last_seen: WeakKeyDictionary[Game, Game] = WeakKeyDictionary()
        self.progress = self._load(self._progress) or Progress()
        self.settings = self._load(self._settings) or Settings()

    @cached_property
    def export_folder(self) -> Path:
        return export_folder(self.folder.path)

    def update(self, change: Callable[[Progress], None]) -> None:
        """Changes the progress here, and again on what the file holds."""

        def on_file(progress: Progress | None) -> Progress:
            progress = progress or Progress()
            change(progress)
            return progress

        change(self.progress)
        self._save(self._progress, on_file)

    def note_technique(self, name: str) -> None:
        if name not in self.progress.techniques_met:
            self.update(lambda progress: progress.note_technique(name))

    def update_settings(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = change(self.settings)
        self._save(self._settings, lambda settings: change(settings or Settings()))

    def change_settings(self, **changes: Any) -> None:
        self.update_settings(lambda settings: replace(settings, **changes))

    def save_game(self, game: Game) -> None:
        if not game.mode.is_saved:
            return
        key = game.puzzle.key
        file = game_file(key)
        edit = GameEdit(self._last_seen.get(game), game.snapshot())
        self._last_seen[game] = edit.after
        self.played.add(key)
        self._documents = {name: each for name, each in self._documents.items() if each.changes or name == file.name}
        self.change_file(file, edit.applied_to)
        is_unfinished = game.is_unfinished
        was_unfinished = edit.before is not None and edit.before.is_unfinished
        # An idle copy has seen no change, so it leaves the list to the copy that plays.
        if is_unfinished != was_unfinished or (is_unfinished and key not in self.progress.unfinished):
            self.update(lambda progress: progress.note_unfinished(key, is_unfinished))

    def add_game(self, game: Game) -> None:
        """Stores one of many games, unless its puzzle is stored already."""

        def added(save: SavedGame | None) -> SavedGame:
            return save or SavedGame(game).with_win_of(game)

        self.change_file(game_file(game.puzzle.key), added, is_bulk=True)

    def load_game(self, key: str) -> Game | None:
        save = self.read_file(game_file(key))
        if save is None:
            return None
        game = save.game.snapshot()
        if name := self.progress.names.get(key):
            game.puzzle = replace(game.puzzle, title=name.title, author=name.author)
        self._last_seen[game] = save.game
        return game

    def fetch_game(self, key: str, use: Callable[[Game | None], object]) -> None:
        self.io_tasks.run(partial(self.load_game, key), use)

    def change_file(
        self, file: SaveFile[Content], change: Callable[[Content | None], Content], is_bulk: bool = False
    ) -> None:
        """`change` must not alter what it is given, and doing it twice must give what doing it once does."""
        self._save(self._document_of(file), change, is_bulk)

    def mend_file(self, file: SaveFile[Any]) -> None:
        """Makes the file and its backup whole and alike."""
        self._saver_of(file).request(file.name, self._document_of(file).save, is_bulk=True)

    def after_bulk_work(self, name: str, task: Callable[[], None]) -> None:
        """The task runs on the saving thread, once all that was asked for so far has been tried."""
        self._saver.request(name, task, is_bulk=True)

    def read_file(self, file: SaveFile[Content]) -> Content | None:
        """The content includes the changes that have not reached the disk yet."""
        document = self._documents.get(file.name)
        unsaved = document.changes.copy() if document else []
        content = self._load(Document(self.folder, file))
        for change in unsaved:
            content = change(content)
        return content

    def unsaved_names(self) -> set[str]:
        return {name for name, document in self._documents.copy().items() if document.changes}

    def report_fault(self, trace: str) -> None:
        """Tells the player of an error that nobody expected, and logs it. The same one is logged once."""

        def log() -> None:
            with suppress(OSError):
                append_to_log(self.folder.path, trace)

        if trace not in self._faults:
            self._faults[trace] = Thread(target=log)
            self._faults[trace].start()
        words = _("Something went wrong in the background. You can play on; the details are in {log}")
        self.folder.notices.append(words.filled(log=self.folder.path / LOG_FILE))

    def saving_paused(self) -> AbstractContextManager[object]:
        return self._saver.paused()

    def flush(self) -> bool:
        """Returns whether all is saved."""
        return self._saver.flush() & self._slow_saver.flush()

    def close(self) -> bool:
        """Returns whether all is saved."""
        is_saved = self._saver.close() & self._slow_saver.close()
        for logging in list(self._faults.values()):
            logging.join()
        return is_saved

    def _document_of(self, file: SaveFile[Any]) -> Document[Any]:
        for document in (self._progress, self._settings):
            if document.file.name == file.name:
                return document
        return self._documents.setdefault(file.name, Document(self.folder, file))

    def _saver_of(self, file: SaveFile[Any]) -> Saver:
        return self._slow_saver if file.is_slow else self._saver

    def _load(self, document: Document[Content]) -> Content | None:
        try:
            return document.load()
        except OSError as error:
            words = _("{file} cannot be read: {cause}. What you do now is added to it once it can be.")
            self.folder.notices.append(words.filled(file=document.file.name, cause=error.strerror))
            return None

    def _save(
        self, document: Document[Content], change: Callable[[Content | None], Content], is_bulk: bool = False
    ) -> None:
        document.changes.append(change)
        self._saver_of(document.file).request(document.file.name, document.save, is_bulk)
