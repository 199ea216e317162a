"""Trains the digit network by gradient descent with Adam."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.workshop.photos.glyphs import GLYPH_HEIGHT, GLYPH_WIDTH
from game.workshop.photos.numbers import CONVOLUTIONS, NO_NUMBER, SIGN, TENS, UNITS, Weights, layer_inputs, softmax
from game.workshop.photos.pyramid import Floats

_CHANNELS = (1, 20, 32, 48)
_HIDDEN = 112
_BATCH = 96
_FASTEST_RATE = 0.003
_DECAY = 0.04


def _map_sizes() -> list[tuple[int, int]]:
    """The height and width that go into each convolution, and those that come out of the last."""
    sizes = [(GLYPH_HEIGHT, GLYPH_WIDTH)]
    for _name, _side, stride in CONVOLUTIONS:
        sizes.append((math.ceil(sizes[-1][0] / stride), math.ceil(sizes[-1][1] / stride)))
    return sizes


def first_weights(noise: np.random.Generator) -> dict[str, Floats]:
    shapes = {name: (side**2 * _CHANNELS[at], _CHANNELS[at + 1]) for at, (name, side, _) in enumerate(CONVOLUTIONS)}
    shapes["hidden"] = (math.prod(_map_sizes()[-1]) * _CHANNELS[-1], _HIDDEN)
    shapes["last"] = (_HIDDEN, SIGN.stop)
    weights: dict[str, Floats] = {}
    for name, shape in shapes.items():
        weights[name] = noise.normal(0, math.sqrt(2 / shape[0]), shape).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros(shape[1], np.float32)
    return weights


def _gathered(errors: Floats, at: int) -> Floats:
    """Hands the errors of a convolution's windows back to the places that they were taken from."""
    _name, side, stride = CONVOLUTIONS[at]
    (height, width), (rows, cols) = _map_sizes()[at : at + 2]
    spread = errors.reshape(-1, rows, cols, side, side, _CHANNELS[at])
    padded = np.zeros((len(spread), height + side, width + side, _CHANNELS[at]), errors.dtype)
    for y, x in np.ndindex(side, side):
        padded[:, y : y + rows * stride : stride, x : x + cols * stride : stride] += spread[:, :, :, y, x]
    reach = side // 2
    return padded[:, reach : reach + height, reach : reach + width].reshape(-1, _CHANNELS[at])


def gradients(weights: Weights, glyphs: Floats, labels: NDArray[np.int64]) -> dict[str, Floats]:
    """The slope of the mean cross-entropy along each weight."""
    inputs, scores = layer_inputs(weights, glyphs)
    numbers, signs = labels.T
    is_number = numbers != NO_NUMBER
    each = np.arange(len(labels))
    errors = np.concatenate([softmax(scores[:, choice]) for choice in (TENS, UNITS, SIGN)], axis=1)
    errors[each, numbers // 10 % 10] -= 1
    errors[~is_number, TENS] = 0
    errors[each, UNITS.start + np.where(is_number, numbers % 10, 10)] -= 1
    errors[each, SIGN.start + signs] -= 1
    errors /= len(labels)
    slopes = {}
    for at, name in reversed(list(enumerate(inputs))):
        errors = errors.reshape(len(inputs[name]), -1)
        slopes[name] = inputs[name].T @ errors
        slopes[f"{name}_bias"] = errors.sum(axis=0)
        if at > 0:
            errors = (errors @ weights[name].T) * (inputs[name] > 0)
        if 0 < at < len(CONVOLUTIONS):
            errors = _gathered(errors, at)
    return slopes


def _warped(glyphs: Floats, noise: np.random.Generator) -> Floats:
    """One slant, stretch, bend and weight for a batch stands in for the fonts that were not seen."""
    y, x = np.mgrid[:GLYPH_HEIGHT, :GLYPH_WIDTH].astype(np.float32)
    right, down = x - GLYPH_WIDTH / 2, y - GLYPH_HEIGHT / 2
    x = x + right * noise.uniform(-0.14, 0.14) + down * noise.normal(0, 0.05) + noise.normal(0, 0.4)
    y = y + right * noise.normal(0, 0.03) + noise.normal(0, 0.5) * np.cos(down / 5) + noise.normal(0, 0.3)
    x, y = np.clip(x, 0, GLYPH_WIDTH - 1.001), np.clip(y, 0, GLYPH_HEIGHT - 1.001)
    left, top = x.astype(int), y.astype(int)
    rightward, downward = (x - left).astype(np.float32), (y - top).astype(np.float32)
    upper = glyphs[:, top, left] * (1 - rightward) + glyphs[:, top, left + 1] * rightward
    lower = glyphs[:, top + 1, left] * (1 - rightward) + glyphs[:, top + 1, left + 1] * rightward
    warped: Floats = (upper * (1 - downward) + lower * downward) ** np.float32(noise.uniform(0.75, 1.35))
    return np.ascontiguousarray(warped)


def train(glyphs: Floats, labels: NDArray[np.int64], epochs: int, seed: int) -> Iterator[Weights]:
    """Yields the weights after each pass over the samples."""
    noise = np.random.default_rng(seed)
    weights = first_weights(noise)
    means = {name: np.zeros_like(values) for name, values in weights.items()}
    squares = {name: np.zeros_like(values) for name, values in weights.items()}
    batches = len(labels) // _BATCH
    for epoch in range(epochs):
        order = noise.permutation(len(labels))[: batches * _BATCH].reshape(batches, _BATCH)
        for step, batch in enumerate(order, epoch * batches + 1):
            rate = _FASTEST_RATE * min(step / 300, 1 - step / (epochs * batches))
            for name, slope in gradients(weights, _warped(glyphs[batch], noise), labels[batch]).items():
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope**2 + 1e-20 - squares[name])
                weights[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-7) + _DECAY * weights[name])
        yield weights
