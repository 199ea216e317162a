"""Reads a picture for the window, which also needs small copies of it to show."""

import numpy as np
from PIL import Image

from game.workshop.photos.decoding import decode
from game.workshop.photos.lattice import Lattice
from game.workshop.photos.reader import read_picture
from game.workshop.photos.reading import PREVIEW_MARGIN, Corners, Pixels, Reading, Viewing

_WHOLE_SIDE = 1600
_BOARD_SIDE = 1100


def _pixels(image: Image.Image) -> Pixels:
    return Pixels(image.size, image.tobytes())


def _straightened(picture: Image.Image, reading: Reading) -> Image.Image:
    """The margin shows whether the board goes on beyond what was read."""
    crossings = np.pad(np.array(reading.crossings), ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    shrink = max(int(Lattice(crossings * picture.size).pitch * max(crossings.shape) / _BOARD_SIDE), 1)
    small = picture.reduce(shrink)
    cell = _BOARD_SIDE // max(crossings.shape)
    board = Lattice(crossings * picture.size / shrink).cut_from(small, cell, beyond="grey")
    spare = round(cell * (1 - PREVIEW_MARGIN))
    return board.crop((spare, spare, board.width - spare, board.height - spare))


def viewing_of(data: bytes, corners: Corners | None) -> Viewing:
    picture = decode(data, "RGB")
    readings = read_picture(picture.convert("L"), corners)
    boards = [_pixels(_straightened(picture, reading)) for reading in readings]
    picture.thumbnail((_WHOLE_SIDE, _WHOLE_SIDE))
    return Viewing(_pixels(picture), readings, boards)
