"""Notes as text. `E5:3 G5 -:4 |` is a bar of eight steps: E for three, G for one, and a rest for four."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

SCALE = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}  # No two of its notes clash, so any effect fits over any bar.
# Two notes for the bass, which patterns call `r` and `f`, and four above them, which they call 1 to 4.
_CHORDS = {
    "C": "C2 G2 G3 C4 E4 G4", "C9": "C2 G2 G3 D4 E4 G4", "C/E": "E2 G2 G3 C4 E4 G4",
    "Am": "A2 E2 A3 C4 E4 A4", "Am7": "A2 E2 A3 C4 E4 G4", "Em7": "E2 E3 G3 D4 E4 G4",
    "D7sus": "D2 A2 A3 C4 D4 G4", "Dsus": "D2 A2 A3 D4 E4 A4", "Gsus": "G2 D2 G3 C4 D4 G4", "G2": "G2 D2 G3 A3 D4 G4",
}  # fmt: skip


class Note(NamedTuple):
    start: float  # In steps, as is its length.
    length: float
    pitch: int  # A MIDI number.
    force: float = 1


def pitch(name: str) -> int:
    return SCALE[name[0]] + 12 * (int(name[1:]) + 1)


def _bar(text: str, start: int, steps: int, pitches: Callable[[str], Iterable[int]]) -> Iterator[Note]:
    at = 0.0
    for word in text.split():
        sign, _, written = word.partition(":")
        length = float(written or 1)
        if sign != "-":
            yield from (Note(start + at, length, each) for each in pitches(sign))
        at += length
    if at != steps:
        raise ValueError(f"The bar {text.strip()!r} has {at:g} steps instead of {steps}.")


def _pitches(sign: str) -> list[int]:
    return [pitch(name) for name in sign.split("+")]


def melody(text: str, steps: int = 8, first_bar: int = 0) -> list[Note]:
    """Reads bars of `steps` steps. `C5+E5` sounds both notes."""
    bars = enumerate(text.split("|"), first_bar)
    return [note for at, bar in bars for note in _bar(bar, at * steps, steps, _pitches)]


def _chord_pitches(chord: str, sign: str) -> list[int]:
    voices = dict(zip("rf1234", map(pitch, _CHORDS[chord].split())))
    voices["o"] = voices["r"] + 12  # The root, an octave up.
    return [voices[voice] for voice in sign]


def accompaniment(chords: str, pattern: str, steps: int = 8) -> list[Note]:
    """Plays the pattern's bars in turn, each on the chord of its bar. `123` sounds three of its notes at once."""
    notes: list[Note] = []
    bars = pattern.split("|")
    for at, chord in enumerate(chords.split()):
        notes += _bar(bars[at % len(bars)], at * steps, steps, partial(_chord_pitches, chord))
    return notes


def beat(pattern: str, note: str, bars: range, steps: int = 8) -> list[Note]:
    """Plays the pattern's bars in turn, each spread over a bar: `X` is a stroke, `x` a light one, and `.` none."""
    patterns = pattern.replace(" ", "").split("|")
    notes = []
    for bar in bars:
        strokes = patterns[bar % len(patterns)]
        for at, stroke in enumerate(strokes):
            if stroke != ".":
                start = (bar + at / len(strokes)) * steps
                notes.append(Note(start, length=0.5, pitch=pitch(note), force=1 if stroke == "X" else 0.5))
    return notes


def moved(notes: Iterable[Note], *, degrees: int = 0, steps: float = 0, force: float = 1) -> list[Note]:
    """Moves notes up the scale, where five degrees are an octave, and later by some steps."""
    ladder = [each for each in range(128) if each % 12 in SCALE.values()]
    return [
        Note(note.start + steps, note.length, ladder[ladder.index(note.pitch) + degrees], note.force * force)
        for note in notes
    ]


def backwards(notes: Iterable[Note], end: float) -> list[Note]:
    return [note._replace(start=end - note.start - note.length) for note in notes]


def between(notes: Iterable[Note], start: float, end: float) -> list[Note]:
    return [note for note in notes if start <= note.start < end]
