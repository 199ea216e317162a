"""Tells whether the image's edge has cut a board where one of its lines runs, so that what is left looks whole."""

import numpy as np

from game.workshop.photos.lattice import CELL, Lattice
from game.workshop.photos.pyramid import Floats, Pyramid

_TOUCHING = 0.09  # In cells, as are all lengths here.
_NEAR = 0.65  # With more room, the search for the board sees whether its lines run on.
_FAINT = 40  # As a weight of ink: about a pale hairline.
_ACROSS = np.arange(-6.5, 12) / CELL  # From outside the frame inward.


def _frame_weight(pyramid: Pyramid, rim: Floats, inward: Floats) -> float:
    """The ink of the frame along one side, as far as the image shows it. Black cells hide it, and count for nothing."""
    places = (rim[1:] + rim[:-1])[:, None] / 2 + _ACROSS[:, None] * (inward[1:] + inward[:-1])[:, None] / 2
    tones = pyramid.sample(0, places[..., 0], places[..., 1])
    is_shown = pyramid.depth_inside(places) > 0
    ink = np.abs(tones - np.median(tones[:, -5:], axis=1, keepdims=True))
    ink = np.where(is_shown[:, :1], np.minimum(ink, np.abs(tones - tones[:, :1])), ink * is_shown)
    return float(np.quantile(ink[:, :-5].sum(axis=1), 0.7))


def _line_contrast(pyramid: Pyramid, rim: Floats, inward: Floats, depths: Floats) -> float:
    """How plainly most inner lines show at these depths from one side. They may be dashed, so any depth will do."""
    along = np.linspace(-0.08, 0.08, 7)[:, None] * (rim[2:] - rim[1:-1])[:, None]
    places = rim[1:-1, None] + along + depths[:, None, None, None] * inward[1:-1, None]
    tones = pyramid.sample(0, places[..., 0], places[..., 1])
    return float(np.quantile(np.ptp(tones, axis=2).max(axis=0), 0.35))


def _has_stubs(pyramid: Pyramid, rim: Floats, inward: Floats, room: float) -> bool:
    outside = -np.linspace(min(0.12, 0.9 * room), min(0.4, 0.9 * room), 4)
    usual = _line_contrast(pyramid, rim, inward, np.linspace(0.2, 0.5, 4))
    return _line_contrast(pyramid, rim, inward, outside) > min(max(12, 0.3 * usual), 22)


def is_cut_on_a_line(pyramid: Pyramid, lattice: Lattice) -> bool:
    """A board may fill its image, but then its sides are alike: each has the frame, and opposite ones a like margin."""
    turns = [lattice.turned(quarters).crossings for quarters in range(4)]
    sides = [(crossings[0], crossings[1] - crossings[0]) for crossings in turns]
    rooms = [float(pyramid.depth_inside(rim[1:-1]).max()) / lattice.pitch for rim, _inward in sides]
    weights = [_frame_weight(pyramid, *side) for side in sides]
    for at, (side, room) in enumerate(zip(sides, rooms)):
        is_lopsided = rooms[at - 2] > room + _TOUCHING
        beside = min(weights[at - 1], weights[at - 3])
        frame = max(min(weights[at - 2], beside), 0.6 * beside)
        if room < _TOUCHING and (is_lopsided or weights[at] + _FAINT < 0.5 * frame):
            return True
        if _TOUCHING / 2 < room < _NEAR and _has_stubs(pyramid, *side, room):
            return True
    return False
