"""The short sounds, in the scale of the tunes."""

from dataclasses import replace

import numpy as np

from game.ui.sounds import RISING_NOTES, Sound
from tools.sound import instruments as play
from tools.sound.instruments import Instrument, Tone
from tools.sound.notation import pitch
from tools.sound.signals import RATE, Samples, gain, reverberation

_CHIME = Tone(((1, 1, 0.16), (2, 0.35, 0.11), (3, 0.12, 0.08)), release=0.35)
_HOLLOW = Tone(((1, 1, 0.06), (3, 0.25, 0.04)), release=0.08)
_BEEP = Tone(((1, 1, 0.4), (2, 0.15, 0.3), (3, 0.2, 0.2)), attack=0.005, release=0.08)
_GLOW = replace(play.PAD, attack=0.15, release=0.6)
_ROOM_SECONDS = 0.7


def _knock(note: str, seconds: float, scoop: float = 0) -> Samples:
    partials = (1, 1, seconds / 4), (4, 0.15, seconds / 7)
    wood = Tone(partials, attack=min(0.004, seconds / 8), release=seconds / 4, scoop=scoop)
    return wood(pitch(note), seconds * 3 / 4)


def _together(*tracks: Samples) -> Samples:
    length = max(map(len, tracks))
    return np.asarray(sum(np.pad(track, (0, length - len(track))) for track in tracks))


def _run(instrument: Instrument, notes: str, gap: float, last: float = 0.1) -> Samples:
    """Plays a note or a chord every `gap` seconds, where `-` is a rest. The last one is held for `last` seconds."""
    words = notes.split()
    tracks = []
    for at, word in enumerate(words):
        if word != "-":
            seconds = last if at == len(words) - 1 else gap
            silence_before = round(at * gap * RATE)
            tracks += [np.pad(instrument(pitch(name), seconds), (silence_before, 0)) for name in word.split("+")]
    return _together(*tracks)


def _in_a_room(*tracks: Samples) -> Samples:
    dry = np.pad(_together(*tracks), (0, round(_ROOM_SECONDS * RATE)))
    whole = dry + gain(-13) * reverberation(dry, _ROOM_SECONDS, seed=0)
    audible = np.flatnonzero(np.abs(whole) > np.abs(whole).max() * gain(-48))
    heard = whole[: audible[-1]]
    fade_out = np.minimum(1, np.arange(len(heard))[::-1] / (0.05 * RATE))
    return np.asarray(heard * fade_out)


def effects() -> dict[str, tuple[Samples, float]]:
    """Returns each sound with the peak that it is to have, as a share of full scale."""
    rising = zip(RISING_NOTES, ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"), strict=True)
    return {
        Sound.PLACE: (_knock("G4", 0.11, scoop=-0.7), 0.55),
        Sound.MARK: (_knock("E5", 0.06), 0.3),
        Sound.ERASE: (_knock("D4", 0.13, scoop=7), 0.4),
        Sound.TICK: (_knock("G6", 0.025), 0.3),
        Sound.BUTTON: (_knock("A5", 0.04), 0.2),
        Sound.ERROR: (_run(_HOLLOW, "A3 G3", 0.09), 0.4),
        Sound.HEARTBREAK: (_run(_HOLLOW, "G4 E4 D4", 0.07), 0.2),
        Sound.CHATTER: (_run(_HOLLOW, "E5 G5 E5 A5", 0.06), 0.25),
        Sound.HINT: (_run(_CHIME, "C6 G6 E6 C7", 0.05, 0.02), 0.3),
        Sound.SKILL: (_in_a_room(_run(_CHIME, "G5 D6 G6", 0.055)), 0.3),
        Sound.WARNING: (_run(_BEEP, "G4", 0, 0.13), 0.35),
        Sound.STRIKE: (_in_a_room(_run(_BEEP, "C5+G5+C6", 0, 0.45)), 0.5),
        Sound.STAR: (_in_a_room(_run(_CHIME, "C6 G6+C7", 0.05, 0.2)), 0.4),
        Sound.WINDOW: (_in_a_room(_run(_CHIME, "E5 C6 G6", 0.08, 0.3), 0.25 * _run(_GLOW, "C4+G4", 0, 0.3)), 0.4),
        Sound.BADGE: (_in_a_room(_run(play.KOTO, "A4 C5 E5 A5", 0.07), _run(_CHIME, "- - - - - E6+A6", 0.07) / 2), 0.5),
        Sound.TIME_UP: (
            _in_a_room(_run(_BEEP, "A5 E5 C5 - A3+E4+A4", 0.1, 0.6), 2 * _run(play.TAIKO, "- - - - A2", 0.1)), 0.6,
        ),
        Sound.WIN: (
            _in_a_room(_run(_CHIME, "G4 C5 E5 G5 C6 G5 C6 E6", 0.095, 0.4), _run(_GLOW, "- C4+G4", 0.38, 0.4) / 5), 0.6,
        ),
        Sound.FANFARE: (
            _in_a_room(
                _run(_CHIME, "C5 E5 G5 C6 D5 G5 A5 D6 E5 A5 C6 E6 G6+C7", 0.11, 0.5),
                _run(play.HORN, "C4+G4 D4+A4 E4+A4 C4+G4+E5", 0.44, 0.5) / 5,
            ), 0.7,
        ),
        Sound.RECORD: (
            _in_a_room(
                _run(play.CHIP, "G4+C5 G4+C5 G4+C5 C5+E5 - G4+D5 C5+E5 E5+G5 - G5+C6", 0.11, 0.7),
                _run(_CHIME, "- " * 18 + "C6 E6 G6 A6 C7", 0.055, 0.4) / 2,
            ), 0.65,
        ),
        Sound.BOSS: (
            _in_a_room(
                _run(play.HORN, "A3+E4 - A3+E4 C4+G4 - C4+G4 D4+A4 E4+A4 G4+D5 C4+G4+C5+E5", 0.15, 0.9) / 2,
                _run(play.TAIKO, "A2 - A2 C3 - - D3 - G2 C3", 0.15),
                _run(_CHIME, "- " * 18 + "C6 E6 G6 C7", 0.075, 0.5) / 2,
            ), 0.75,
        ),
        Sound.HOUSE: (
            _in_a_room(
                _run(play.HARP, "C4 G4 C5 D5 E5 G5 A5 C6 E6", 0.08, 0.4),
                _run(play.BELL, "- G5+C6+G6", 0.72) / 3,
                _run(_GLOW, "C3+G3+E4", 0, 1.2) / 4,
            ), 0.6,
        ),
        **{name: (_run(_CHIME, note, 0), 0.42) for name, note in rising},
    }  # fmt: skip
