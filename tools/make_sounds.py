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
        "count": (_note(-5, 0.25, _HOLLOW), 0.4),
        "go": (_tune((0, 7, 12), 0.01, 0.6, _HOLLOW), 0.5),
        "time_up": (_tune((12, 7, 4, 0, -12), 0.1, 0.7, _HOLLOW), 0.55),
        "tally": (_note(16, 0.03, _WOOD), 0.2),
        "star": (_tune((12, 19), 0.05, 0.45, _BELL), 0.4),
        "record": (_tune((7, 12, 16, 19, 16, 19, 24), 0.1, 0.8, _BELL), 0.65),
        "boss": (_tune((-12, -5, 0, 4, 7, 9, 12, 16), 0.14, 0.9, _HOLLOW), 0.7),
        "badge": (_tune((9, 12, 16, 21), 0.08, 0.6, _BELL), 0.5),
        "skill": (_tune((14, 19), 0.06, 0.3, _BELL), 0.3),
        "window": (_tune((4, 12, 19), 0.07, 0.8, _BELL), 0.4),
        "house": (_tune((-12, -5, 0, 4, 7, 12, 16, 19), 0.09, 1.0, _BELL), 0.6),
        "combo_lost": (_tune((-3, -8), 0.1, 0.25, _WOOD), 0.25),
        **{f"close-{at}": (_note(note, 0.45, _BELL), 0.45) for at, note in enumerate(_PENTATONIC)},
    }


def main() -> None:
    for name, (samples, loudness) in sounds().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, _RATE, 0, "NONE", ""))
            file.writeframes((samples / np.abs(samples).max() * loudness * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
