"""Tells a room's thick borders from the thin lines, by comparing the sides of one board with each other."""

from dataclasses import dataclass

import numpy as np

from game.workshop.photos.lattice import CELL, FEWEST_CELLS, Lattice
from game.workshop.photos.pyramid import Flags, Floats

REACH = 11  # In pixels on either hand of a line.
_CLEAR = 1.8
_LINE = slice(REACH - 7, REACH + 7)
_WHOLE_FRAME = 0.5  # The share of a frame that must show as thick. Beside a black cell, it may not.


@dataclass(frozen=True)
class Borders:
    evidence: Floats  # Above 0, a side is a border. The sides come in the order of `neighbour_pairs`.
    clarity: float  # How far apart thick and thin lie, in units of their spread.
    make_rooms: bool = False  # Whether the thick sides begin and end as borders do, unlike lines of uneven width.


def _profiles(board: Floats) -> Floats:
    """The tones across each upright inner side, in each of its two halves."""
    rows, cols = board.shape[0] // CELL, board.shape[1] // CELL
    halves = board.reshape(rows, CELL, -1)[:, 6:-6].reshape(rows, 2, -1, board.shape[1]).mean(axis=2)
    across = np.arange(1, cols)[:, None] * CELL + np.arange(-REACH, REACH)
    profiles: Floats = halves[:, :, across].swapaxes(1, 2)
    return profiles


def profiles_of(board: Floats) -> Floats:
    """The same for all inner sides, in the order of `neighbour_pairs`."""
    upright, level = _profiles(board), _profiles(board.T).swapaxes(0, 1)
    return np.concatenate([each.reshape(-1, 2, 2 * REACH) for each in (upright, level)])


def flanks_of(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From a value for each cell, in rows, to that before each inner side and that after it."""
    before = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    return before, np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])


def _line_ink(profiles: Floats) -> Floats:
    """How much darker each line is than the paper on both hands. A step to a filled cell leaves nothing."""
    paper = np.minimum(profiles[..., : REACH - 2].max(axis=-1), profiles[..., REACH + 2 :].max(axis=-1))
    ink: Floats = np.maximum(paper[..., None] - profiles[..., _LINE], 0)
    return ink


def _weights(ink: Floats) -> list[Floats]:
    """Three ways in which a border may stand out: more ink, a greater width, or darker ink."""
    peaks = ink.max(axis=-1, keepdims=True)
    # A number beside the line is parted from it by a gap, so the ink counts only while it fades from the middle.
    middle = ink.shape[-1] // 2
    hands = [ink[..., middle + 1 :], ink[..., middle - 2 :: -1]]
    core = ink[..., middle - 1 : middle + 1].sum(axis=-1)
    amounts = core + sum(np.minimum.accumulate(hand[..., 1:], axis=-1).sum(axis=-1) + hand[..., 0] for hand in hands)
    widths = amounts / (peaks[..., 0] + 0.1 * peaks.max() + 1)
    return [np.sqrt(_lighter_half(each)) for each in (amounts, widths, peaks[..., 0])]


def _lighter_half(halves: Floats) -> Floats:
    """A number in a corner adds to one half of a side only. Dashes differ by less."""
    lighter: Floats = np.minimum(halves.mean(axis=-1), 1.2 * halves.min(axis=-1))
    return lighter


def _by_direction(sides: np.ndarray, rows: int, cols: int) -> tuple[np.ndarray, np.ndarray]:
    """The values of the upright sides and those of the level ones, each in rows."""
    return sides[: rows * (cols - 1)].reshape(rows, cols - 1), sides[rows * (cols - 1) :].reshape(rows - 1, cols)


def arms_of(sides: np.ndarray, rows: int, cols: int) -> np.ndarray:
    """For each inner crossing, the values of the sides above, below, left and right of it."""
    upright, level = _by_direction(sides, rows, cols)
    return np.stack([upright[:-1], upright[1:], level[:, :-1], level[:, 1:]], axis=-1).reshape(-1, 4)


def _parted(weights: Floats, usable: Flags) -> Borders:
    """Parts the sides into two groups with the least spread within each, which is Otsu's method."""
    ordered = np.sort(weights[usable])
    counts = np.arange(1, len(ordered))
    sums = ordered.cumsum()[:-1]
    gaps = (ordered.sum() - sums) / counts[::-1] - sums / counts
    cut = int((gaps**2 * counts * counts[::-1]).argmax()) + 1
    thin, thick = ordered[:cut], ordered[cut:]
    low, high = float(np.median(thin)), float(np.median(thick))
    if high < 1.08 * low or high - low < 0.15:
        return Borders(np.full(len(weights), -99.0), 0)
    spreads = [float(group.std()) + 0.05 * (high - low) for group in (thin, thick)]
    middle = (low + high) / 2 + (high - low) * 0.25 * (spreads[0] - spreads[1]) / sum(spreads)
    clarity = (high - low) / sum(spreads)
    return Borders((weights - middle) / (high - low) * min(6 * clarity, 30), clarity)


def borders_of(board: Floats, light: Floats, filled: Flags) -> list[Borders]:
    """The ways to tell thick from thin that differ, the most convincing first.

    `light` and `filled` have an entry for each cell, in rows. Nothing is said of the sides of filled cells.
    """
    rows, cols = light.shape
    profiles = profiles_of(board)
    lights = np.mean(flanks_of(light), axis=0)
    usable = ~np.any(flanks_of(filled), axis=0)
    if usable.sum() < 4:
        return [Borders(np.zeros(len(usable)), 0)]
    inks = [_line_ink(sign * profiles / lights[:, None, None]) for sign in (1, -1)]
    ink = max(inks, key=lambda ink: float(np.quantile(ink[usable].sum(axis=-1).min(axis=-1), 0.9)))
    ranked = []
    for weights, trust in zip(_weights(ink), (1.5, 1, 1)):
        parting = _parted(weights, usable)
        arms = arms_of(parting.evidence > 0, rows, cols)[arms_of(usable, rows, cols).all(axis=1)]
        loose_ends = int((arms.sum(axis=1) == 1).sum())  # Published puzzles have hardly any.
        ends = int(((arms[:, 0] != arms[:, 1]) | (arms[:, 2] != arms[:, 3])).sum())
        make_rooms = parting.clarity > _CLEAR and ends > 0 and loose_ends <= 0.25 * ends
        evidence = np.where(usable, parting.evidence, 0)
        merit = trust * parting.clarity / (1 + 4 * loose_ends / (ends + 2))
        ranked.append((merit, Borders(evidence, parting.clarity, make_rooms)))
    distinct: dict[bytes, Borders] = {}
    for _merit, borders in sorted(ranked, key=lambda each: -each[0]):
        if not distinct or borders.make_rooms:
            distinct.setdefault((borders.evidence > 0).tobytes(), borders)
    return list(distinct.values())


def framed_part(lattice: Lattice, borders: Borders) -> Lattice | None:
    """Finds a board that is only part of a grid, as on squared paper, by a frame that holds every thick side."""
    rows, cols = lattice.rows, lattice.cols
    upright, level = _by_direction(borders.evidence > 0, rows, cols)
    along_upright = np.flatnonzero(upright.any(axis=1))
    along_level = np.flatnonzero(level.any(axis=0))
    if not (len(along_upright) and len(along_level)):
        return None
    top, bottom = along_upright[0], along_upright[-1] + 1
    left, right = along_level[0], along_level[-1] + 1
    if not (FEWEST_CELLS <= bottom - top < rows and FEWEST_CELLS <= right - left < cols):
        return None
    frame = [upright[top:bottom, col - 1] for col in (left, right) if 0 < col < cols]
    frame += [level[row - 1, left:right] for row in (top, bottom) if 0 < row < rows]
    if min(side.mean() for side in frame) < _WHOLE_FRAME:
        return None
    return Lattice(lattice.crossings[top : bottom + 1, left : right + 1])
