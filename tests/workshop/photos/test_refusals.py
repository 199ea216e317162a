"""A picture that cannot be used is refused with its cause."""

import io
import struct
import zlib
from random import Random

import pytest

from game.content.packs import levels
from game.rules.puzzle import PuzzleError
from game.workshop.photos.decoding import decode
from game.workshop.photos.entries import entries_in_image_or_text
from tests.drawn import drawn

BOARD = drawn(levels("heyawake")[0].puzzle)


def saved(file_format):
    file = io.BytesIO()
    BOARD.save(file, file_format)
    return file.getvalue()


def cause_for(data):
    (refusal,) = entries_in_image_or_text(data, "'a'")
    assert isinstance(refusal, PuzzleError)
    return str(refusal)


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_a_cut_file_is_damaged(file_format):
    data = saved(file_format)
    for length in (5, 30, len(data) // 2):
        assert "damaged" in cause_for(data[:length])


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_changed_bytes_are_decoded_or_refused(file_format):
    random = Random(1)
    causes = set()
    for _ in range(150):
        data = bytearray(saved(file_format))
        data[random.randrange(4, 700)] = random.randrange(256)
        try:
            decode(bytes(data))
        except PuzzleError as refusal:
            causes.add(str(refusal))
    assert "The picture is damaged or incomplete." in causes


@pytest.mark.parametrize("side", [7300, 60_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    data = saved("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    assert "52 megapixels" in cause_for(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("file_format", ["GIF", "BMP", "TIFF"])
def test_another_format_is_told_apart(file_format):
    assert "neither a PNG nor a JPEG" in cause_for(saved(file_format))
