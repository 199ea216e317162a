"""Reads what is written in each cell as a number from 0 to 99, with a small convolutional network.

tools/make_digit_model.py trains it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.data import ASSETS
from game.rules.grid import Cell
from game.workshop.photos.empty_marks import are_signs, without_sign
from game.workshop.photos.glyphs import CellInks, glyphs_of, in_top_left, peaks_of
from game.workshop.photos.pyramid import Flags, Floats

MODEL_FILE = ASSETS / "digits" / "model.npz"
NO_NUMBER = 100
# The outputs are two unknowns: the tens, where 0 is none, and then the units or no number at all.
TENS, UNITS = slice(0, 10), slice(10, 21)
CONVOLUTIONS = (("first", 5, 2), ("second", 3, 1), ("third", 3, 2))  # Each has a name, a side and a stride.

Weights = Mapping[str, Floats]
_NOTHING = np.arange(NO_NUMBER + 1) == NO_NUMBER  # The chances of what is surely no number.
_FAINTEST = 10  # In grey levels. Anything fainter is not looked at.
_COMMONNESS = np.where(np.arange(NO_NUMBER) < 6, 1, 0.3)  # Upside down, small numbers may pass for large ones.
_SMALLEST = 0.11  # Of a cell's height.


def windows(maps: Floats, side: int, stride: int) -> Floats:
    """For each place of each map, all that lies round it, in one line."""
    reach = side // 2
    padded = np.pad(maps, ((0, 0), (reach, reach), (reach, reach), (0, 0)))
    views = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
    return views.transpose(0, 1, 2, 4, 5, 3).reshape(*views.shape[:3], -1)


def layer_inputs(weights: Weights, glyphs: Floats) -> tuple[dict[str, Floats], Floats]:
    """What goes into each layer, which training needs, and the scores that come out of the last."""
    inputs = {}
    maps = glyphs[..., None]
    for name, side, stride in CONVOLUTIONS:
        spread = windows(maps, side, stride)
        inputs[name] = spread.reshape(-1, spread.shape[-1])
        maps = np.maximum(inputs[name] @ weights[name] + weights[f"{name}_bias"], 0).reshape(*spread.shape[:3], -1)
    inputs["hidden"] = maps.reshape(len(glyphs), -1)
    inputs["last"] = np.maximum(inputs["hidden"] @ weights["hidden"] + weights["hidden_bias"], 0)
    return inputs, inputs["last"] @ weights["last"] + weights["last_bias"]


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


@cache
def _shipped_weights() -> Weights:
    with np.load(MODEL_FILE) as file:
        return {name: file[name].astype(np.float32) for name in file.files}


def number_chances(glyphs: Floats, weights: Weights | None = None) -> Floats:
    """For each glyph, the chance of each number, and last that of `NO_NUMBER`."""
    scores = layer_inputs(weights or _shipped_weights(), glyphs)[1]
    tens, units = softmax(scores[:, TENS]), softmax(scores[:, UNITS])
    numbers = (tens[:, :, None] * units[:, None, :10]).reshape(len(glyphs), NO_NUMBER)
    return np.concatenate([numbers, units[:, 10:]], axis=1)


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


def _sureness(chances: Floats) -> Floats:
    sureness: Floats = chances[:, :NO_NUMBER].max(axis=1)
    return sureness


def _signs_among(ink: Floats, glyphs: Floats, chances: Floats) -> Flags:
    """A ring may be a round 0, unless the board has more of them than of all else."""
    signs = are_signs(ink / peaks_of(ink)[:, None, None], glyphs)
    is_zero = (chances[:, 0] > 0.5) & (ink[:, 18:22, 18:22].mean(axis=(1, 2)) < 0.5 * peaks_of(ink))
    is_number = chances[:, NO_NUMBER] < 0.5
    if (signs & is_zero).sum() > (is_number & ~signs).sum() + 1:
        return signs
    return signs & ~is_zero & ~(is_number & (glyphs[:, 8:12, 8:20].min(axis=(1, 2)) < 0.1) & (signs.sum() < 3))


def _beside_a_sign(ink: Floats, sign: Floats) -> tuple[Floats, Floats, Flags]:
    """Reads cells in which a number may share its place with a sign: the chances, the peaks, and which have one.

    Each cell is read whole, without the sign and by its corner alone. What reads as a number has a say.
    """
    covers, shows, rest = without_sign(ink, sign)
    views = np.stack([ink, np.where(covers[:, None, None], rest, ink), in_top_left(ink)])
    glyphs, heights = glyphs_of(views.reshape(-1, *ink.shape[1:]))
    chances = number_chances(glyphs).reshape(3, len(ink), -1)
    peaks = np.stack([peaks_of(view) for view in views])
    is_legible = (heights.reshape(3, -1) > 0.17) & (peaks > 0.25 * peaks[0])
    chances[~is_legible] = _NOTHING
    says = chances[..., :NO_NUMBER].max(axis=2) ** 4 * np.stack([1 - 0.9 * shows, covers, np.ones(len(ink))]) + 1e-9
    says /= says.sum(axis=0)
    has_sign = shows | (covers & (says[1] > 1.2 * says[0]))
    return (chances * says[..., None]).sum(axis=0), (peaks * says).sum(axis=0), has_sign


def writings_of(inks: CellInks, light: Floats, filled: Flags, contrast: float) -> tuple[list[Writing], list[Cell]]:
    """Returns what may be numbers, and the cells with a player's sign for empty.

    `contrast` is that of the board's boldest lines or fills, which stands in where it has no numbers.
    """
    peaks = peaks_of(inks.ink)
    # A dark number on dark shading is faint, and still a clue.
    stands_out = ((peaks / light > 0.1 * contrast) | filled) & (peaks > 2.5 * inks.grain)
    cells = np.flatnonzero((peaks > _FAINTEST) & (stands_out | (peaks / light > 0.35 * contrast)))
    if not len(cells):
        return [], []
    ink, peaks, is_filled = inks.ink[cells], peaks[cells], filled[cells]
    glyphs, heights = glyphs_of(ink)
    chances = number_chances(glyphs)
    is_sign = _signs_among(ink, glyphs, chances) & ~is_filled & (peaks > 0.12 * contrast)
    has_sign = is_sign.copy()
    if is_sign.any() and not is_sign.all():
        rest = ~is_sign
        chances[rest], peaks[rest], has_sign[rest] = _beside_a_sign(ink[rest], np.median(ink[is_sign], axis=0))
    chances[is_sign] = _NOTHING
    clear_heights = heights[_sureness(chances) > 0.9]
    # What is far smaller than the board's numbers is a speck.
    smallest = max(_SMALLEST, 0.5 * float(np.quantile(clear_heights, 0.9))) if len(clear_heights) else _SMALLEST
    chances[heights < (_SMALLEST if is_sign.any() else smallest)] = _NOTHING
    strengths = peaks / light[cells]
    is_clear = (_sureness(chances) > 0.9) & (strengths > np.where(is_filled, 0.04, 0.2) * contrast)
    boldness = np.zeros(len(cells))
    for group in (is_filled, ~is_filled):
        clear = strengths[is_clear & group] if (is_clear & group).any() else strengths[is_clear]
        boldness[group] = strengths[group] / (np.median(clear[clear > 0.5 * clear.max()]) if len(clear) else contrast)
    if is_sign.any():  # A program may fade a number that is met.
        boldness[is_clear] = np.maximum(boldness[is_clear], 0.7)
    written = np.flatnonzero((boldness > 0.15) & ~is_sign)
    writings = [Writing(int(cells[at]), float(boldness[at]), chances[at]) for at in written]
    return writings, cells[has_sign & ~is_filled].tolist()


def quarters_to_upright(inks: CellInks, writings: list[Writing]) -> int:
    """The quarter turns against the clock after which the writing reads far better as numbers, or 0."""
    cells = [writing.cell for writing in writings if writing.boldness > 0.5][:40]
    if not cells:
        return 0
    costs = []
    for quarters in range(4):
        chances = number_chances(glyphs_of(np.rot90(inks.ink[cells], quarters, axes=(1, 2)))[0])
        costs.append(-np.log((chances[:, :NO_NUMBER] * _COMMONNESS).max(axis=1) + 0.003).sum())
    best = int(np.argmin(costs))
    return best if costs[best] + 2 < 0.6 * costs[0] else 0
