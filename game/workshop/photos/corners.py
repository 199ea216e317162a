"""Finds a board between four corners that the player has set, which need only be about right."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.rules.puzzle import PuzzleError
from game.words import _
from game.workshop.photos.board_search import fitted
from game.workshop.photos.lattice import FEWEST_CELLS, MOST_CELLS, Lattice
from game.workshop.photos.pyramid import Floats, Pyramid

_SAMPLES = 800
_SPARE = 0.1  # How far beyond the corners to look, as a share of the board.
_UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_MOST_OBLONG = 1.6  # A cell's longer side, over its shorter.
_NO_BOARD = _("Those corners enclose no board.")


class _Ruling(NamedTuple):
    cells: int
    merit: float
    lines: Floats


def _in_perspective(corners: Floats, across: Floats, down: Floats) -> Floats:
    """The places of a grid of spots in the unit square, when that is stretched to the corners."""
    equations = []
    for (u, v), (x, y) in zip(_UNIT_SQUARE, corners):
        equations += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
    matrix = np.append(np.linalg.solve(equations, corners.ravel()), 1).reshape(3, 3)
    spread = np.stack([*np.meshgrid(across, down), np.ones((len(down), len(across)))], axis=-1) @ matrix.T
    places: Floats = spread[..., :2] / spread[..., 2:]
    return places


def _rulings(positions: Floats, outline: Floats) -> Iterator[_Ruling]:
    """For each count of cells, the evenly spaced lines that lie best on an outline's peaks, with none between them."""
    slack = np.linspace(-0.4, 0.4, 17)
    for count in range(FEWEST_CELLS, MOST_CELLS + 1):
        first, last = (ends.ravel() for ends in np.meshgrid(slack / count, 1 + slack / count))
        lines = np.linspace(first, last, count + 1, axis=1)
        reach = max(round(0.07 * _SAMPLES / count), 1)
        smooth = np.convolve(outline, np.hanning(2 * reach + 3) / (reach + 1), "same")
        on_lines = np.interp(lines, positions, smooth)
        between = np.interp((lines[:, 1:] + lines[:, :-1]) / 2, positions, smooth)
        merits = (np.quantile(on_lines, 0.25, axis=1) - between.mean(axis=1)) * np.sqrt(count)
        yield _Ruling(count, float(merits.max()), lines[merits.argmax()])


def lattice_between(pyramid: Pyramid, corners: Floats) -> Lattice:
    """The corners go clockwise from the top left."""
    sides = np.roll(corners, -1, axis=0) - corners
    turns = np.linalg.det(np.stack([sides, np.roll(sides, -1, axis=0)], axis=1))
    if turns.min() < (4 * FEWEST_CELLS) ** 2:
        raise PuzzleError(_NO_BOARD)
    positions = np.linspace(-_SPARE, 1 + _SPARE, _SAMPLES)
    places = _in_perspective(corners, positions, positions)
    level = pyramid.level_for(float(np.sqrt(turns.max())), _SAMPLES / 2)
    tones = pyramid.sample(level, places[..., 0], places[..., 1])
    inside = (positions > 0) & (positions < 1)
    outlines = [np.sqrt(np.abs(np.gradient(each[inside], axis=1))).mean(axis=0) for each in (tones, tones.T)]
    top, right, bottom, left = np.linalg.norm(sides, axis=1)
    pairs = [
        (across, down)
        for across, down in product(*(_rulings(positions, outline) for outline in outlines))
        if 1 / _MOST_OBLONG < (top + bottom) / across.cells / ((left + right) / down.cells) < _MOST_OBLONG
    ]
    if not pairs:
        raise PuzzleError(_NO_BOARD)
    across, down = max(pairs, key=lambda pair: pair[0].merit + pair[1].merit)
    return fitted(pyramid, Lattice(_in_perspective(corners, across.lines, down.lines)))
