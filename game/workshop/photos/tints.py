"""Tells what a player means by the colours of cells, such as green for empty."""

import numpy as np

from game.rules.marks import EMPTY, SHADED, UNDECIDED
from game.workshop.photos.pyramid import Floats

_SAME_COLOUR = 11  # In levels of each channel.
_COLOURFUL = 40  # Between a colour's strongest and weakest channel.
_MOST_WRONG = 0.12  # The share of a player's marks.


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

    def colourfulness(group: np.ndarray) -> float:
        return float(np.ptp(np.median(colours[group], axis=0)))

    def are_mostly_empty(cells: np.ndarray) -> bool:
        return len(cells) > 1 and bool(has_piece[cells].sum() <= 0.5 + _MOST_WRONG * len(cells))

    def as_paper(group: np.ndarray) -> tuple[bool, float]:
        pieces = int(has_piece[group].sum())
        return colourfulness(group) <= _COLOURFUL, (pieces + 0.1) * (len(group) - pieces + 0.1) / len(group) ** 1.5

    groups.sort(key=as_paper)  # The paper is plain and has cells of all sorts. A finished board may show none.
    if groups and not (colourfulness(groups[-1]) > _COLOURFUL / 2 and are_mostly_empty(groups[-1])):
        groups.pop()
    found: dict[int, str] = {}
    for group in groups:
        is_shading = len(group) > 1 and np.mean([solution[cell] == SHADED for cell in group]) > 0.7
        found |= dict.fromkeys(group.tolist(), SHADED if is_shading else EMPTY)
    empty = np.array([cell for cell, mark in found.items() if mark == EMPTY], int)
    return found if are_mostly_empty(empty) else {cell: mark for cell, mark in found.items() if mark == SHADED}
