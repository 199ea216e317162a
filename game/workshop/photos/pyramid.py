"""A grey image at several scales, so that a board is always looked at with about as many pixels to a cell."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]
_SMALLEST_SIDE = 40


class Pyramid:
    """Level n is the image shrunk by 2**n. Places are (x, y) in the full image, with (0, 0) at its very corner."""

    def __init__(self, grey: Image.Image) -> None:
        self.size = grey.size
        self.images = [grey]
        while min(self.images[-1].size) >= 2 * _SMALLEST_SIDE:
            self.images.append(self.images[-1].reduce(2))
        self._tones: dict[int, NDArray[np.uint8]] = {}

    def tones(self, level: int) -> NDArray[np.uint8]:
        if level not in self._tones:
            self._tones[level] = np.asarray(self.images[level])
        return self._tones[level]

    def level_for(self, pitch: float, least_pixels: float) -> int:
        """The smallest image in which a cell of side `pitch` still has `least_pixels`."""
        return min(max(math.floor(math.log2(pitch / least_pixels)), 0), len(self.images) - 1)

    def sample(self, level: int, x: Floats, y: Floats) -> Floats:
        return interpolated(self.tones(level), x / 2**level, y / 2**level)

    def depth_inside(self, places: Floats) -> Floats:
        """How far each place is from the image's rim; it is negative outside."""
        depth: Floats = np.minimum(places, np.array(self.size) - places).min(axis=-1)
        return depth


def interpolated(tones: NDArray[np.uint8] | Floats, x: Floats, y: Floats) -> Floats:
    """The tones between pixels. Beyond the rim, the last pixel goes on."""
    height, width = tones.shape
    x = np.clip(x - 0.5, 0, width - 1.001)
    y = np.clip(y - 0.5, 0, height - 1.001)
    left, top = x.astype(np.intp), y.astype(np.intp)
    rightward, downward = (x - left).astype(np.float32), (y - top).astype(np.float32)
    flat, first = tones.ravel(), top * width + left
    upper = flat[first] * (1 - rightward) + flat[first + 1] * rightward
    lower = flat[first + width] * (1 - rightward) + flat[first + width + 1] * rightward
    result: Floats = upper + (lower - upper) * downward
    return result
