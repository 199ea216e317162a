"""Tells the cells that are filled in from those that show the paper, under any light and in any colours."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.workshop.photos.lattice import CELL
from game.workshop.photos.pyramid import Floats

_FAINTEST = 0.1  # A filled cell differs from the paper by at least this much, as a logarithm of their ratio.
_BLACK_LEVEL = 30  # Added to each tone, so that the grain of a black cell is no great ratio.


@dataclass(frozen=True)
class Fills:
    """Each array has an entry for each cell, in reading order."""

    evidence: Floats  # Above 0, the cell is filled.
    light: Floats  # How brightly the cell is lit, beside the brightest.
    depth: float  # The logarithm of the ratio of paper to filled cells; 0 without any.


def _steps(board: Floats, tones: Floats) -> Floats:
    """How the tone changes from each cell to that on its right.

    Light changes within cells as well as between them. A fill changes only at the line, so of the step between the
    cells' middles and that between the strips beside the line, the smaller is the fill's.
    """
    rows, cols = tones.shape
    cells = board.reshape(rows, CELL, cols, CELL).swapaxes(1, 2)[:, :, 5:-5]
    left, right = (
        np.log(np.median(strip.reshape(rows, cols, -1), axis=2) + _BLACK_LEVEL)
        for strip in (cells[..., 6:9], cells[..., -9:-6])
    )
    far = np.diff(np.log(tones + _BLACK_LEVEL), axis=1)
    near = left[:, 1:] - right[:, :-1]
    # A bold number may cover a strip, so a great step stands even if the strips do not show it.
    steps: Floats = np.where((np.abs(far) > 0.45) | (near / np.where(far == 0, 1, far) > 0.55), far, 0)
    return steps


def _levels(rightward: Floats, downward: Floats) -> Floats:
    """The level of each cell that fits the steps best, by least squares: Poisson's equation, solved in cosines."""
    pull = np.diff(np.pad(rightward, ((0, 0), (1, 1))), axis=1) + np.diff(np.pad(downward, ((1, 1), (0, 0))), axis=0)
    waves, rates = [], []
    for length in pull.shape:
        angles = np.pi * np.arange(length) / length
        cosines = np.cos(np.outer(angles, np.arange(length) + 0.5))
        waves.append(cosines / np.linalg.norm(cosines, axis=1, keepdims=True))
        rates.append(2 * np.cos(angles) - 2)
    spectrum = waves[0] @ pull @ waves[1].T / (np.add.outer(*rates) - 1e-9)
    spectrum[0, 0] = 0
    levels: Floats = waves[0].T @ spectrum @ waves[1]
    return levels


def fills_of(board: Floats, tones: Floats) -> Fills:
    """`tones` has the background of each cell, in rows. The paper is the tone that most cells have."""
    steps = [_steps(board, tones), _steps(board.T, tones.T).T]
    sizes = np.abs(np.concatenate([each.ravel() for each in steps]))
    depth = float(np.median(sizes[sizes >= 0.5 * sizes.max()]))
    brightness = np.log(tones + _BLACK_LEVEL)
    if depth < _FAINTEST:
        return Fills(np.full(tones.size, -99.0), np.exp(brightness - brightness.max()).ravel(), 0)
    levels = _levels(*(np.where(np.abs(each) > 0.3 * depth, each, 0) for each in steps))
    light = np.exp(brightness - levels).ravel()
    shares = (levels - np.median(levels)) / depth
    if (shares**3).sum() < 0:
        shares = -shares
    # What is left of the light is taken out by the paper nearby.
    nearby = sliding_window_view(np.pad(np.where(shares < 0.5, shares, 0), 2, mode="reflect"), (5, 5))
    shares -= np.median(nearby, axis=(2, 3))
    return Fills((shares.ravel() - 0.5) * 24, light / light.max(), depth)
