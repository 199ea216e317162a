"""Everything that the player keeps. Once it is open, only loading, `flush` and `close` wait for the disk."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any
from weakref import WeakKeyDictionary

from game.background.io_tasks import IoTasks
from game.play.game import Game, Mode
from game.progression.progress import EVERYTHING, Progress
from game.storage.document import Document
from game.storage.exports import export_folder
from game.storage.folder import Content, FileType, Folder
from game.storage.log import LOG_FILE, append_to_log
from game.storage.merging import Edit, merged
from game.storage.progress_file import PROGRESS_FILE, PROGRESS_TYPE
from game.storage.saver import Saver
from game.storage.saves import Save, game_file, save_type
from game.storage.scan_saves import progress_from, saved_games
from game.storage.settings import SETTINGS_FILE, SETTINGS_TYPE, Settings
from game.words import _


class Store:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.export_folder = export_folder(path)
        self.io_tasks = IoTasks(self.folder.notices.append, self.report_fault)
        self._saver = Saver(self.folder, self.report_fault)
        self._faults: dict[str, Thread] = {}
        self._progress = Document(self.folder, PROGRESS_FILE, PROGRESS_TYPE)
        self._settings = Document(self.folder, SETTINGS_FILE, SETTINGS_TYPE)
        self._files: dict[str, Document[Any]] = {}  # The other files that were changed lately, or are not saved yet.
        self._last_seen: WeakKeyDictionary[Game, Game] = WeakKeyDictionary()
        self.progress = self._load(self._progress) or Progress(to_rebuild=EVERYTHING)
        self.settings = self._load(self._settings) or Settings()

    def rebuild(self) -> None:
        """Read what the progress file lacks off the games' own files, in the background."""

        def take(rebuilt: Progress) -> None:
            self.update(lambda progress: progress.take_rebuilt(rebuilt))

        if self.progress.to_rebuild:
            self.io_tasks.run(lambda: progress_from(saved_games(self.folder.path)), take)

    def update(self, change: Callable[[Progress], None]) -> None:
        """Change the progress here, and again on what the file holds."""

        def on_file(progress: Progress | None) -> Progress:
            change(progress := progress or Progress(to_rebuild=EVERYTHING))
            return progress

        change(self.progress)
        self._save(self._progress, on_file)

    def note_technique(self, name: str) -> None:
        if name not in self.progress.techniques_met:
            self.update(lambda progress: progress.note_technique(name))

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._save(self._settings, lambda settings: replace(settings or Settings(), **changes))

    def save_game(self, game: Game) -> None:
        if game.mode is Mode.PRACTICE:
            return
        key = game.puzzle.key
        edit = Edit(self._last_seen.get(game), game.snapshot())
        self._last_seen[game] = edit.after
        self._files = {name: file for name, file in self._files.items() if file.changes or name == game_file(key)}
        self.change_file(game_file(key), save_type(key), partial(merged, edit=edit))
        is_unfinished = game.is_unfinished
        was_unfinished = bool(edit.before and edit.before.is_unfinished)
        # An idle copy has seen no change, so it leaves the list to the copy that plays.
        if is_unfinished != was_unfinished or (is_unfinished and key not in self.progress.unfinished):
            self.update(lambda progress: progress.note_unfinished(key, is_unfinished))

    def add_game(self, game: Game) -> None:
        """Unless its puzzle is stored already."""

        def added(save: Save | None) -> Save:
            return save or merged(None, Edit(None, game))

        self.change_file(game_file(game.puzzle.key), save_type(game.puzzle.key), added)

    def load_game(self, key: str) -> Game | None:
        save = self.read_file(game_file(key), save_type(key))
        if save is None:
            return None
        game = save.game.snapshot()
        self._last_seen[game] = save.game
        return game

    def fetch_game(self, key: str, use: Callable[[Game | None], object]) -> None:
        self.io_tasks.run(partial(self.load_game, key), use)

    def change_file(self, name: str, file_type: FileType[Content], change: Callable[[Content | None], Content]) -> None:
        """`change` must not alter what it is given, and doing it twice must give what doing it once does."""
        self._save(self._files.setdefault(name, Document(self.folder, name, file_type)), change)

    def read_file(self, name: str, file_type: FileType[Content]) -> Content | None:
        """With the changes that have not reached the disk yet."""
        unsaved = file.changes.copy() if (file := self._files.get(name)) else []
        content = self._load(Document(self.folder, name, file_type))
        for change in unsaved:
            content = change(content)
        return content

    def unsaved_in(self, folder: str) -> set[str]:
        """The stems of that folder's files that may not be on the disk yet."""
        return {path.stem for path in map(Path, list(self._files)) if path.parent.name == folder}

    def report_fault(self, trace: str) -> None:
        """Tell the player of an error that nobody expected, and log it. The same one is logged once."""

        def log() -> None:
            with suppress(OSError):
                append_to_log(self.folder.path, trace)

        if trace not in self._faults:
            self._faults[trace] = Thread(target=log)
            self._faults[trace].start()
        words = _("Something went wrong in the background. You can play on; the details are in {log}")
        self.folder.notices.append(words.filled(log=self.folder.path / LOG_FILE))

    def flush(self) -> bool:
        return self._saver.flush()

    def close(self) -> bool:
        """Whether all is saved."""
        is_saved = self._saver.close()
        for logging in list(self._faults.values()):
            logging.join()
        return is_saved

    def _load(self, file: Document[Content]) -> Content | None:
        try:
            return file.load()
        except OSError as error:
            words = _("{file} cannot be read: {cause}. What you do now is added to it once it can be.")
            self.folder.notices.append(words.filled(file=file.name, cause=error.strerror))
            return None

    def _save(self, file: Document[Content], change: Callable[[Content | None], Content]) -> None:
        file.changes.append(change)
        self._saver.request(file.name, file.save)
