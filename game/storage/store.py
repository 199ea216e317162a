"""Everything that the player keeps. Once it is open, only loading, `flush` and `close` wait for the disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from game.background.io_tasks import IoTasks
from game.play.game import Game
from game.progression.badges import WinReport
from game.progression.progress import Progress
from game.settings import Settings
from game.storage.attempts import SavedPuzzle, with_games
from game.storage.exports import export_folder
from game.storage.folder import LOG_FILE, Folder
from game.storage.game_file import game_file
from game.storage.progress_file import PROGRESS_FILE
from game.storage.save_file import Content, SaveFile
from game.storage.saver import Document, Saver
from game.storage.settings_file import SETTINGS_FILE, Choices
from game.words import _

_NO_PROGRESS = Progress()
_NO_CHOICES = Choices({})


def _stamp_after(latest: str, now: datetime) -> str:
    """A clock that was set back must not put a move before those that it follows."""
    moment = now.astimezone(UTC)
    if latest:
        moment = max(moment, datetime.fromisoformat(latest) + timedelta(milliseconds=1))
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Store:
    def __init__(self, path: Path, wall_clock: Callable[[], datetime] = datetime.now) -> None:
        self.folder = Folder(path)
        self.wall_clock = wall_clock
        self.io_tasks = IoTasks(self.folder.notices.append, self.report_fault)
        self.saver = Saver(self.folder, self.report_fault)
        self._faults: dict[str, Thread] = {}
        # A document lives while it waits to be saved, or while one of its games is in use.
        self._documents: WeakValueDictionary[str, Document[Any]] = WeakValueDictionary()
        self._origins: WeakKeyDictionary[Game, tuple[Document[SavedPuzzle], Game]] = WeakKeyDictionary()
        self._opening = Lock()
        self._progress = self.document(PROGRESS_FILE)
        self._settings = self.document(SETTINGS_FILE)
        self.read(PROGRESS_FILE)
        self.read(SETTINGS_FILE)

    @property
    def progress(self) -> Progress:
        return self._progress.content or _NO_PROGRESS

    @property
    def settings(self) -> Settings:
        return (self._settings.content or _NO_CHOICES).settings

    @property
    def stamp(self) -> str:
        """This is the local time, as lists show it."""
        return self.wall_clock().isoformat(timespec="seconds")

    @cached_property
    def export_folder(self) -> Path:
        return export_folder(self.folder.path)

    def document(self, file: SaveFile[Content]) -> Document[Content]:
        with self._opening:
            return self._documents.setdefault(file.name, Document(self.folder, file))

    def names_in(self, subfolder: str) -> list[str]:
        """Those that are not on the disk yet are among them."""
        with self._opening:
            in_memory = [name for name in self._documents if name.startswith(f"{subfolder}/")]
        return sorted({*self.folder.names_in(subfolder), *in_memory})

    def read(self, file: SaveFile[Content]) -> Content | None:
        document = self.document(file)
        try:
            document.load()
        except OSError as error:
            words = _("{file} cannot be read: {cause}. What you do now is added to it once it can be.")
            self.folder.notices.append(words.filled(file=file.name, cause=error.strerror))
        return document.content

    def write(self, file: SaveFile[Content], ours: Content) -> None:
        """It is merged with what the file holds, and counts where the two differ."""
        document = self.document(file)
        document.change(lambda before: ours if before is None else file.merged(ours, before))
        self.saver.request([document])

    def update(self, change: Callable[[Progress], Progress]) -> None:
        self._progress.change(lambda progress: change(progress or _NO_PROGRESS))
        self.saver.request([self._progress])

    def change_settings(self, **changes: Any) -> None:
        self.write(SETTINGS_FILE, Choices(changes))

    def take_in(self, documents: Sequence[Document[Any]]) -> None:
        """Counts what these files prove, and has them saved. The progress goes first, so no win is left uncounted."""

        def counted(progress: Progress) -> Progress:
            saves = (each.content for each in documents if isinstance(each.content, SavedPuzzle))
            return replace(with_games(progress, saves, self.stamp), forgot_removed=False)

        if counted(self.progress) != self.progress:
            self.update(counted)
        self.saver.request([self._progress, *documents], is_urgent=False)

    def save_game(self, game: Game) -> None:
        if not game.mode.is_saved:
            return
        key = game.puzzle.key
        document, before = self._origins.get(game) or (self.document(game_file(key)), None)
        saved = document.content
        if before is None and saved:
            game.was_told |= saved.had_help
        if (game.moves, game.done) != ((before.moves, before.done) if before else ([], 0)):
            latest = max(each.changed_at for each in saved.attempts) if saved else ""
            game.changed_at = _stamp_after(latest, self.wall_clock())
        after = game.snapshot()
        self._origins[game] = document, after
        document.change(lambda saved: saved.replacing(before, after) if saved else SavedPuzzle((after,)))
        assert document.content
        is_listed_rightly = document.content.latest.is_unfinished == (key in self.progress.unfinished)
        if before and is_listed_rightly and (game.stars, game.tier) == (before.stars, before.tier):
            self.saver.request([document])
            return
        saves = [document.content]
        self._progress.change(lambda progress: with_games(progress or _NO_PROGRESS, saves, self.stamp).with_played(key))
        self.saver.request([self._progress, document])

    def save_win(self, game: Game) -> WinReport:
        before = self.progress
        self.save_game(game)
        return WinReport(before, self.progress, game.puzzle.key)

    def _to_play(self, document: Document[SavedPuzzle], attempt: Game) -> Game:
        game = attempt.snapshot()
        if name := self.progress.names.get(game.puzzle.key):
            game.puzzle = replace(game.puzzle, title=name.title, author=name.author)
        self._origins[game] = document, attempt
        return game

    def load_game(self, key: str) -> Game | None:
        document = self.document(game_file(key))
        saved = self.read(document.file)
        return self._to_play(document, saved.latest) if saved else None

    def fetch_game(self, key: str, use: Callable[[Game | None], object]) -> None:
        self.io_tasks.run(partial(self.load_game, key), use)

    def other_attempt(self, game: Game) -> Game | None:
        """Goes round a puzzle's unfinished attempts and its best win."""
        document, present = self._origins.get(game) or (None, None)
        if not (document and (saved := document.content)):
            return None
        best = saved.best_win
        ring = [each for each in saved.attempts if each is present or each is best or (each.done and not each.is_won)]
        following = ring[(ring.index(present) + 1) % len(ring)] if present in ring else next(iter(ring), present)
        return None if following in (None, present) else self._to_play(document, following)

    def report_fault(self, trace: str) -> None:
        """Tells the player of an error that nobody expected, and logs it. The same one is logged once."""

        def log() -> None:
            with suppress(OSError):
                self.folder.log(trace)

        if trace not in self._faults:
            self._faults[trace] = Thread(target=log)
            self._faults[trace].start()
        words = _("Something went wrong in the background. You can play on; the details are in {log}")
        self.folder.notices.append(words.filled(log=self.folder.path / LOG_FILE))

    def flush(self) -> bool:
        """Returns whether all is saved."""
        return self.saver.flush()

    def close(self) -> bool:
        """Returns whether all is saved."""
        is_saved = self.saver.close()
        for logging in list(self._faults.values()):
            logging.join()
        return is_saved
