"""Goes through every saved game, and changes nothing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.packs import CLASSIC, PACKS, level_of, levels_in
from game.play.game import Game, Mode
from game.progression.progress import Progress
from game.storage.fields import DamagedError
from game.storage.folder import Content, FileType, NewerError
from game.storage.progress_file import PROGRESS_FILE, PROGRESS_TYPE
from game.storage.saves import Save, game_file, save_type
from game.words import Words, _


class StoredPuzzle(NamedTuple):
    game: Game
    stars: int | None
    best_seconds: float | None


def _peek(path: Path, file_type: FileType[Content], tell: Callable[[Words], object]) -> Content | None:
    try:
        return file_type.parse(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        tell(_("{file} cannot be read: {cause}.", file=path.name, cause=error.strerror))
    except NewerError:
        tell(_("{file} comes from a newer Shakawake.", file=path.name))
    except DamagedError as error:
        tell(_("{file} is damaged. {cause}", file=path.name, cause=error.cause))
    return None


def _age(path: Path) -> tuple[float, str]:
    with suppress(OSError):
        return path.stat().st_mtime, path.name
    return 0, path.name


def saved_games(folder: Path, tell: Callable[[Words], object] = lambda words: None) -> Iterator[Save]:
    """The one that was saved last comes last."""
    for path in sorted(folder.glob(game_file("*")), key=_age):
        if save := _peek(path, save_type(path.stem), tell):
            yield save


def progress_from(saves: Iterable[Save]) -> Progress:
    """Each game's own file holds its results, so most of a lost progress file can be had back."""
    progress = Progress()
    unfinished = []
    for game, wins in saves:
        entry = level_of(game.puzzle) if game.mode is Mode.LEVEL else None
        progress.note_opened(game.puzzle.key, game.puzzle.kind, game.mode, "", bool(entry and entry.pack == CLASSIC))
        unfinished += [game.puzzle.key] * game.is_unfinished
        for win in wins:
            progress.note_result(win)
    progress.unfinished = unfinished
    return progress


def stored_puzzles(folder: Path, tell: Callable[[Words], object]) -> Iterator[StoredPuzzle]:
    """`tell` hears of each file that cannot be read."""
    progress = _peek(folder / PROGRESS_FILE, PROGRESS_TYPE, tell) or Progress()
    without_a_file = set(progress.stars)

    def stored(game: Game) -> StoredPuzzle:
        return StoredPuzzle(game, progress.stars.get(game.puzzle.key), progress.best_seconds.get(game.puzzle.key))

    for game, wins in saved_games(folder, tell):
        for win in wins:
            progress.note_best(win)
        without_a_file.discard(game.puzzle.key)
        yield stored(game)
    # A level's result can still be shown once its own file is lost.
    for pack in PACKS if without_a_file else ():
        yield from (stored(Game(entry.puzzle, Mode.LEVEL)) for entry in levels_in(pack) if entry.key in without_a_file)
