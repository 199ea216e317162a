"""What can be told about the shipped sounds without an ear."""

from functools import cache
from io import BytesIO

import numpy as np
import pytest
import soundfile

from game.data import SOUNDS
from game.rules.kinds import KINDS
from game.ui.sounds import RISING_NOTES, SAMPLES_A_SECOND, Sound, Tune
from tools.make_sounds import SHIFTS, encoded
from tools.sound.effects import effects
from tools.sound.mixing import LOUDNESS, mixed
from tools.sound.notation import SCALE, melody
from tools.sound.signals import loudness, seam
from tools.sound.tunes import TUNES

NAMES = [*map(str, Tune), *KINDS]
EFFECTS = [*map(str, Sound), *RISING_NOTES]


@cache
def tune(name):
    samples, rate = soundfile.read(SOUNDS / "music" / f"{name}.ogg", dtype="float32")
    assert rate == SAMPLES_A_SECOND
    return samples.T


def spectra(samples, rate, block):
    """The power of each frequency above the drums and the bass, and its pitch."""
    samples = np.pad(samples, (0, -len(samples) % block))
    power = (np.abs(np.fft.rfft(samples.reshape(-1, block))) ** 2).sum(axis=0)
    hertz = np.fft.rfftfreq(block, 1 / rate)
    return power[hertz > 150], np.round(69 + 12 * np.log2(hertz[hertz > 150] / 440)).astype(int)


def share_in_the_scale(samples, rate):
    power, pitches = spectra(samples, rate, 2**16)
    return power[np.isin(pitches % 12, [*SCALE.values()])].sum() / power.sum()


def test_the_tunes_are_the_ones_that_the_game_asks_for():
    files = list((SOUNDS / "music").iterdir())
    assert {path.name for path in files} == {f"{name}.ogg" for name in NAMES} == {f"{name}.ogg" for name in TUNES}
    assert sum(path.stat().st_size for path in files) < 3.3e6


@pytest.mark.parametrize("name", NAMES)
def test_a_tune_is_a_long_quiet_even_loop_in_the_scale(name):
    samples = tune(name)
    piece = TUNES[name]()
    seconds = samples.shape[1] / SAMPLES_A_SECOND
    stretch = 2**16
    assert seconds >= 30
    assert seconds == pytest.approx(piece.seconds_at(piece.steps), abs=0.002)  # Or the beat would stumble.
    assert np.abs(samples).max() < 0.5
    assert seam(samples) < 1
    levels = [loudness(samples[:, at : at + stretch]) for at in range(0, samples.shape[1] - stretch, stretch)]
    assert np.mean(levels) == pytest.approx(LOUDNESS, abs=1)
    assert np.ptp(levels) < 7
    assert share_in_the_scale(samples.mean(axis=0), SAMPLES_A_SECOND) > 0.85


def test_the_measures_notice_a_bad_cut_and_a_wrong_key():
    samples = tune("title")
    assert seam(samples[:, : np.abs(samples[0]).argmax()]) > 10
    assert share_in_the_scale(samples.mean(axis=0), SAMPLES_A_SECOND * 2 ** (1 / 12)) < 0.3


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_neither_clips_nor_clicks_and_is_in_the_scale(name):
    samples, rate = soundfile.read(SOUNDS / f"{name}.wav")
    assert 0.1 < np.abs(samples).max() < 0.8
    assert np.abs(samples[[0, -1]]).max() < 0.002
    if len(samples) > 0.15 * rate:  # A shorter one is a knock, with no clear pitch.
        assert share_in_the_scale(samples, rate) > 0.75


def test_closed_shapes_climb_the_scale():
    heard = (spectra(*soundfile.read(SOUNDS / f"{name}.wav"), 2**15) for name in RISING_NOTES)
    assert [pitches[power.argmax()] for power, pitches in heard] == [72, 74, 76, 79, 81, 84, 86, 88]


def test_the_shipped_sounds_are_what_the_tool_makes():
    for name, (samples, peak) in effects().items():
        shipped = soundfile.read(SOUNDS / f"{name}.wav")[0]
        assert shipped == pytest.approx(samples * peak / np.abs(samples).max(), abs=1e-3), name
    made = mixed(TUNES["music-box"]())
    assert max(np.corrcoef(np.roll(made[0], shift), tune("music-box")[0])[0, 1] for shift in SHIFTS) > 0.98
    start = made[:, :SAMPLES_A_SECOND]
    assert encoded(start) == encoded(start)
    assert len(soundfile.read(BytesIO(encoded(start)))[0]) == SAMPLES_A_SECOND


def test_a_bar_that_does_not_add_up_is_refused():
    with pytest.raises(ValueError, match="7 steps instead of 8"):
        melody("C5:8 | A5:5 G5 E5")
