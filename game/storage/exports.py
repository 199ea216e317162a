"""Files that the player saves to share."""

import os
from itertools import count
from pathlib import Path

from game.rules.puzzle import PuzzleError


def export_folder(player_folder: Path) -> Path:
    downloads = Path(os.path.expanduser("~/Downloads"))
    return downloads if "SHAKAWAKE_HOME" not in os.environ and downloads.is_dir() else player_folder / "exports"


def export(folder: Path, name: str, data: bytes) -> Path:
    """Write under `name`, with a number added if that is taken."""
    wanted = folder / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise PuzzleError(f"The file cannot be saved in {folder}: {error.strerror}.") from None
    return path
