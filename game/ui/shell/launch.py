"""Starts the game, and catches what nobody expected."""

import os
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from game.content.packs import level_of
from game.formats.opened import Opened
from game.rules.puzzle import PuzzleError
from game.settings import Settings
from game.storage.log import LOG_FILE, append_to_log
from game.storage.store import Store
from game.ui.locales import choose_language
from game.ui.routes import GameRoute, Home, Imported, PackLevel, PictureCheck, Resume
from game.ui.shell.app import App
from game.ui.shell.home import player_folder
from game.words import Words, _


def _last_words(words: Words) -> int:
    if sys.stderr:
        print(words, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Shakawake", str(words), message_type="error")
    return 1


def _logged(folder: Path, trace: str) -> Words:
    log = folder / LOG_FILE
    try:
        append_to_log(folder, trace)
    except OSError as error:
        words = _("Shakawake met an unexpected error and has to close. Its log {log} cannot be written: {cause}.")
        return words.filled(log=log, cause=error.strerror)
    return _(
        "Shakawake met an unexpected error and has to close. Your game is saved. The details are in {log}", log=log
    )


def _first_route(opened: Opened | None, settings: Settings) -> GameRoute | Home:
    if opened is None:
        return Resume() if settings.starts_on_board else Home()
    puzzle = opened.puzzle
    is_bare = opened.marks == puzzle.blank and not (puzzle.title or puzzle.author or opened.remark)
    return PackLevel(entry) if is_bare and (entry := level_of(puzzle)) else Imported(opened)


def _show_first_frame(app: App, opened: Opened | bytes | None, refusal: Words | None) -> None:
    if isinstance(opened, bytes):
        app.start(Home())
        app.go(PictureCheck(opened))
    else:
        app.start(_first_route(opened, app.store.settings))
    if refusal:
        app.tell(refusal)
    app.step([], 0)


def launch(opened: Opened | bytes | None, refusal: Words | None, language: str | None) -> int:
    """`opened` is a puzzle, or the bytes of a picture of one."""
    store = Store(player_folder())
    choose_language(language or store.settings.language)
    try:
        app = App(store)
    except pygame.error as error:
        raise PuzzleError(_("No window could be opened: {cause}.", cause=str(error))) from None
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise PuzzleError(
            _("No window could be opened: there is no screen. See --help for the commands that need none.")
        )
    signal.signal(signal.SIGTERM, lambda number, frame: app.quit())
    try:
        try:
            with store.saving_paused():  # The first save has much to import.
                _show_first_frame(app, opened, refusal)
            app.run()
        finally:
            is_saved = app.close()
    except Exception:
        return _last_words(_logged(store.folder.path, traceback.format_exc()))
    if is_saved:
        return 0
    return _last_words(_("Your latest progress could not be saved in {folder}.", folder=store.folder.path))
