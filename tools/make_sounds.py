"""Synthesises the game's effects into `sounds/` and its tunes into `sounds/music/`."""

import zlib
from argparse import ArgumentParser
from io import BytesIO

import numpy as np
import soundfile

from game.data import SOUNDS
from tools.sound.effects import effects
from tools.sound.mixing import mixed
from tools.sound.signals import RATE, Samples, seam
from tools.sound.tunes import TUNES

SHIFTS = range(0, 400, 20)  # In samples.
_COMPRESSION = 0.6  # Vorbis quality 4.
# The fields of an Ogg page's header
_SERIAL = slice(14, 18)
_CHECKSUM = slice(22, 26)
_SEGMENT_COUNT = 26
_SEGMENT_LENGTHS = 27
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _ogg_checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits the other way round, and nothing inverted."""
    mirrored = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_REVERSED_BITS)


def _with_a_fixed_serial(ogg: bytes) -> bytes:
    """The encoder numbers its stream at random, so the same tune would never give the same file."""
    pages = []
    at = 0
    while at < len(ogg):
        body = at + _SEGMENT_LENGTHS + ogg[at + _SEGMENT_COUNT]
        end = body + sum(ogg[at + _SEGMENT_LENGTHS : body])
        page = bytearray(ogg[at:end])
        page[_SERIAL] = (1).to_bytes(4, "little")
        page[_CHECKSUM] = bytes(4)  # The checksum is taken with its own field at zero.
        page[_CHECKSUM] = _ogg_checksum(bytes(page))
        pages.append(page)
        at = end
    return b"".join(pages)


def encoded(loop: Samples) -> bytes:
    data = BytesIO()
    with soundfile.SoundFile(data, "w", RATE, channels=2, format="OGG", compression_level=_COMPRESSION) as file:
        for start in range(0, loop.shape[1], RATE):  # The encoder overflows its stack on a long block.
            file.write(loop[:, start : start + RATE].T)
    return _with_a_fixed_serial(data.getvalue())


def _seamless(loop: Samples) -> bytes:
    """The encoder rounds the two ends apart, which can click. Some cut just before the first beat does not."""
    for shift in SHIFTS:
        ogg = encoded(np.roll(loop, shift, axis=1))
        decoded, _rate = soundfile.read(BytesIO(ogg))
        if seam(decoded.T) < 1:
            return ogg
    raise SystemExit("The loop clicks wherever it is cut.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an effect or a tune (default: all)")
    all_effects = effects()
    names = parser.parse_args().names or [*all_effects, *TUNES]
    if unknown := [name for name in names if name not in all_effects and name not in TUNES]:
        parser.error(f"there is no effect or tune called {unknown[0]!r}")
    for name in names:
        if name in TUNES:
            (SOUNDS / "music" / f"{name}.ogg").write_bytes(_seamless(mixed(TUNES[name]())))
        else:
            samples, peak = all_effects[name]
            soundfile.write(SOUNDS / f"{name}.wav", samples * peak / np.abs(samples).max(), RATE, "PCM_16")


if __name__ == "__main__":
    main()
