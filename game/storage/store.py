"""Everything that the player keeps, behind one object."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from game.play.game import Game, Mode
from game.rules.puzzle import PuzzleError
from game.storage.folder import DamagedError, Folder, NewerError, Table, parsed
from game.storage.progress import Progress, Result, read_progress
from game.storage.saves import game_file, game_table, read_game
from game.storage.settings import Settings, read_settings

PROGRESS_FILE, SETTINGS_FILE = "progress.toml", "settings.toml"


class Store:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        # Both hold what has not reached the disk yet, and are tried again with every later save.
        self._unsaved_changes: list[Callable[[Progress], None]] = []
        self._unsaved_games: dict[str, Table] = {}
        self._games_lock = Lock()
        self._last_written: tuple[bytes, Progress] | None = None
        self._last_save: Future[None] | None = None
        self.progress = self.folder.load(PROGRESS_FILE, read_progress) or self._rebuilt_progress()
        self.settings = self.folder.load(SETTINGS_FILE, read_settings, has_end=False) or Settings()

    def _rebuilt_progress(self) -> Progress:
        """Each game's own file holds its result, so most of a lost progress file can be had back."""
        progress = Progress()
        with suppress(OSError):
            for path in sorted(self.folder.path.glob(game_file("*")), key=lambda path: path.stat().st_mtime):
                with suppress(OSError, DamagedError, NewerError, PuzzleError):
                    game = read_game(parsed(path.read_bytes()))
                    progress.note_opened(game.puzzle.key, game.puzzle.kind, game.mode, "")
                    if game.is_won:
                        progress.note_result(Result.of(game))
        return progress

    def update(self, change: Callable[[Progress], None]) -> None:
        """Change the progress here, and again on what the file holds: another copy may have written it."""
        change(self.progress)
        self._unsaved_changes.append(change)
        self.folder.later(self._write_pending)

    def save_game(self, game: Game) -> None:
        if game.mode is not Mode.PRACTICE:
            # With one save in flight at most, a kill loses no more than the last move.
            if self._last_save and not self._last_save.done():
                self.folder.may_write.set()
                self._last_save.result()
            with self._games_lock:
                self._unsaved_games[game.puzzle.key] = game_table(game)
            self._last_save = self.folder.later(self._write_pending)

    def load_game(self, key: str) -> Game | None:
        if table := self._unsaved_games.get(key):
            return read_game(table)
        return self.folder.load(game_file(key), read_game)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.folder.later(partial(self.folder.write, SETTINGS_FILE, vars(self.settings), has_end=False))

    def close(self) -> None:
        if self._unsaved_changes or self._unsaved_games:
            self.folder.later(self._write_pending)
        self.folder.flush()

    def _progress_on_disk(self) -> Progress:
        """Parsing a long file would hold frames up, so it is skipped while no other copy has written."""
        last, self._last_written = self._last_written, None
        if last and self.folder.holds(PROGRESS_FILE, last[0]):
            return last[1]
        return self.folder.load(PROGRESS_FILE, read_progress) or self._rebuilt_progress()

    def _write_pending(self) -> None:
        # Read first: progress that is rebuilt after the games are written would count a new win twice.
        if changes := self._unsaved_changes.copy():
            on_disk = self._progress_on_disk()
        for key, table in list(self._unsaved_games.items()):
            self.folder.write(game_file(key), table)
            with self._games_lock:
                if self._unsaved_games[key] is table:
                    del self._unsaved_games[key]
        if changes:
            for change in changes:
                change(on_disk)
            self._last_written = self.folder.write(PROGRESS_FILE, vars(on_disk)), on_disk
            del self._unsaved_changes[: len(changes)]
