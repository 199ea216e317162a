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
from game.workshop.photos.glyphs import CellInks, glyphs_of, in_top_left, peaks_of, without_ticks
from game.workshop.photos.pyramid import Flags, Floats

MODEL_FILE = ASSETS / "digits" / "model.npz"
NO_NUMBER = 100
# The outputs are three choices: the tens, where 0 is none; the units, or no number at all; and whether the cell has a
# player's sign for empty, which may lie under a number.
TENS, UNITS, SIGN = slice(0, 10), slice(10, 21), slice(21, 23)
CONVOLUTIONS = (("first", 5, 2), ("second", 3, 1), ("third", 3, 2))  # Each has a name, a side and a stride.

Weights = Mapping[str, Floats]
_NOTHING = np.arange(NO_NUMBER + 1) == NO_NUMBER  # The chances of what is surely no number.
_FEW_RINGS = 2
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


def read_glyphs(glyphs: Floats, weights: Weights | None = None) -> tuple[Floats, Floats]:
    """For each glyph, the chance of each number and last of `NO_NUMBER`; and the chance of a sign."""
    scores = layer_inputs(weights or _shipped_weights(), glyphs)[1]
    tens, units = softmax(scores[:, TENS]), softmax(scores[:, UNITS])
    numbers = (tens[:, :, None] * units[:, None, :10]).reshape(len(glyphs), NO_NUMBER)
    return np.concatenate([numbers, units[:, 10:]], axis=1), softmax(scores[:, SIGN])[:, 1]


@dataclass(frozen=True, eq=False)
class Writing:
    cell: Cell
    boldness: float  # Its contrast beside that of the board's numbers.
    chances: Floats  # Of each number, and last of `NO_NUMBER`.
    has_sign: bool

    @property
    def is_number(self) -> bool:
        return bool(self.chances[NO_NUMBER] < 0.5) and self.boldness > 0.4

    @property
    def is_strange(self) -> bool:
        """It is as bold as a number, but looks like none."""
        return bool(self.chances[NO_NUMBER] >= 0.5) and self.boldness > 0.5

    def costs(self, largest: int) -> dict[int | None, float]:
        """None stands for an empty cell, which only faint ink or a sign can be: no number is made up or lost."""
        ink = (self.boldness - 0.36) * 36
        costs: dict[int | None, float] = dict(enumerate(-np.log(self.chances[: largest + 1] + 1e-12) + max(-ink, 0)))
        faint = max(ink, 0) - np.log(self.chances[NO_NUMBER] + 0.02)
        if self.has_sign:
            faint = min(faint, -np.log(self.chances[NO_NUMBER] + 1e-12))
        costs[None] = 0 if self.is_strange else float(faint)
        return costs


def _sureness(chances: Floats) -> Floats:
    sureness: Floats = chances[:, :NO_NUMBER].max(axis=1)
    return sureness


def _bare_signs(ink: Floats, chances: Floats, sign_chances: Floats) -> Flags:
    """Which cells hold a dot, a cross or a ring, and nothing else."""
    is_inked = ink > 0.5 * peaks_of(ink)[:, None, None]
    is_hollow = is_inked[:, 18:22, 18:22].mean(axis=(1, 2)) < 0.25
    is_blot = is_inked[:, 13:-13, 13:-13].mean(axis=(1, 2)) > 0.97  # It is large enough to hide a number.
    signs: Flags = (sign_chances > 0.5) & (chances[:, NO_NUMBER] > 0.5) & ~is_blot
    height, width = (is_inked.any(axis=axis).sum(axis=1) for axis in (2, 1))
    signs &= ~is_hollow | (np.abs(width - height) <= 1 + 0.12 * height)  # A 0 on its side is no ring.
    # A ring may be a round 0, unless the board has more of them than of numbers.
    if (signs & is_hollow).sum() <= _FEW_RINGS + 0.5 * (chances[:, NO_NUMBER] < 0.5).sum():
        signs &= ~is_hollow | (chances[:, 0] < 0.001)
    if signs.sum() > _FEW_RINGS:  # A program draws them all alike.
        usual = np.median(ink[signs], axis=0)
        widest = np.max([np.roll(usual, shift, axis) for shift in (-1, 0, 1) for axis in (0, 1)], axis=0)
        differences = np.maximum(ink - widest, 0).sum(axis=(1, 2)) / usual.sum()
        is_as_bold = np.abs(ink.sum(axis=(1, 2)) / usual.sum() - 1) < 0.2
        signs |= is_as_bold & (differences < 0.04)
    return signs


def _beside_a_sign(ink: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """A small number in a corner is better read without the sign in the middle. Returns the chances and the peaks."""
    corner = in_top_left(ink)
    glyphs, heights = glyphs_of(corner)
    alone = read_glyphs(glyphs)[0]
    is_apart = (corner[:, 24:].sum(axis=(1, 2)) == 0) & (heights > 0.15) & (_sureness(alone) > 0.5)
    is_apart &= peaks_of(corner) > 0.25 * peaks_of(ink)
    return np.where(is_apart[:, None], alone, chances), peaks_of(np.where(is_apart[:, None, None], corner, ink))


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
    ink, peaks, is_filled = without_ticks(inks.ink[cells]), peaks[cells], filled[cells]
    glyphs, heights = glyphs_of(ink)
    chances, sign_chances = read_glyphs(glyphs)
    is_sign = _bare_signs(ink, chances, sign_chances) & ~is_filled & (peaks > 0.12 * contrast)
    has_sign = is_sign | ((sign_chances > 0.5) & is_sign.any())
    if is_sign.any():
        chances, peaks = _beside_a_sign(ink, chances)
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
    writings = [Writing(int(cells[at]), float(boldness[at]), chances[at], bool(has_sign[at])) for at in written]
    return writings, cells[has_sign & ~is_filled].tolist()


def quarters_to_upright(inks: CellInks, writings: list[Writing]) -> int:
    """The quarter turns against the clock after which the writing reads far better as numbers, or 0."""
    cells = [writing.cell for writing in writings if writing.boldness > 0.5][:40]
    if not cells:
        return 0
    costs = []
    for quarters in range(4):
        chances = read_glyphs(glyphs_of(np.rot90(inks.ink[cells], quarters, axes=(1, 2)))[0])[0]
        costs.append(-np.log((chances[:, :NO_NUMBER] * _COMMONNESS).max(axis=1) + 0.003).sum())
    best = int(np.argmin(costs))
    return best if costs[best] + 2 < 0.6 * costs[0] else 0
