"""The work that the window hands to a worker. Each function loads numpy or Pillow only when it runs there."""

from pathlib import Path

from game.formats.opened import Entry
from game.formats.reading import entries_in_files
from game.workshop.photos.entries import entries_in_image_or_text
from game.workshop.photos.reading import Corners, Viewing

READING_SECONDS = 60  # For one image.


def view(data: bytes, corners: Corners | None) -> Viewing:
    from game.workshop.photos.reader import viewing_of

    return viewing_of(data, corners)


def entries_of_files(paths: list[Path]) -> list[Entry]:
    return list(entries_in_files(paths, entries_in_image_or_text))
