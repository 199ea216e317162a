"""Tells from a file's name what it holds."""

import re
from typing import Any

from game.storage.collection import COLLECTION_FILE
from game.storage.drafts import DRAFTS_FOLDER, draft_file
from game.storage.folder import Folder
from game.storage.game_file import GAMES_FOLDER, game_file
from game.storage.progress_file import PROGRESS_FILE
from game.storage.save_file import SaveFile
from game.storage.settings_file import SETTINGS_FILE

_SINGLE_FILES: tuple[SaveFile[Any], ...] = (PROGRESS_FILE, SETTINGS_FILE, COLLECTION_FILE)
_IN_A_SUBFOLDER = re.compile(rf"({GAMES_FOLDER}|{DRAFTS_FOLDER})/([A-Za-z0-9][-\w ()]{{0,80}})\.toml", re.ASCII)


def file_named(name: str) -> SaveFile[Any] | None:
    if match := _IN_A_SUBFOLDER.fullmatch(name):
        return game_file(match[2]) if match[1] == GAMES_FOLDER else draft_file(match[2])
    return next((file for file in _SINGLE_FILES if file.name == name), None)


def files_in(folder: Folder) -> list[SaveFile[Any]]:
    """The single files are listed whether or not they are there."""
    names = [*folder.names_in(GAMES_FOLDER), *folder.names_in(DRAFTS_FOLDER)]
    return [*_SINGLE_FILES, *filter(None, map(file_named, names))]
