"""Files that the player saves to share."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock, get_native_id

from game.rules.puzzle import PuzzleError
from game.words import _

_NAMING = Lock()  # Two exports at once must not pick the same free name.


def export_folder(player_folder: Path) -> Path:
    downloads = Path(os.path.expanduser("~/Downloads"))
    return downloads if "SHAKAWAKE_HOME" not in os.environ and downloads.is_dir() else player_folder / "exports"


def write_whole(path: Path, data: bytes) -> None:
    """If it fails, what was under that name stays, and nothing half written is left."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".shakawake-{get_native_id()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def export(folder: Path, name: str, data: bytes) -> Path:
    """Write under `name`, with a number added if that is taken."""
    wanted = folder / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
        with _NAMING:
            path = next(path for path in paths if not os.path.lexists(path))
            write_whole(path, data)
    except OSError as error:
        raise PuzzleError(
            _("The file cannot be saved in {folder}: {cause}.", folder=folder, cause=error.strerror)
        ) from None
    return path
