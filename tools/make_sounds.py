"""Synthesises the game's sounds into `sounds/`."""

import wave

import numpy as np
from numpy.typing import NDArray

from game.data import SOUNDS

Samples = NDArray[np.float64]
_RATE = 22_050
_PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)  # No two of its notes clash, so they may overlap in any order.
_BELL, _WOOD, _HOLLOW = ((1, 1), (2, 0.35), (3, 0.12)), ((1, 1), (3.9, 0.15)), ((1, 1), (3, 0.25))


def _note(semitones: float, seconds: float, partials: tuple[tuple[float, float], ...], glide: float = 0) -> Samples:
    """A struck note, counted from the C above middle C, that slides by `glide` semitones."""
    time = np.arange(int(_RATE * seconds)) / _RATE
    phase = 2 * np.pi * np.cumsum(523.25 * 2 ** ((semitones + glide * time / seconds) / 12)) / _RATE
    tone = sum(level * np.sin(ratio * phase) * np.exp(-(3 + ratio) * time / seconds) for ratio, level in partials)
    # It starts and ends at zero, or it would click.
    return np.asarray(tone * np.minimum(1, time / 0.004) * np.minimum(1, 5 * (1 - time / seconds)))


def _tune(notes: tuple[int, ...], gap: float, seconds: float, partials: tuple[tuple[float, float], ...]) -> Samples:
    step = int(_RATE * gap)
    padded = (
        np.pad(_note(note, seconds, partials), (at * step, (len(notes) - 1 - at) * step))
        for at, note in enumerate(notes)
    )
    return np.asarray(sum(padded))


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each sound with its loudness."""
    return {
        "place": (_note(-5, 0.11, _WOOD, glide=3), 0.55),
        "mark": (_note(4, 0.06, _WOOD), 0.3),
        "erase": (_note(-3, 0.13, _WOOD, glide=-10), 0.4),
        "tick": (_note(19, 0.025, _WOOD, glide=-6), 0.3),
        "button": (_note(9, 0.04, _WOOD, glide=2), 0.2),
        "error": (_tune((-14, -17), 0.09, 0.16, _HOLLOW), 0.4),
        "hint": (_tune((12, 19, 16, 24), 0.05, 0.25, _BELL), 0.3),
        "win": (_tune((-5, 0, 4, 7, 12, 7, 12, 16), 0.095, 0.7, _BELL), 0.65),
        "fanfare": (_tune((0, 4, 7, 12, 2, 5, 9, 14, 7, 11, 14, 19, 24), 0.11, 0.9, _BELL), 0.7),
        **{f"close-{at}": (_note(note, 0.45, _BELL), 0.45) for at, note in enumerate(_PENTATONIC)},
    }


def main() -> None:
    for name, (samples, loudness) in sounds().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, _RATE, 0, "NONE", ""))
            file.writeframes((samples / np.abs(samples).max() * loudness * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
