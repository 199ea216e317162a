"""Looks for a line along the sides of cells, where a map expects one."""

from dataclasses import dataclass

import numpy as np

from game.workshop.photos.lattice import GridMap
from game.workshop.photos.pyramid import Flags, Floats, Pyramid

RIGHT, DOWN = np.eye(2)
_ALONG = np.linspace(-0.5, 0.5, 12)
_ACROSS = np.linspace(-0.3, 0.3, 16)
_BETWEEN = (_ACROSS[1:] + _ACROSS[:-1]) / 2
_NEAR = np.abs(_BETWEEN) < 0.18
# A product with the slopes is the depth of a dark line. A hairline may lie a sample aside, where pixels put it.
_RIDGES = np.stack([np.sign((_BETWEEN - middle).round(6)) * _NEAR / 2 for middle in _BETWEEN[6:9]], axis=1)
_FAINTEST = 0.6  # In grey levels from one sample to the next.


@dataclass(frozen=True)
class Sides:
    """Each array has an entry for each side."""

    spots: Floats  # The middle of the side.
    places: Floats  # Where its line was found.
    normals: Floats
    shifts: Floats  # How far that is from where it was expected, in cells.
    strengths: Floats  # The steepest slope that both halves of the side have.
    overall: Floats  # The steepest slope of the side as a whole, which one dash is enough for.
    clutter: Floats  # The slopes that do not run along the side.
    ridges: Floats  # How much darker both halves are right on the expected line than beside it; below 0, lighter.
    drawn: Flags
    tones: Floats  # Of the cells on either hand.

    def add_to_fit(self, grid_map: GridMap) -> None:
        grid_map.fit(self.spots[self.drawn], self.places[self.drawn], self.normals[self.drawn])


def sides_of(cols: range, rows: range) -> tuple[Floats, Floats]:
    """The middles and the directions of all sides in a block of cells: first the level ones, then the upright."""
    level = [(col + 0.5, row) for row in range(rows.start, rows.stop + 1) for col in cols]
    upright = [(col, row + 0.5) for row in rows for col in range(cols.start, cols.stop + 1)]
    return np.array(level + upright), np.array([RIGHT] * len(level) + [DOWN] * len(upright))


def _common(one: Floats, other: Floats) -> Floats:
    """The smaller of two values where they have the same sign, and else 0."""
    return np.where(one * other > 0, np.sign(one) * np.minimum(np.abs(one), np.abs(other)), 0)


def look_at(pyramid: Pyramid, grid_map: GridMap, spots: Floats, directions: Floats, length: float = 0.72) -> Sides:
    """A line, dashed or not, has the same slopes all along it. Text and grain do not. `length` is in cells."""
    crosswise = directions[:, ::-1]
    middles, ahead, aside = grid_map.places(np.stack([spots, spots + directions / 8, spots + crosswise / 8]))
    along, across = (ahead - middles) * 8 * length, (aside - middles) * 8
    x, y = (
        middles[:, axis, None, None]
        + along[:, axis, None, None] * _ALONG[:, None]
        + across[:, axis, None, None] * _ACROSS
        for axis in (0, 1)
    )
    tones = pyramid.sample(pyramid.level_for(grid_map.pitch, 14), x, y)
    slopes = np.diff(tones, axis=2)
    first, second = slopes[:, :6].mean(axis=1), slopes[:, 6:].mean(axis=1)
    shared = np.abs(_common(first, second))
    depths = _common(first @ _RIDGES, second @ _RIDGES)
    ridges = depths[np.arange(len(depths)), np.abs(depths).argmax(axis=1)]
    clutter = (np.abs(slopes).mean(axis=1) - np.abs(first + second) / 2)[:, _NEAR].mean(axis=1)
    strengths = shared[:, _NEAR].max(axis=1)
    overall = np.abs(first + second)[:, _NEAR].max(axis=1) / 2
    weights = np.maximum(shared - strengths[:, None] / 4, 0) * np.cos(_BETWEEN * np.pi / 0.66) + 1e-6
    shifts = weights @ _BETWEEN / weights.sum(axis=1)
    normals = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    drawn = (strengths > _FAINTEST + 2.2 * clutter) & (np.abs(shifts) < 0.17)
    hands = np.stack([tones[:, :, :3].mean(axis=(1, 2)), tones[:, :, -3:].mean(axis=(1, 2))], axis=1)
    return Sides(
        spots, middles + across * shifts[:, None], normals, shifts, strengths, overall, clutter, ridges, drawn, hands
    )
