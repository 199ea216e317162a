"""Lists every stored puzzle with its result, and changes nothing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.content.packs import PACKS, levels_in
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.progression.progress import Progress
from game.storage.folder import Folder
from game.storage.game_file import GAMES_FOLDER, game_file
from game.storage.progress_file import PROGRESS_FILE
from game.words import Words


class StoredPuzzle(NamedTuple):
    game: Game
    stars: int | None
    best_seconds: float | None


def _modified(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def stored_puzzles(path: Path, tell: Callable[[Words], object]) -> Iterator[StoredPuzzle]:
    """The one that was saved last comes last. `tell` hears of each file that cannot be read."""
    folder = Folder(path)
    progress = folder.peek(PROGRESS_FILE, tell) or Progress()
    without_a_file = set(progress.stars)

    def stored(game: Game) -> StoredPuzzle:
        return StoredPuzzle(game, progress.stars.get(game.puzzle.key), progress.best_seconds.get(game.puzzle.key))

    for name in sorted(folder.names_in(GAMES_FOLDER), key=lambda name: _modified(path / name)):
        if save := folder.peek(game_file(PurePosixPath(name).stem), tell):
            for win in save.wins:
                progress.note_best(win.result)
            without_a_file.discard(save.game.puzzle.key)
            yield stored(save.game)
    if without_a_file:  # A level's result can still be shown once its own file is lost.
        entries = (entry for pack in PACKS for entry in levels_in(pack) if entry.key in without_a_file)
        yield from (stored(Game(entry.puzzle, mode_of_entry(entry))) for entry in entries)
