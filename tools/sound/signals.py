"""Filters, a room and a loudness meter. All treat their samples as a loop, so nothing happens at its ends."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.ui.sounds import SAMPLES_A_SECOND

RATE = SAMPLES_A_SECOND
Samples = NDArray[np.float64]  # Time runs along the last axis.


def times(seconds: float) -> Samples:
    return np.arange(round(RATE * seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def noise(seconds: float, seed: int) -> Samples:
    return np.random.RandomState(seed).standard_normal(round(RATE * seconds))  # numpy never changes this generator.


def filtered(samples: Samples, response: Callable[[Samples], Samples]) -> Samples:
    length = samples.shape[-1]
    return np.fft.irfft(np.fft.rfft(samples) * response(np.asarray(np.fft.rfftfreq(length, 1 / RATE))), length)


def band(samples: Samples, low: float, high: float) -> Samples:
    return filtered(samples, lambda hertz: hertz**2 / np.hypot(hertz**2, low**2) / np.hypot(1, (hertz / high) ** 3))


def weighted(samples: Samples) -> Samples:
    """Weighs a sound roughly as the ear does: deep notes count less, and bright ones more."""
    return filtered(samples, lambda hertz: hertz / np.hypot(hertz, 120) * (1 + 0.6 * hertz**2 / (hertz**2 + 1700**2)))


def loudness(samples: Samples) -> float:
    """Returns the loudness in decibels below full scale. Pauses do not count."""
    power = np.atleast_2d(weighted(samples) ** 2).mean(axis=0)
    block = min(len(power), RATE * 2 // 5)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()))


def seam(loop: Samples) -> float:
    """Returns the kink where a loop's ends meet, as a multiple of what 99 in 100 of its own kinks stay below."""
    kinks = np.abs(np.diff(np.roll(loop, 8, axis=1), 2)).max(axis=0)
    return float(kinks[:16].max() / np.percentile(kinks[16:], 99))


def reverberation(samples: Samples, seconds: float, seed: int) -> Samples:
    """Returns what a room adds, whose echo falls by 60 dB in so many seconds, and faster for bright sounds."""
    time = times(seconds)
    hiss = noise(seconds, seed)
    dull = band(hiss, 220, 1500) * 1e-3 ** (time / seconds)
    bright = band(hiss, 1500, 5000) * 1e-6 ** (time / seconds)
    echo = dull + bright / 2
    echo *= np.clip((time - 0.015) / 0.02, 0, 1)
    length = samples.shape[-1]
    wet = np.fft.irfft(np.fft.rfft(samples) * np.fft.rfft(echo, length), length)
    return np.asarray(wet * np.sqrt(np.sum(samples**2) / np.sum(wet**2)))
