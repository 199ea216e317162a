"""Files that the player saves to share."""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import Lock, get_native_id

from game.rules.puzzle import PuzzleError
from game.words import _

_NAMING = Lock()  # Two exports at once must not pick the same free name.


def export_folder(player_folder: Path) -> Path:
    """This is the system's folder for downloads, unless there is none or the game is kept to a folder of its own."""
    from platformdirs import user_downloads_path  # The launch does not need it.

    downloads = user_downloads_path()
    if "SHAKAWAKE_HOME" in os.environ or not downloads.is_dir():
        return player_folder / "exports"
    return downloads


def write_whole(path: Path, data: bytes) -> None:
    """If it fails, what was under that name stays, and nothing half written is left."""
    path = Path(os.path.realpath(path))
    unfinished = path.with_name(f".shakawake-{get_native_id()}.tmp")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _free_path(wanted: Path) -> Path:
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in chain([wanted], numbered) if not os.path.lexists(path))


def export(folder: Path, name: str, data: bytes) -> Path:
    """The file gets `name`, with a number added if that is taken."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _NAMING:
            path = _free_path(folder / name)
            write_whole(path, data)
    except OSError as error:
        raise PuzzleError(
            _("The file cannot be saved in {folder}: {cause}.", folder=folder, cause=error.strerror)
        ) from None
    return path
