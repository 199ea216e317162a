"""Finds a board that is only part of a grid, as in a spreadsheet or on squared paper, by its thick frame."""

import numpy as np

from game.workshop.photos.board_search import FEWEST_CELLS
from game.workshop.photos.borders import Borders, by_direction
from game.workshop.photos.lattice import Lattice

_WHOLE = 0.5  # The share of a frame that must show as thick. Beside a black cell, it may not.


def framed_part(lattice: Lattice, borders: Borders) -> Lattice | None:
    """The part has every thick side in it, and is both narrower and lower than the grid."""
    rows, cols = lattice.rows, lattice.cols
    upright, level = by_direction(borders.evidence > 0, rows, cols)
    along_upright = np.flatnonzero(upright.any(axis=1))
    along_level = np.flatnonzero(level.any(axis=0))
    if not (len(along_upright) and len(along_level)):
        return None
    top, bottom = along_upright[0], along_upright[-1] + 1
    left, right = along_level[0], along_level[-1] + 1
    if not (FEWEST_CELLS <= bottom - top < rows and FEWEST_CELLS <= right - left < cols):
        return None
    frame = [upright[top:bottom, col - 1] for col in (left, right) if 0 < col < cols]
    frame += [level[row - 1, left:right] for row in (top, bottom) if 0 < row < rows]
    if min(side.mean() for side in frame) < _WHOLE:
        return None
    return Lattice(lattice.crossings[top : bottom + 1, left : right + 1])
