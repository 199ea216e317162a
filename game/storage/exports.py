"""Files that the player saves to share."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import Lock, get_native_id

from game.rules.puzzle import PuzzleError
from game.words import _

_NAMING = Lock()  # Two exports at once must not pick the same free name.
_SIGNS_WITH_A_MEANING = '/\\:*?"<>|'
_MOST_STEM_BYTES = 120
_WINDOWS_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def file_stem(title: str) -> str:
    """Returns a title as a file's name that is safe on every system, or nothing if nothing of it is left."""
    plain = "".join(sign if sign.isprintable() and sign not in _SIGNS_WITH_A_MEANING else " " for sign in title)
    stem = " ".join(plain.split()).encode()[:_MOST_STEM_BYTES].decode(errors="ignore")
    stem = stem.lstrip(" .-~").rstrip(" .")  # It would be hidden or read as an option, and Windows drops a last dot.
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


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


def free_path(wanted: Path) -> Path:
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in chain([wanted], numbered) if not os.path.lexists(path))


def export(folder: Path, name: str, data: bytes) -> Path:
    """The file gets `name`, with a number added if that is taken."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _NAMING:
            path = free_path(folder / name)
            write_whole(path, data)
    except OSError as error:
        raise PuzzleError(
            _("The file cannot be saved in {folder}: {cause}.", folder=folder, cause=error.strerror)
        ) from None
    return path
