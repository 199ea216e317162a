"""Takes an image from the bytes of a PNG or JPEG, or from the clipboard, upright and without transparency."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageGrab, ImageOps, ImageStat, UnidentifiedImageError

from game.formats.opened import LIST_BYTES
from game.rules.puzzle import PuzzleError
from game.words import _

MOST_MEGAPIXELS = 52  # A "50-megapixel" camera gives up to 51.
_WORKING_PIXELS = 16_000_000  # A larger image is halved.
_TOO_LARGE = _("The picture is too large: the limit is {count} megapixels.", count=MOST_MEGAPIXELS)
_NO_TOOL = _("Nothing was pasted. To paste a picture, install xclip or wl-clipboard; or drop its file here.")


def _opaque(image: Image.Image, mode: str) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip.
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert(mode)
    if not image.has_transparency_data:
        return image.convert(mode)
    layers = image if image.mode == "RGBA" else image.convert("RGBA")
    alpha = layers.getchannel("A")
    # Light lines on nothing were made for a dark page.
    is_mostly_clear = alpha.histogram()[0] > alpha.width * alpha.height / 2
    is_light = is_mostly_clear and ImageStat.Stat(layers.convert("L"), alpha).median[0] > 170
    page = Image.new(mode, image.size, "black" if is_light else "white")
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


def decode(data: bytes, mode: str = "L") -> Image.Image:
    """`mode` is Pillow's: "L" for grey, or "RGB"."""
    if not data.startswith((b"\x89PNG", b"\xff\xd8")):
        raise PuzzleError(_("The picture is neither a PNG nor a JPEG. Please save it as one, or take a screenshot."))
    if len(data) > LIST_BYTES:
        raise PuzzleError(_("The picture is too large: the limit is {count} MB.", count=LIST_BYTES // 1_000_000))
    with refusing_bad_images():
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        check_size(image)
        shrink = 2 if image.width * image.height > _WORKING_PIXELS else 1
        image.draft(mode, (max(image.width // shrink, 1), max(image.height // shrink, 1)))
        flat = _opaque(image, mode)
        flat.info = image.info
        flat = flat.reduce(2) if flat.width * flat.height > _WORKING_PIXELS else flat
        return ImageOps.exif_transpose(flat) or flat


def _grabbed() -> Image.Image | list[str] | None:
    try:
        return ImageGrab.grabclipboard()
    except NotImplementedError:
        raise PuzzleError(_NO_TOOL) from None
    except (ChildProcessError, UnidentifiedImageError):
        return None


def image_or_files() -> bytes | list[str]:
    """The result is the image as a PNG, or on Windows the names of the files that were copied."""
    with refusing_bad_images():
        found = _grabbed()
        if not found:
            raise PuzzleError(_("Nothing was pasted: the clipboard holds no text and no picture."))
        if isinstance(found, list):
            return found
        check_size(found)
        file = io.BytesIO()
        found.save(file, "PNG", compress_level=1, exif=found.getexif())
    return file.getvalue()
