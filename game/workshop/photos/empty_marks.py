"""Finds the cells that a player has marked as empty: with a dot, a cross or a ring, or by tinting them."""

import numpy as np

from game.rules.marks import EMPTY, SHADED, UNDECIDED
from game.workshop.photos.glyphs import grown
from game.workshop.photos.lattice import CELL
from game.workshop.photos.pyramid import Flags, Floats

_FROM_MIDDLE = np.arange(CELL) - (CELL - 1) / 2
_LARGEST_DOT = 0.14  # As a share of the cell's area. A larger blot may hide a number.
_SAME_COLOUR = 11  # In levels of each channel.
_COLOURFUL = 40  # Between a colour's strongest and weakest channel.
_MOST_WRONG = 0.12  # The share of a player's marks.


def are_signs(ink: Floats, glyphs: Floats) -> Flags:
    """A sign lies in the middle of its cell, and unlike a number it looks the same after a quarter turn.

    `ink` is that of some cells, where 1 is bold, and `glyphs` is the same cut out.
    """
    weights = np.maximum(ink - 0.4, 0)
    area = weights.sum(axis=(1, 2)) + 1e-6
    offsets = [weights.sum(axis=axis) @ _FROM_MIDDLE / area for axis in (1, 2)]
    spare = (glyphs.shape[2] - glyphs.shape[1]) // 2
    square = glyphs[:, :, spare:-spare]
    likeness = (square * np.rot90(square, axes=(1, 2))).sum(axis=(1, 2)) / ((glyphs**2).sum(axis=(1, 2)) + 1e-6)
    is_blot = ((ink > 0.5).mean(axis=(1, 2)) > _LARGEST_DOT) & (square[:, 5:-5, 5:-5].min(axis=(1, 2)) > 0.6)
    signs: Flags = (np.hypot(*offsets) < 0.11 * CELL) & (likeness > 0.78) & ~is_blot
    return signs


def without_sign(ink: Floats, sign: Floats) -> tuple[Flags, Flags, Floats]:
    """For cells that may hold a number and the board's `sign`: which cover it, which show it plainly, and the rest."""
    body = sign > 0.6 * sign.max()
    reach = grown(sign[None] > 0.2 * sign.max())
    covers = np.quantile(ink[:, body] / sign[body], 0.15, axis=1) > 0.55
    is_plain = (ink[:, (grown(reach) & ~reach)[0]] > 0.4 * sign.max()).mean(axis=1) < 0.3
    widest = np.max([np.roll(sign, shift, axis) for shift in (-1, 0, 1) for axis in (0, 1)], axis=0)
    return covers, covers & is_plain, np.where(ink > 1.25 * widest + 8, ink, np.maximum(ink - widest, 0))


def _colour_groups(colours: Floats, cells: np.ndarray) -> list[np.ndarray]:
    groups = []
    while len(cells):
        is_alike = np.abs(colours[cells, None] - colours[cells[::3]]).max(axis=2) <= _SAME_COLOUR
        members = is_alike[:, is_alike.sum(axis=0).argmax()]
        groups.append(cells[members])
        cells = cells[~members]
    return groups


def tinted_marks(marks: str, colours: Floats, solution: str) -> dict[int, str]:
    """What the colours of the cells without a piece mean.

    One program's grey is undecided and another's is shaded. But most of a player's marks are right, so the solution
    tells what a colour means. That also keeps a cursor, a shadow or coloured rooms from passing for marks.
    """
    groups = _colour_groups(colours, np.flatnonzero([mark in (UNDECIDED, EMPTY) for mark in marks]))
    has_piece = np.array([mark != EMPTY for mark in solution])

    def is_colourful(group: np.ndarray) -> bool:
        return bool(np.ptp(np.median(colours[group], axis=0)) > _COLOURFUL)

    def are_mostly_empty(cells: np.ndarray) -> bool:
        return len(cells) > 1 and bool(has_piece[cells].sum() <= 0.5 + _MOST_WRONG * len(cells))

    def as_paper(group: np.ndarray) -> tuple[bool, float]:
        pieces = int(has_piece[group].sum())
        return not is_colourful(group), (pieces + 0.1) * (len(group) - pieces + 0.1) / len(group) ** 1.5

    groups.sort(key=as_paper)
    if groups and not (is_colourful(groups[-1]) and are_mostly_empty(groups[-1])):
        groups.pop()
    found: dict[int, str] = {}
    for group in groups:
        is_shading = len(group) > 1 and np.mean([solution[cell] == SHADED for cell in group]) > 0.7
        found |= dict.fromkeys(group.tolist(), SHADED if is_shading else EMPTY)
    empty = np.array([cell for cell, mark in found.items() if mark == EMPTY], int)
    return found if are_mostly_empty(empty) else {cell: mark for cell, mark in found.items() if mark == SHADED}
