"""Goes through the player's folder, however its files came there."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from game.content.packs import PACKS, levels_in
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.progression.progress import Progress
from game.storage.attempts import SavedPuzzle
from game.storage.folder import Folder
from game.storage.game_file import GAMES_FOLDER, game_file
from game.storage.night_file import NIGHT_FILE
from game.storage.progress_file import PROGRESS_FILE
from game.storage.save_file import SaveFile
from game.storage.settings_file import SETTINGS_FILE
from game.storage.store import Store
from game.storage.workshop_files import COLLECTION_FILE, DRAFTS_FOLDER, draft_file
from game.words import Words

_SINGLE_FILES: dict[str, SaveFile[Any]] = {
    "progress": PROGRESS_FILE,
    "settings": SETTINGS_FILE,
    "collection": COLLECTION_FILE,
    "night": NIGHT_FILE,
}
# A file manager adds " (1)" or " copy" to the name of a second file.
_NAME = re.compile(
    rf"(?:^|/)(?:(?P<folder>{GAMES_FOLDER}|{DRAFTS_FOLDER})/)?(?P<stem>[A-Za-z0-9]{{1,80}})(?:[- .][^/]*)?\.toml$"
)


def file_named(name: str) -> SaveFile[Any] | None:
    """Tells from the end of a path which of the player's files it is a copy of."""
    match = _NAME.search(name)
    if match and match["folder"]:
        return game_file(match["stem"]) if match["folder"] == GAMES_FOLDER else draft_file(match["stem"])
    return _SINGLE_FILES.get(match["stem"]) if match else None


def files_in(folder: Folder) -> Iterator[tuple[str, SaveFile[Any]]]:
    """Yields each name with the file that it is a copy of. The single files come whether or not they are there."""
    singles = (file.name for file in _SINGLE_FILES.values())
    for name in (*singles, *folder.names_in(GAMES_FOLDER), *folder.names_in(DRAFTS_FOLDER)):
        if file := file_named(name):
            yield name, file


def scan(store: Store) -> None:
    """Counts the games that the progress has not heard of, and mends every file's backup. It waits for the disk."""
    folder = store.folder
    counted = {game_file(key).name for key in store.progress.counted - {store.progress.current}}
    documents = []
    for name, file in files_in(folder):
        is_counted = name in counted or not name.startswith(GAMES_FOLDER)
        if not (is_counted and folder.is_as_written(name)):
            document = store.document(file)
            with suppress(OSError):  # It is tried again at the next start.
                document.load()
                if name != file.name and (
                    stray := folder.peek(file._replace(name=name), folder.notices.append).content
                ):
                    document.add(stray)
                documents.append(document)
    store.take_in(documents)


class StoredPuzzle(NamedTuple):
    game: Game  # The attempt that would open.
    stars: int | None
    best_seconds: float | None


def stored_puzzles(folder: Folder, tell: Callable[[Words], object]) -> list[StoredPuzzle]:
    """It changes nothing. The one that was played last comes last. `tell` hears of each file that cannot be read."""
    progress = folder.peek(PROGRESS_FILE, tell).content or Progress()
    saves: dict[str, SavedPuzzle] = {}
    for name, file in files_in(folder):
        if name.startswith(GAMES_FOLDER) and (save := folder.peek(file._replace(name=name), tell).content):
            key = save.latest.puzzle.key
            saves[key] = saves[key].merged(save) if key in saves else save
    wins = progress.wins | (win for save in saves.values() for win in save.wins)
    games = [save.latest for save in saves.values()]
    if without_a_file := wins.stars.keys() - saves:  # A level's result can still be shown once its own file is lost.
        entries = (entry for pack in PACKS for entry in levels_in(pack) if entry.key in without_a_file)
        games += (Game(entry.puzzle, mode_of_entry(entry)) for entry in entries)
    games.sort(key=lambda game: (game.changed_at, game.puzzle.key))
    return [
        StoredPuzzle(game, wins.stars.get(game.puzzle.key), wins.best_seconds.get(game.puzzle.key)) for game in games
    ]
