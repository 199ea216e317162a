"""Plays a tune's parts into one stereo loop."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from tools.sound.instruments import Instrument
from tools.sound.notation import Note
from tools.sound.signals import RATE, Samples, band, gain, loudness, reverberation

LOUDNESS = -25.0  # Of every tune. The effects stand well above it.
_LATEST_SECONDS = 0.007  # A note may come so much too late, as from a hand.


class Part(NamedTuple):
    instrument: Instrument
    notes: list[Note]
    level: float = 0  # Its loudness beside the other parts, in decibels.
    pan: float = 0  # From -1 at the left to 1 at the right.


@dataclass(frozen=True)
class Piece:
    steps_a_minute: int
    steps: int
    parts: tuple[Part, ...]
    swing: float = 0  # The share of a step by which every second one is late.
    room: float = 1.8  # Seconds of reverberation.
    wet: float = -10  # Its level, in decibels.

    def seconds_at(self, step: float) -> float:
        off_the_beat = 1 - abs(step % 2 - 1)  # From 0 on an even step to 1 on an odd one.
        return (step + self.swing * off_the_beat) * 60 / self.steps_a_minute


def _played(piece: Piece, part: Part, length: int, hand: Random) -> Samples:
    """What rings on past the end comes in at the start."""
    track = np.zeros(2 * length)
    instrument = cache(part.instrument)
    for note in part.notes:
        start, end = piece.seconds_at(note.start), piece.seconds_at(note.start + note.length)
        samples = instrument(note.pitch, round(end - start, 3))
        stress = 1 if note.start % 2 == 0 else 0.85
        force = note.force * stress * (0.9 + 0.1 * hand.random())
        lateness = _LATEST_SECONDS * hand.random()
        at = round((start + lateness) * RATE) % length
        track[at : at + len(samples)] += force * samples
    return np.asarray(track[:length] + track[length:])


def mixed(piece: Piece) -> Samples:
    length = round(piece.seconds_at(piece.steps) * RATE / 50) * 50  # A round length keeps the transforms fast.
    dry = np.zeros((2, length))
    hand = Random(piece.steps_a_minute)
    for part in piece.parts:
        track = _played(piece, part, length, hand)
        angle = (part.pan + 1) * np.pi / 4
        dry += np.outer([np.cos(angle), np.sin(angle)], track * gain(part.level - loudness(track)))
    wet = np.array([reverberation(dry.mean(axis=0), piece.room, side) for side in (0, 1)])
    whole = band(dry + gain(piece.wet) * wet, low=40, high=9000)
    return whole * gain(LOUDNESS - loudness(whole))
