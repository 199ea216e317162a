"""Turns the bytes of a PNG or JPEG into a picture, upright and without transparency."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps, ImageStat

from game.rules.puzzle import PuzzleError
from game.words import _

MOST_MEGAPIXELS = 52  # A "50-megapixel" camera gives up to 51.
_WORKING_PIXELS = 16_000_000  # A larger picture is halved.
_TOO_LARGE = _("The picture is too large: the limit is {count} megapixels.", count=MOST_MEGAPIXELS)


def _opaque(image: Image.Image, mode: str) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip.
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert(mode)
    if not image.has_transparency_data:
        return image.convert(mode)
    layers = image.convert("RGBA")
    alpha = layers.getchannel("A")
    # Light lines on nothing were made for a dark page.
    is_light = alpha.histogram()[0] > alpha.width * alpha.height / 2 and ImageStat.Stat(layers.convert("L"), alpha).median[0] > 170
    page = Image.new(mode, image.size, "black" if is_light else "white")
    page.paste(layers, mask=alpha)
    return page


def decode(data: bytes, mode: str = "L") -> Image.Image:
    """`mode` is Pillow's: "L" for grey, or "RGB"."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            pixels = image.width * image.height
            if pixels > MOST_MEGAPIXELS * 1_000_000:
                raise PuzzleError(_TOO_LARGE)
            shrink = 2 if pixels > _WORKING_PIXELS else 1
            image.draft(mode, (max(image.width // shrink, 1), max(image.height // shrink, 1)))
            ImageOps.exif_transpose(image, in_place=True)
            flat = _opaque(image, mode)
    except Image.DecompressionBombError:
        raise PuzzleError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError(_("The picture is damaged or incomplete.")) from None
    return flat.reduce(2) if flat.width * flat.height > _WORKING_PIXELS else flat
