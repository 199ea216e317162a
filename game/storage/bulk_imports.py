"""Adds many puzzles to My puzzles at once.

Saving thousands of games takes a while, so the list waits in one file until then. A killed game goes on from it.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.formats.opened import Opened
from game.formats.record import Record, read_marks, read_record, write_record
from game.play.game import Game
from game.rules.marks import as_rows
from game.rules.puzzle import PuzzleError
from game.storage.collection import describe
from game.storage.folder import Folder
from game.storage.game_file import game_file
from game.storage.imports import game_for
from game.storage.store import Store

_WAITING_FOLDER = "arriving"


class WaitingList(NamedTuple):
    name: str  # Its file's.
    games: Sequence[Game]


def _entry_of(game: Game) -> tuple[Record, str]:
    return write_record(game.puzzle), "/".join(as_rows(game.marks, game.puzzle.cols))


def write_waiting_list(folder: Folder, games: Sequence[Game]) -> WaitingList:
    """It waits for the disk."""
    name = f"{_WAITING_FOLDER}/{os.urandom(6).hex()}.json"
    with suppress(OSError):  # Saving the games themselves is tried again, and tells the player what is wrong.
        folder.write_bytes(name, json.dumps(list(map(_entry_of, games))).encode())
    return WaitingList(name, games)


def _read_waiting_lists(folder: Folder) -> list[WaitingList]:
    found = []
    for path in sorted(folder.path.glob(f"{_WAITING_FOLDER}/*.json")):
        with suppress(OSError, ValueError, TypeError, PuzzleError):  # It is only a copy of what the player pasted.
            puzzles = ((read_record(record), marks) for record, marks in json.loads(path.read_bytes()))
            games = [game_for(Opened(puzzle, read_marks(puzzle, marks)), None) for puzzle, marks in puzzles]
            found.append(WaitingList(f"{_WAITING_FOLDER}/{path.name}", games))
    return found


def _remove_once_saved(store: Store, waiting: WaitingList) -> None:
    if store.unsaved_names().isdisjoint(game_file(game.puzzle.key).name for game in waiting.games):
        (store.folder.path / waiting.name).unlink(missing_ok=True)


def add_games(store: Store, waiting: WaitingList, now: str) -> int:
    """A puzzle that is stored already keeps its moves. Returns how many are new to the list."""
    new = [game.puzzle.key for game in waiting.games if game.puzzle.key not in store.progress.my_puzzles]
    store.update(lambda progress: progress.list_puzzles(new, now))
    for game in waiting.games:
        store.add_game(game)
    describe(store, [game.puzzle for game in waiting.games])
    store.after_bulk_work(waiting.name, partial(_remove_once_saved, store, waiting))
    return len(new)


def resume_imports(store: Store, now: str) -> None:
    """Goes on, in the background, with the lists that a killed game left."""

    def add_all(lists: list[WaitingList]) -> None:
        for waiting in lists:
            add_games(store, waiting, now)

    store.io_tasks.run(partial(_read_waiting_lists, store.folder), add_all)
