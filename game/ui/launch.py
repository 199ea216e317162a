"""Starts the game, and catches what nobody expected."""

import os
import platform
import signal
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.formats.building import Opened
from game.rules.puzzle import PuzzleError
from game.storage.store import Store
from game.ui.app import App

LOG_FILE = "error.log"


def player_folder() -> Path:
    if home := os.environ.get("SHAKAWAKE_HOME"):
        return Path(home).absolute()
    try:
        return Path(pygame.system.get_pref_path("", "shakawake"))
    except pygame.error:
        return Path(os.path.expanduser("~/.shakawake"))


def _report(folder: Path, trace: str) -> None:
    log = folder / LOG_FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, Shakawake {__version__}, {platform.platform()}\n{trace}\n")
        message = f"Shakawake met an unexpected error and has to close. Your game is saved. The details are in {log}"
    except OSError as error:
        message = (
            f"Shakawake met an unexpected error and has to close. Its log {log} cannot be written: {error.strerror}."
        )
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Shakawake", message, message_type="error")


def launch(opened: Opened | None, message: str) -> int:
    store = Store(player_folder())
    try:
        app = App(store)
    except pygame.error as error:
        raise PuzzleError(f"No window could be opened: {error}.") from None
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise PuzzleError("No window could be opened: there is no screen. See --help for the commands that need none.")
    signal.signal(signal.SIGTERM, lambda *_: app.quit())
    try:
        try:
            if opened:
                app.games.open_imported(opened)
            else:
                app.games.resume()
            if message:
                app.tell(message)
            app.run()
        finally:
            app.close()
    except Exception:
        _report(store.folder.path, traceback.format_exc())
        return 1
    return 0
