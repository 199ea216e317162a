"""Puzzles in and out of the window: the clipboard, and dropped files and text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.formats.building import Opened
from game.formats.reading import only, read_file, read_puzzles
from game.rules.puzzle import PuzzleError

if TYPE_CHECKING:
    from game.ui.app import App


def _open(app: App, read: Callable[[], Iterator[Opened]]) -> None:
    try:
        opened = only(read())
    except PuzzleError as error:
        app.sound("error")
        app.tell(str(error))
    else:
        app.games.open_imported(opened)


def open_text(app: App, text: str) -> None:
    _open(app, lambda: read_puzzles(text))


def open_file(app: App, name: str) -> None:
    _open(app, lambda: read_file(Path(name)))


def paste(app: App) -> None:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        app.tell("The clipboard holds no text that can be read.")
    else:
        open_text(app, text)


def copy(app: App, text: str, name: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        app.tell(f"The {name} could not be copied: {error}.")
    else:
        app.tell(f"The {name} is copied.")
