"""Where a board's crossings lie in an image, and the smooth map that is fitted to its lines.

The fit is robust least squares: ridge regression, with Cauchy weights so that a stray line counts for little.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from game.workshop.photos.pyramid import Floats, Pyramid

FEWEST_CELLS = 4  # Along one side of a board.
MOST_CELLS = 50
CELL = 40  # The side of a cell in a straightened board, in pixels.

# The map is a polynomial in column and row, which follows both perspective and a bent page.
_POWERS = np.array([(across, degree - across) for degree in range(5) for across in range(degree + 1)])
# How large the terms of each degree are expected to be, in cells. This keeps a map from few lines nearly straight.
_EXPECTED = np.array([1, 0.3, 2e-2, 6e-4, 8e-6])[_POWERS.sum(axis=1)]
_LINE_ERROR = 0.04  # In cells.


@dataclass(frozen=True, eq=False)
class Lattice:
    crossings: Floats  # For each row and column of lines, x and y.

    @property
    def rows(self) -> int:
        return int(self.crossings.shape[0]) - 1

    @property
    def cols(self) -> int:
        return int(self.crossings.shape[1]) - 1

    @cached_property
    def corners(self) -> Floats:
        """Clockwise from the top left."""
        return self.crossings[[0, 0, -1, -1], [0, -1, -1, 0]]

    @cached_property
    def area(self) -> float:
        first, second, third, fourth = self.corners
        return float(abs(np.linalg.det([third - first, fourth - second])) / 2)

    @cached_property
    def pitch(self) -> float:
        return float(np.sqrt(self.area / (self.rows * self.cols)))

    @property
    def unevenness(self) -> float:
        """The most by which a cell's side differs from the next one's, as a share of a cell."""
        changes = (np.linalg.norm(np.diff(self.crossings, 2, axis=axis), axis=-1).max() for axis in (0, 1))
        return float(max(changes)) / self.pitch

    def contains(self, place: Floats) -> bool:
        """A place on the frame counts as inside."""
        x, y = place.tolist()
        slack = 0.2 * self.pitch
        corners = self.corners.tolist()
        sides = zip(corners, corners[1:] + corners[:1])
        return all(
            (y2 - y1) * (x - x1) - (x2 - x1) * (y - y1) <= slack * math.hypot(x2 - x1, y2 - y1)
            for (x1, y1), (x2, y2) in sides
        )

    def turned(self, quarters: int) -> "Lattice":
        return Lattice(np.rot90(self.crossings, quarters))

    def cut_from(self, image: Image.Image, cell: int, beyond: str) -> Image.Image:
        """The board seen from above, with `cell` pixels to a cell. `beyond` is the colour outside the image."""
        at = self.crossings
        quads = np.concatenate([at[:-1, :-1], at[1:, :-1], at[1:, 1:], at[:-1, 1:]], axis=2).tolist()
        mesh = [
            ((col * cell, row * cell, (col + 1) * cell, (row + 1) * cell), quads[row][col])
            for row in range(self.rows)
            for col in range(self.cols)
        ]
        size = self.cols * cell, self.rows * cell
        return image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, fillcolor=beyond)

    def straightened(self, pyramid: Pyramid) -> Image.Image:
        level = pyramid.level_for(self.pitch, CELL * 0.7)
        image = pyramid.images[level]
        return Lattice(np.clip(self.crossings / 2**level, 0, image.size)).cut_from(image, CELL, "black")


def cell_pixels(board: Floats) -> Floats:
    """The pixels of each cell of a straightened board, in reading order."""
    return board.reshape(-1, CELL, board.shape[1] // CELL, CELL).swapaxes(1, 2).reshape(-1, CELL, CELL)


def _terms(spots: Floats) -> Floats:
    powers = np.ones((*spots.shape, 5))
    for degree in range(1, 5):
        powers[..., degree] = powers[..., degree - 1] * spots
    terms: Floats = powers[..., 0, _POWERS[:, 0]] * powers[..., 1, _POWERS[:, 1]] * _EXPECTED
    return terms


class GridMap:
    """Takes spots, which are (column, row) counted from one crossing, to places in the image."""

    def __init__(self, crossing: Floats, steps: Floats) -> None:
        self._crossing = crossing
        self._steps = steps
        self.pitch = float(np.sqrt(abs(np.linalg.det(steps))))
        self._weights: Floats = np.zeros((len(_POWERS), 2))
        self._equations: Floats = np.zeros((0, self._weights.size))
        self._targets: Floats = np.zeros(0)

    def places(self, spots: Floats) -> Floats:
        places: Floats = self._crossing + spots @ self._steps + _terms(spots) @ self._weights * self.pitch
        return places

    def lattice(self, cols: range, rows: range) -> Lattice:
        spots = np.stack(np.meshgrid(np.arange(cols.start, cols.stop + 1), np.arange(rows.start, rows.stop + 1)), -1)
        return Lattice(self.places(spots.astype(float)))

    def clear_fit(self) -> None:
        """Drops the observations. The map stays as it is until the next fit."""
        self._equations = self._equations[:0]
        self._targets = self._targets[:0]

    def fit(self, spots: Floats, places: Floats, normals: Floats) -> None:
        """Adds observations and fits anew. A line was seen at each place, so only the error along its normal counts."""
        equations = (_terms(spots)[:, :, None] * normals[:, None, :]).reshape(len(spots), self._weights.size)
        targets = ((places - self._crossing - spots @ self._steps) * normals).sum(axis=1) / self.pitch
        self._equations = np.concatenate([self._equations, equations])
        self._targets = np.concatenate([self._targets, targets])
        trust = np.ones(len(self._targets))
        for _round in range(2):
            trusted = self._equations.T * trust
            stiffness = _LINE_ERROR**2 * np.eye(self._weights.size)
            weights = np.linalg.solve(trusted @ self._equations + stiffness, trusted @ self._targets)
            trust = 1 / (1 + ((self._equations @ weights - self._targets) / _LINE_ERROR) ** 2)
        self._weights = weights.reshape(-1, 2)
