"""Cuts what is written in each cell out of a straightened board, without the lines round it."""

from dataclasses import dataclass

import numpy as np

from game.workshop.photos.lattice import CELL, cell_pixels
from game.workshop.photos.pyramid import Flags, Floats, interpolated

GLYPH_HEIGHT, GLYPH_WIDTH = 20, 28
_INK_HEIGHT = 15  # Of a glyph's own pixels, those that its ink fills.
_RIM = 3  # In pixels of a straightened cell. This much always belongs to the lines.
_LINE_REACH = 10  # A thick or blurred line may reach this far.
_CORE = (slice(None), slice(8, -8), slice(6, -6))  # Every number has ink here, even one in a corner.


@dataclass(frozen=True)
class CellInks:
    """Each array has an entry for each cell, in reading order."""

    tones: Floats  # The background.
    ink: Floats  # How far each pixel differs from it, towards dark or towards light.
    grain: Floats  # How far most pixels differ from it.


def peaks_of(ink: Floats) -> Floats:
    """The contrast of each cell's boldest few pixels."""
    peaks: Floats = np.partition(ink[_CORE].reshape(len(ink), -1), -8, axis=1)[:, -8]
    return peaks


def _without_lines(ink: Floats) -> Floats:
    """A line's ink runs the whole length of a side and fades inward, which a number's does not."""
    for _side in range(4):
        lines = np.sort(ink[:, :_LINE_REACH, 5:-5], axis=2)[:, :, 8]
        ink[:, _RIM - 1 : _LINE_REACH] -= 1.15 * np.minimum.accumulate(lines[:, _RIM - 1 :], axis=1)[:, :, None]
        np.maximum(ink, 0, out=ink)
        ink = np.rot90(ink, axes=(1, 2))
    return np.pad(ink[:, _RIM:-_RIM, _RIM:-_RIM], ((0, 0), (_RIM, _RIM), (_RIM, _RIM)))


def inks_of(board: Floats, tones: Floats | None = None) -> CellInks:
    cells = cell_pixels(board)
    ordered = np.sort(cells[:, 5:-5:2, 5:-5:2].reshape(len(cells), -1), axis=1)
    ring = np.concatenate([cells[:, (5, -6), 5:-5], cells[:, 5:-5, (5, -6)].swapaxes(1, 2)], axis=1)
    if tones is None:  # The ring alone would be spoilt by blurred lines, and the middle alone by a large bold number.
        tones = np.median(np.concatenate([ordered, ring.reshape(len(cells), -1)], axis=1), axis=1)
    difference = cells - tones[:, None, None]
    dark, light = _without_lines(np.maximum(-difference, 0)), _without_lines(np.maximum(difference, 0))
    is_light = (light[_CORE] ** 2).sum(axis=(1, 2)) > (dark[_CORE] ** 2).sum(axis=(1, 2))
    grain = 2 * np.quantile(np.abs(ordered - tones[:, None]), 0.35, axis=1)
    return CellInks(tones, np.where(is_light[:, None, None], light, dark), grain)


def _grown(flags: Flags) -> Flags:
    """The flags of some cells' pixels, spread by one pixel."""
    wider = flags.copy()
    wider[:, 1:] |= flags[:, :-1]
    wider[:, :-1] |= flags[:, 1:]
    wider[:, :, 1:] |= wider[:, :, :-1]
    wider[:, :, :-1] |= wider[:, :, 1:]
    return wider


def _joined_to(start: Flags, inked: Flags, steps: int) -> Flags:
    joined = start & inked
    for _step in range(steps):
        joined = _grown(joined) & inked
    return joined


def without_ticks(ink: Floats) -> Floats:
    """Some programs tick a number off in its cell's top right corner."""
    elsewhere = np.ones(ink.shape, bool)
    elsewhere[:, :15, 26:] = False
    peaks = peaks_of(ink)[:, None, None]
    kept = elsewhere | _grown(_joined_to(elsewhere, ink > 0.4 * peaks, 12))
    return np.where(peaks_of(ink * kept)[:, None, None] > 0.6 * peaks, ink * kept, ink)


def in_top_left(ink: Floats) -> Floats:
    """Only what is joined to the corner where a room's number stands, without a dot or a tick beside it."""
    corner = np.zeros(ink.shape, bool)
    corner[:, 6:13, 6:26] = True
    peaks = (ink * corner).max(axis=(1, 2), keepdims=True)
    return ink * _grown(_joined_to(corner, ink > 0.4 * peaks, 24))


def _extent(inked: Flags) -> tuple[Floats, Floats]:
    """The middle and the length of what is inked in each line of flags."""
    first, end = inked.argmax(axis=1), CELL - inked[:, ::-1].argmax(axis=1)
    return (first + end) / 2, (end - first).astype(float)


def glyphs_of(ink: Floats) -> tuple[Floats, Floats]:
    """The ink of some cells at one size and contrast, and how high each was, as a share of a cell."""
    ink = ink / np.maximum(peaks_of(ink), 1)[:, None, None]
    core = np.zeros(ink.shape, bool)
    core[_CORE] = True
    inked = _joined_to(core, ink > 0.4, 8)  # This leaves out the specks that remain of lines and their crossings.
    middle_y, height = _extent(np.asarray(inked.any(axis=2)))
    middle_x, width = _extent(np.asarray(inked.any(axis=1)))
    step = np.maximum(np.maximum(height, 8) / _INK_HEIGHT, width / (GLYPH_WIDTH - 2))[:, None, None]
    x = middle_x[:, None, None] + step * (np.arange(GLYPH_WIDTH) - (GLYPH_WIDTH - 1) / 2)
    y = middle_y[:, None, None] + step * (np.arange(GLYPH_HEIGHT) - (GLYPH_HEIGHT - 1) / 2)[:, None]
    y = np.clip(y, 1, CELL - 1) + CELL * np.arange(len(ink))[:, None, None]
    strip = ink.reshape(-1, CELL)
    nudges = [(-0.25, -0.25), (-0.25, 0.25), (0.25, -0.25), (0.25, 0.25)]
    glyphs = np.mean([interpolated(strip, x + right * step, y + down * step) for right, down in nudges], axis=0)
    return np.minimum(glyphs, 1.25).astype(np.float32), height / CELL
