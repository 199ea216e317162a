"""Instruments turn a pitch (a MIDI number) and a length in seconds into samples that start and end at zero."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.signals import RATE, Samples, band, noise, times

Instrument = Callable[[int, float], Samples]
_HIGHEST_PARTIAL = 9000
_HELD = 1000.0  # The decay of a partial that is blown or bowed.


def _hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def _faded(samples: Samples, attack: float, release: float) -> Samples:
    time = np.arange(len(samples)) / RATE
    ramps = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return np.asarray(samples * np.sin(ramps * np.pi / 2) ** 2)


@dataclass(frozen=True)
class Tone:
    """A tone is a sum of sines."""

    partials: tuple[tuple[float, float, float], ...]  # Ratio, level, and seconds to fall to a third.
    attack: float = 0.004
    release: float = 0.3  # It sounds for so long after the note's end.
    vibrato: float = 0  # Semitones. It sets in after a moment, as a player's does.
    scoop: float = 0  # Semitones from which it slides into the note.
    breath: float = 0

    def __call__(self, pitch: int, seconds: float) -> Samples:
        time = times(seconds + self.release)
        hertz = _hertz(pitch)
        bend = self.vibrato * np.clip((time - 0.25) / 0.5, 0, 1) * np.sin(2 * np.pi * 5 * time)
        bend += self.scoop * np.exp(-time / 0.025)
        phase = 2 * np.pi * hertz * np.cumsum(2 ** (bend / 12)) / RATE
        tone = np.zeros_like(time)
        for ratio, level, decay in self.partials:
            if ratio * hertz < _HIGHEST_PARTIAL:
                tone += level * np.sin(ratio * phase) * np.exp(-time / decay)
        if self.breath:
            air = band(noise(seconds + self.release, pitch), 1.5 * hertz, 3 * hertz)
            tone += self.breath * air * (0.4 + np.exp(-time / 0.12))
        return _faded(tone, self.attack, self.release)


@dataclass(frozen=True)
class Rattle:
    """A rattle is noise between two frequencies. It has no pitch, so the note's number only picks the noise."""

    low: float
    high: float
    attack: float
    decay: float

    def __call__(self, pitch: int, seconds: float) -> Samples:
        length = self.attack + 6 * self.decay
        hiss = band(noise(length, pitch), self.low, self.high)
        return _faded(hiss * np.exp(-times(length) / self.decay), self.attack, self.decay)


def _string(decay: float, dullness: float, plucked_at: float) -> tuple[tuple[float, float, float], ...]:
    """Returns the partials of a string that is plucked at this share of its length. The higher ones die sooner."""
    partials = []
    for ratio in range(1, 11):
        level = float(np.sin(np.pi * ratio * plucked_at)) / ratio**dullness
        partials.append((ratio, level, decay / ratio**0.9))
    return tuple(partials)


PIANO = Tone(((1, 1, 1.3), (2, 0.3, 0.7), (3, 0.1, 0.35), (4, 0.06, 0.2), (8, 0.02, 0.04)), attack=0.006, release=0.4)
HARP = Tone(_string(decay=0.9, dullness=2.1, plucked_at=0.3), release=0.8)
KOTO = Tone(_string(decay=0.75, dullness=1.4, plucked_at=0.17), attack=0.003, release=0.7, vibrato=0.1, scoop=0.25)
PIZZICATO = Tone(_string(decay=0.16, dullness=1.5, plucked_at=0.27), attack=0.005, release=0.15)
MARIMBA = Tone(((1, 1, 0.3), (4, 0.22, 0.06), (9.9, 0.04, 0.015)), attack=0.003, release=0.45)
KALIMBA = Tone(((1, 1, 0.55), (2, 0.08, 0.25), (6, 0.1, 0.03)), attack=0.003, release=0.6)
VIBES = Tone(((1, 1, 1.2), (1.004, 0.2, 1.2), (4, 0.13, 0.25)), attack=0.005, release=0.7)
BELL = Tone(((1, 1, 0.7), (2, 0.28, 0.4), (3, 0.08, 0.22), (4, 0.06, 0.1)), attack=0.004, release=1.1)
MUSIC_BOX = Tone(((1, 1, 0.8), (2, 0.1, 0.3), (6.27, 0.1, 0.045)), attack=0.002, release=1.3)
FLUTE = Tone(
    ((1, 1, 4), (2, 0.22, 3), (3, 0.09, 2), (4, 0.02, 1)),
    attack=0.07,
    release=0.18,
    vibrato=0.13,
    scoop=-0.35,
    breath=0.1,
)
PIPE = Tone(((1, 1, 2), (2, 0.14, 2), (3, 0.14, 1)), attack=0.025, release=0.07, vibrato=0.14, scoop=-0.8, breath=0.07)
REED = Tone(
    ((1, 1, 0.9), (2, 0.06, 0.6), (3, 0.33, 0.5), (5, 0.1, 0.25), (7, 0.03, 0.15)),
    attack=0.012,
    release=0.06,
    vibrato=0.08,
    scoop=-0.5,
)
CHIP = Tone(
    ((1, 1, 0.5), (2, 0.25, 0.3), (3, 0.25, 0.2), (4, 0.1, 0.15), (6, 0.05, 0.1)),
    attack=0.005,
    release=0.06,
    vibrato=0.1,
)
HORN = Tone(
    ((1, 1, 2), (2, 0.55, 1.5), (3, 0.28, 1), (4, 0.12, 0.7), (6, 0.03, 0.4)),
    attack=0.03,
    release=0.25,
    vibrato=0.06,
    scoop=-0.3,
)
PAD = Tone(((1, 1, _HELD), (1.003, 0.35, _HELD), (1.997, 0.22, _HELD), (3.003, 0.06, _HELD)), attack=0.7, release=0.9)
BASS = Tone(((1, 1, 1.4), (2, 0.5, 0.7), (3, 0.16, 0.35), (4, 0.06, 0.2)), attack=0.012, release=0.12)
SOFT_BASS = Tone(((1, 1, 4), (2, 0.4, 3), (3, 0.07, 2)), attack=0.06, release=0.35)

KICK = Tone(((1, 1, 0.07),), attack=0.003, release=0.12, scoop=12)
TAIKO = Tone(((1, 1, 0.2), (1.5, 0.35, 0.1), (2.25, 0.2, 0.05)), attack=0.003, release=0.4, scoop=5)
BLOCK = Tone(((1, 1, 0.022), (2.6, 0.25, 0.01)), attack=0.001, release=0.05)
SHAKER = Rattle(low=3800, high=7000, attack=0.014, decay=0.028)
BRUSH = Rattle(low=900, high=3600, attack=0.006, decay=0.06)
