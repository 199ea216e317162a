"""The log of errors that nobody expected."""

import platform
from datetime import datetime
from pathlib import Path

from game import __version__

LOG_FILE = "error.log"


def append_to_log(folder: Path, trace: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / LOG_FILE).open("a", encoding="utf-8", errors="replace") as file:
        file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, Shakawake {__version__}, {platform.platform()}\n{trace}\n")
