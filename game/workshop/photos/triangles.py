"""Finds the triangles that a player has drawn in a Shakashaka, in any colours."""

import numpy as np

from game.rules.marks import TRIANGLES
from game.workshop.photos.lattice import CELL, cell_pixels
from game.workshop.photos.pyramid import Flags, Floats

SPOTS = np.arange(5.5, CELL - 5, 2) / CELL  # Where a cell is sampled along each axis, clear of its lines.
_X, _Y = np.meshgrid(SPOTS - SPOTS.mean(), SPOTS - SPOTS.mean())
# The half of a cell that each of `TRIANGLES` covers, clear of the diagonal. Opposite halves lie two places apart.
_HALVES = np.stack([_X - _Y, -_X - _Y, _Y - _X, _X + _Y]) > 0.18
_FAINTEST = 20  # In grey levels.
_LIKELY_DARK = 1.5  # Pieces are dark, unless more sides than this speak against it.


def _halves(samples: Floats) -> tuple[Flags, np.ndarray, Floats, Floats]:
    """For each cell: whether a diagonal parts two even tones, which half is the darkest, its tone and the other's."""
    low, middle, high = np.quantile(np.stack([samples[:, half] for half in _HALVES], 1), (0.1, 0.5, 0.9), axis=2)
    gaps = np.roll(low, 2, axis=1) - high
    cells, dark = np.arange(len(samples)), gaps.argmax(axis=1)
    dark_tones, light_tones = middle[cells, dark], middle[cells, (dark + 2) % 4]
    is_parted = gaps[cells, dark] > np.maximum(0.75 * (light_tones - dark_tones), _FAINTEST)
    return is_parted, dark, dark_tones, light_tones


def are_triangles(samples: Floats) -> Flags:
    """`samples` has each cell's tones at `SPOTS`."""
    return _halves(samples)[0]


def _breaks(board: Floats) -> Floats:
    """How much the tone changes across each cell's top, left, bottom and right. At the rim the change is endless."""
    cells = cell_pixels(board)
    strips = [np.median(np.rot90(cells, -turn, axes=(1, 2))[:, 5:8, 14:-14], axis=(1, 2)) for turn in range(4)]
    top, left, bottom, right = np.reshape(strips, (4, board.shape[0] // CELL, -1))
    down = np.pad(np.abs(top[1:] - bottom[:-1]), ((1, 1), (0, 0)), constant_values=np.inf)
    across = np.pad(np.abs(left[:, 1:] - right[:, :-1]), ((0, 0), (1, 1)), constant_values=np.inf)
    return np.stack([down[:-1], across[:, :-1], down[1:], across[:, 1:]], axis=-1).reshape(-1, 4)


def lift_triangles(board: Floats) -> tuple[dict[int, str], Floats]:
    """Returns each triangle by its cell, and the straightened board with paper in their place.

    A triangle's white half runs on into its neighbours and its black half often does not, which tells the two apart.
    """
    pixels = (SPOTS * CELL).astype(int)
    is_parted, dark, dark_tones, light_tones = _halves(cell_pixels(board)[:, pixels[:, None], pixels])
    cells = np.flatnonzero(is_parted)
    if not len(cells):
        return {}, board
    breaks = np.minimum(_breaks(board)[cells] / (light_tones - dark_tones)[cells, None], 1)
    is_on_dark_half = (dark[cells, None] - np.arange(4)) % 4 < 2
    are_dark = breaks[is_on_dark_half].sum() + _LIKELY_DARK > breaks[~is_on_dark_half].sum()
    pieces, papers = (dark, light_tones) if are_dark else ((dark + 2) % 4, dark_tones)
    bare = board.copy()
    for cell in cells:
        row, col = divmod(cell, board.shape[1] // CELL)
        bare[row * CELL : (row + 1) * CELL, col * CELL : (col + 1) * CELL] = papers[cell]
    return {int(cell): TRIANGLES[pieces[cell]] for cell in cells}, bare
