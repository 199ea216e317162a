"""Tells whether the image's edge has cut a board where one of its lines runs, so that what is left looks whole."""

import numpy as np

from game.workshop.photos.lattice import CELL, Lattice
from game.workshop.photos.pyramid import Floats, Pyramid

_CLOSE = 0.45  # In cells. With more room than this, the search for the board sees whether its lines run on.
_TOUCHING = 0.09
_INWARD = np.arange(0.5, 12) / CELL


def _tones(pyramid: Pyramid, places: Floats) -> Floats:
    return pyramid.sample(0, places[..., 0], places[..., 1])


def _frame_weights(pyramid: Pyramid, rim: Floats, inward: Floats) -> Floats:
    """The frame's ink beside each outer cell, from a little outside it as far as the image goes."""
    steps = np.concatenate([-_INWARD[4::-1], _INWARD])
    places = (rim[1:] + rim[:-1])[:, None] / 2 + steps[:, None] * (inward[1:] + inward[:-1])[:, None] / 2
    tones = _tones(pyramid, places)
    ink = np.abs(tones - np.median(tones[:, -5:], axis=1, keepdims=True))
    weights: Floats = ink[:, 5:11].sum(axis=1)
    return weights


def _has_stubs(pyramid: Pyramid, rim: Floats, inward: Floats, room: float) -> bool:
    """Whether the inner lines reach the image's edge."""
    edge = rim - inward * room * 0.9
    shares = np.array([-0.06, -0.03, 0, 0.03, 0.06, -0.25, 0.25])
    tones = _tones(pyramid, edge[1:-1, None] + shares[:, None] * (edge[2:] - edge[1:-1])[:, None])
    return bool((np.ptp(tones, axis=1) > 20).mean() > 0.5)


def is_cut_on_a_line(pyramid: Pyramid, lattice: Lattice) -> bool:
    """A board may fill its image, but then its sides are alike: each has the frame, and opposite ones a like margin."""
    turns = [lattice.turned(quarters).crossings for quarters in range(4)]
    sides = [(crossings[0], crossings[1] - crossings[0]) for crossings in turns]
    rooms = [float(pyramid.depth_inside(rim[1:-1]).max()) / lattice.pitch for rim, _inward in sides]
    weights = [np.quantile(_frame_weights(pyramid, *side), 0.7) for side in sides]
    for at, (side, room) in enumerate(zip(sides, rooms)):
        if room < _TOUCHING and (rooms[at - 2] > room + _TOUCHING or weights[at] < 0.4 * max(weights)):
            return True
        if _TOUCHING / 2 < room < _CLOSE and _has_stubs(pyramid, *side, room):
            return True
    return False
