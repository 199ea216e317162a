"""Decides for each cell whether something is written in it, and which numbers that may be."""

from dataclasses import dataclass

import numpy as np

from game.rules.grid import Cell
from game.workshop.photos.digits import NO_NUMBER, number_chances
from game.workshop.photos.glyphs import Inks, glyphs_of
from game.workshop.photos.pyramid import Flags, Floats

_FAINTEST = 10  # In grey levels. Anything fainter is not looked at.
_COMMONNESS = np.where(np.arange(NO_NUMBER) < 6, 1, 0.3)  # Upside down, small numbers may pass for large ones.
_SMALLEST = 0.11  # Of a cell's height.


@dataclass(frozen=True, eq=False)
class Writing:
    cell: Cell
    boldness: float  # Its contrast beside that of the board's numbers.
    chances: Floats  # Of each number, and last of `NO_NUMBER`.

    @property
    def is_number(self) -> bool:
        return bool(self.chances[NO_NUMBER] < 0.5) and self.boldness > 0.4

    @property
    def is_strange(self) -> bool:
        """It is as bold as a number, but looks like none."""
        return bool(self.chances[NO_NUMBER] >= 0.5) and self.boldness > 0.5

    def costs(self, largest: int) -> dict[int | None, float]:
        """None stands for an empty cell, which only faint ink can be: no choice makes a number up or loses one."""
        ink = (self.boldness - 0.36) * 36
        costs: dict[int | None, float] = dict(enumerate(-np.log(self.chances[: largest + 1] + 1e-12) + max(-ink, 0)))
        faint = max(ink, 0) - np.log(self.chances[NO_NUMBER] + 0.02)
        costs[None] = 0 if self.is_strange else float(faint)
        return costs


def writings_of(inks: Inks, light: Floats, filled: Flags, contrast: float) -> list[Writing]:
    """`contrast` is that of the board's boldest lines or fills, which stands in where it has no numbers."""
    peaks = inks.peaks
    strengths = peaks / light
    stands_out = (strengths > 0.1 * contrast) & (peaks > 2.5 * inks.grain)
    cells = np.flatnonzero((peaks > _FAINTEST) & (stands_out | (strengths > 0.35 * contrast)))
    if not len(cells):
        return []
    glyphs, heights = glyphs_of(inks.ink[cells], peaks[cells])
    chances = number_chances(glyphs)
    clear_heights = heights[chances[:, :NO_NUMBER].max(axis=1) > 0.9]
    # What is far smaller than the board's numbers is a dot or a speck.
    smallest = max(_SMALLEST, 0.5 * np.quantile(clear_heights, 0.9)) if len(clear_heights) else _SMALLEST
    chances[heights < smallest] = np.arange(NO_NUMBER + 1) == NO_NUMBER
    is_clear = (chances[:, :NO_NUMBER].max(axis=1) > 0.9) & (strengths[cells] > 0.2 * contrast)
    boldness = np.zeros(len(cells))
    for group in (filled[cells], ~filled[cells]):
        clear = strengths[cells[is_clear & group]] if (is_clear & group).any() else strengths[cells[is_clear]]
        usual = np.median(clear[clear > 0.5 * clear.max()]) if len(clear) else contrast
        boldness[group] = strengths[cells[group]] / usual
    return [Writing(int(cell), float(bold), each) for cell, bold, each in zip(cells, boldness, chances) if bold > 0.15]


def quarters_to_upright(inks: Inks, writings: list[Writing]) -> int:
    """The quarter turns against the clock after which the writing reads far better as numbers, or 0."""
    cells = [writing.cell for writing in writings if writing.boldness > 0.5][:40]
    if not cells:
        return 0
    peaks = inks.peaks[cells]
    costs = []
    for quarters in range(4):
        chances = number_chances(glyphs_of(np.rot90(inks.ink[cells], quarters, axes=(1, 2)), peaks)[0])
        costs.append(-np.log((chances[:, :NO_NUMBER] * _COMMONNESS).max(axis=1) + 0.003).sum())
    best = int(np.argmin(costs))
    return best if costs[best] + 2 < 0.6 * costs[0] else 0
