"""Takes an image from the bytes of a PNG or JPEG, upright and without transparency."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import ExifTags, Image, ImageStat

from game.formats.opened import LIST_BYTES
from game.rules.puzzle import PuzzleError
from game.words import _

MOST_MEGAPIXELS = 52  # A "50-megapixel" camera gives up to 51.
_WORKING_PIXELS = 16_000_000  # A larger image is halved.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT, 3: Image.Transpose.ROTATE_180, 4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE, 6: Image.Transpose.ROTATE_270, 7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}  # fmt: skip
_TOO_LARGE = _("The picture is too large: the limit is {count} megapixels.", count=MOST_MEGAPIXELS)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip.
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGB")
    if not image.has_transparency_data:
        return image.convert("RGB")
    layers = image if image.mode == "RGBA" else image.convert("RGBA")
    alpha = layers.getchannel("A")
    # Light lines on nothing were made for a dark page.
    is_mostly_clear = alpha.histogram()[0] > alpha.width * alpha.height / 2
    is_light = is_mostly_clear and ImageStat.Stat(layers.convert("L"), alpha).median[0] > 170
    page = Image.new("RGB", image.size, "black" if is_light else "white")
    page.paste(layers, mask=alpha)
    return page


@contextmanager
def refusing_bad_images() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise PuzzleError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError(_("The picture is damaged or incomplete.")) from None


def check_size(image: Image.Image) -> None:
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise PuzzleError(_TOO_LARGE)


def _upright(flat: Image.Image, tagged: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` also writes all other tags anew, and fails on an odd one."""
    with suppress(KeyError, SyntaxError, ValueError, struct.error):  # The tag is missing or damaged.
        return flat.transpose(_TURNS[tagged.getexif()[ExifTags.Base.Orientation]])
    return flat


def decode(data: bytes) -> Image.Image:
    if not data.startswith((b"\x89PNG", b"\xff\xd8")):
        raise PuzzleError(_("The picture is neither a PNG nor a JPEG. Please save it as one, or take a screenshot."))
    if len(data) > LIST_BYTES:
        raise PuzzleError(_("The picture is too large: the limit is {count} MB.", count=LIST_BYTES // 1_000_000))
    with refusing_bad_images():
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        check_size(image)
        shrink = 2 if image.width * image.height > _WORKING_PIXELS else 1
        image.draft("RGB", (max(image.width // shrink, 1), max(image.height // shrink, 1)))
        flat = _opaque(image)
        flat = flat.reduce(2) if flat.width * flat.height > _WORKING_PIXELS else flat
        return _upright(flat, image)
