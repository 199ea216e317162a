"""A small convolutional network that reads a glyph as a number from 0 to 99, or as something else.

tools/make_digit_model.py trains it.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.data import ASSETS
from game.workshop.photos.pyramid import Floats

MODEL_FILE = ASSETS / "digits" / "model.npz"
NO_NUMBER = 100
# The outputs are two choices: the tens, where 0 is none, and then the units or no number at all.
TENS, UNITS = slice(0, 10), slice(10, 21)
CONVOLUTIONS = (("first", 5, 2), ("second", 3, 1), ("third", 3, 2))  # Each has a name, a side and a stride.

Weights = Mapping[str, Floats]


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
