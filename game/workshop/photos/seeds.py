"""Finds the places where an image repeats like squared paper, from the spectra of small tiles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.workshop.photos.pyramid import Floats, Pyramid

_TILE = 64
_STRIDE = 24
_PITCHES = (8.5, 21)  # The cell sides that one level looks for, in its own pixels. Levels overlap a little.
_MOST_PIXELS = 4_200_000  # Larger levels are passed over.
_SEEDS_PER_LEVEL = 400
_DOUBLED_OF_A_PITCH = 5
_WEAKEST = 0.06
_BATCH = 64  # So many tiles stay in the processor's cache.

_WAVES = np.arange(-16, 17) / (2 * _TILE)  # In cycles for each pixel.
_FROM_MIDDLE = np.arange(_TILE) - (_TILE - 1) / 2
_WINDOW = np.cos(np.pi * _FROM_MIDDLE / _TILE) ** 1.5
_ANGLES = 2 * np.pi * np.outer(_WAVES, _FROM_MIDDLE)
_FOURIER = (_WINDOW * (np.cos(_ANGLES) - 1j * np.sin(_ANGLES))).astype(np.complex64)  # Wine 8 has no complex `exp`.
_WAVE_VECTORS = np.stack(np.meshgrid(_WAVES, _WAVES), axis=-1).reshape(-1, 2)


@dataclass(frozen=True)
class Seed:
    """A guess at one crossing of a grid, and at the steps from it to the next ones."""

    crossing: Floats
    steps: Floats  # The first row leads right and the second down.
    strength: float

    @cached_property
    def pitch(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.steps))))


def _lasting(slopes: Floats) -> Floats:
    """What is left of each slope if it must go on for some pixels down its column."""
    padded = np.pad(slopes, ((2, 2), (0, 0)))
    lasting: Floats = np.min([padded[start : start + len(slopes)] for start in range(5)], axis=0)
    return lasting


def _outlines(tones: Floats, only_upright: bool) -> Floats:
    """Every line and edge, faint ones nearly as strong as bold ones."""
    padded = np.pad(tones, 1, mode="edge")
    across, down = np.abs(padded[1:-1, 2:] - padded[1:-1, :-2]), np.abs(padded[2:, 1:-1] - padded[:-2, 1:-1])
    slope = _lasting(across) + _lasting(down.T).T if only_upright else across + down
    grain = np.quantile(slope[::5, ::5], 0.3)
    outlines: Floats = slope / (slope + np.float32(8 + 4 * grain))
    return outlines


def _low_waves(tiles: Floats) -> np.ndarray:
    tiles = tiles - tiles.mean(axis=(1, 2), keepdims=True)
    # The real and imaginary parts are two columns each, so that the first and larger product needs no complex numbers.
    along_x = (tiles.reshape(-1, _TILE) @ _FOURIER.T.copy().view(np.float32)).view(np.complex64)
    spectra = (_FOURIER @ along_x.reshape(-1, _TILE, len(_WAVES))).reshape(len(tiles), len(_WAVE_VECTORS))
    scale = (tiles[:, 8:-8:3, 8:-8:3].std(axis=(1, 2)) + 0.05) * np.float32(_WINDOW.sum() ** 2)
    waves: np.ndarray = spectra * (1 / scale[:, None])
    return waves


def _spectra(outlines: Floats) -> tuple[np.ndarray, Floats]:
    """The low waves of each tile, and its middle."""
    border = _TILE // 4
    tiles = sliding_window_view(np.pad(outlines, border), (_TILE, _TILE))[::_STRIDE, ::_STRIDE]
    rows, cols = np.nonzero(tiles[:, :, 8:-8:3, 8:-8:3].std(axis=(2, 3)) > 0.03)
    spectra = np.empty((len(rows), len(_WAVE_VECTORS)), np.complex64)
    for start in range(0, len(rows), _BATCH):
        batch = slice(start, start + _BATCH)
        spectra[batch] = _low_waves(tiles[rows[batch], cols[batch]])
    return spectra, np.stack([cols, rows], axis=1) * _STRIDE + _TILE / 2 - border


@cache
def _wave_pairs() -> tuple[np.ndarray, np.ndarray]:
    """The waves that lead right, and for each the same number of waves that lie nearest to its quarter turn."""
    x, y = _WAVE_VECTORS.T
    length = np.hypot(x, y)
    rightward = np.flatnonzero((x >= np.abs(y)) & (length >= 1 / _PITCHES[1]) & (length <= 1 / _PITCHES[0]))
    turned = np.stack([-y[rightward], x[rightward]], axis=1)
    return rightward, np.argsort(np.linalg.norm(turned[:, None] - _WAVE_VECTORS, axis=2), axis=1, kind="stable")[:, :37]


def _tops(heights: Floats, waves: np.ndarray) -> Floats:
    """The top of one peak in each spectrum, which lies between the waves that were tried."""
    tops: Floats = _WAVE_VECTORS[waves]
    for axis, step in enumerate((1, len(_WAVES))):
        nearby = (waves[:, None] + (-step, 0, step)).clip(0, len(_WAVE_VECTORS) - 1)
        before, here, after = np.take_along_axis(heights, nearby, axis=1).T
        bend = np.minimum(before + after - 2 * here, -1e-9)
        tops[:, axis] += ((before - after) / (2 * bend)).clip(-1, 1) / (2 * _TILE)
    return tops


def _seeds_at(pyramid: Pyramid, level: int, only_upright: bool) -> list[Seed]:
    spectra, middles = _spectra(_outlines(pyramid.tones(level).astype(np.float32), only_upright))
    heights = np.abs(spectra)
    rightward, downward = _wave_pairs()
    own = heights[:, rightward]
    by_wave = np.ascontiguousarray(heights.T)
    partners = np.array([by_wave[waves].max(axis=0) for waves in downward]).T
    best = (np.minimum(own, partners) * (own + partners)).argmax(axis=1)
    strengths = np.minimum(own, partners)[np.arange(len(best)), best]
    tiles = np.argsort(-strengths)[: min(_SEEDS_PER_LEVEL, int((strengths > _WEAKEST).sum()))]
    near_turn = downward[best[tiles]]
    pair = rightward[best[tiles]], near_turn[np.arange(len(tiles)), heights[tiles[:, None], near_turn].argmax(axis=1)]
    steps = np.linalg.inv(np.stack([_tops(heights[tiles], waves) for waves in pair], axis=2))
    phases = np.angle(np.stack([spectra[tiles, waves] for waves in pair], axis=1)) / (2 * np.pi)
    crossings = middles[tiles] - (phases[:, :, None] * steps).sum(axis=1)
    return list(map(Seed, crossings * 2**level, steps * 2**level, strengths[tiles].tolist()))


def find_seeds(pyramid: Pyramid, *, only_upright: bool = False) -> list[Seed]:
    """The strongest come first. `only_upright` ignores crosses, rings and triangles, which can drown the lines."""
    levels = [
        level
        for level, image in enumerate(pyramid.images)
        if image.width * image.height <= _MOST_PIXELS and min(image.size) >= _TILE // 2
    ]
    seeds = (seed for level in levels for seed in _seeds_at(pyramid, level, only_upright))
    return sorted(seeds, key=lambda seed: -seed.strength)


def doubled_seeds(seeds: list[Seed]) -> Iterator[Seed]:
    """Hairlines fade at the scale of their own cells, and then show only as a grid of half the pitch."""
    taken: Counter[int] = Counter()
    for seed in seeds:
        taken[round(seed.pitch / 2)] += 1
        if taken[round(seed.pitch / 2)] <= _DOUBLED_OF_A_PITCH:
            for shift in product((0, 1), repeat=2):
                yield Seed(seed.crossing + np.array(shift) @ seed.steps, 2 * seed.steps, seed.strength)
