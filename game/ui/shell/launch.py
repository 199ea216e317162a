"""Starts the game, and catches what nobody expected."""

import os
import signal
import sys
import traceback
from contextlib import suppress

import pygame

from game.formats.opened import Opened
from game.rules.puzzle import PuzzleError
from game.storage import handover
from game.storage.folder import LOG_FILE, Folder
from game.storage.store import Store
from game.ui.locales import choose_language
from game.ui.shell.app import App
from game.ui.shell.home import player_folder
from game.words import Words, _

_HANDOVER_SECONDS = 20


def _last_words(words: Words) -> int:
    if sys.stderr:
        print(words, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Shakawake", str(words), message_type="error")
    return 1


def _logged(folder: Folder, trace: str) -> Words:
    log = folder.path / LOG_FILE
    try:
        folder.log(trace)
    except OSError as error:
        words = _("Shakawake met an unexpected error and has to close. Its log {log} cannot be written: {cause}.")
        return words.filled(log=log, cause=error.strerror)
    return _(
        "Shakawake met an unexpected error and has to close. Your game is saved. The details are in {log}", log=log
    )


def launch(opened: Opened | bytes | None, refusal: Words | None, language: str | None) -> int:
    """`opened` is a puzzle, or the bytes of a picture of one."""
    folder = Folder(player_folder())
    lock = handover.writers_lock(folder)
    if not handover.becomes_writer(lock, folder, handover.PUZZLE, handover.puzzle_bytes(opened), _HANDOVER_SECONDS):
        return _last_words(refusal) if refusal else 0
    store = Store(folder.path)
    choose_language(language or store.settings.language)
    try:
        app = App(store)
    except pygame.error as error:
        raise PuzzleError(_("No window could be opened: {cause}.", cause=str(error))) from None
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise PuzzleError(
            _("No window could be opened: there is no screen. See --help for the commands that need none.")
        )
    signal.signal(signal.SIGTERM, lambda number, frame: app.context.quit())
    try:
        try:
            with store.saver.saving:  # The first save has much to import.
                app.open(opened)
                if refusal:
                    app.context.tell(refusal)
                app.step([], 0)
            app.run()
        finally:
            is_saved = app.close()
            lock.release()
    except Exception:
        return _last_words(_logged(store.folder, traceback.format_exc()))
    if is_saved:
        return 0
    return _last_words(_("Your latest progress could not be saved in {folder}.", folder=store.folder.path))
