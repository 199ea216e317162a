"""Takes from the clipboard what pygame cannot."""

import io

from PIL import Image, ImageGrab, UnidentifiedImageError

from game.rules.puzzle import PuzzleError
from game.words import _
from game.workshop.photos.decoding import check_size, refusing_bad_pictures

_NO_TOOL = _("Nothing was pasted. To paste a picture, install xclip or wl-clipboard; or drop its file here.")


def _grabbed() -> Image.Image | list[str] | None:
    try:
        return ImageGrab.grabclipboard()
    except NotImplementedError:
        raise PuzzleError(_NO_TOOL) from None
    except (ChildProcessError, UnidentifiedImageError):
        return None


def picture_or_files() -> bytes | list[str]:
    """The result is the picture as a PNG, or on Windows the names of the files that were copied."""
    with refusing_bad_pictures():
        found = _grabbed()
        if not found:
            raise PuzzleError(_("Nothing was pasted: the clipboard holds no text and no picture."))
        if isinstance(found, list):
            return found
        check_size(found)
        file = io.BytesIO()
        found.save(file, "PNG", compress_level=1, exif=found.getexif())
    return file.getvalue()
