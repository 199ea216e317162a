"""The work that the window hands to a worker. Each function loads numpy or Pillow only when it runs there."""

import io

from game.pictures.reading import Corners, Viewing
from game.rules.puzzle import PuzzleError
from game.words import _


def clipboard_picture() -> bytes | list[str] | None:
    """The result is the picture on the clipboard, or the names of the files that were copied."""
    from PIL import Image, ImageGrab

    from game.pictures.decoding import check_size, refusing_bad_pictures

    try:
        with refusing_bad_pictures():
            found = ImageGrab.grabclipboard()
            if not isinstance(found, Image.Image):
                return found
            check_size(found)
            file = io.BytesIO()
            found.save(file, "PNG", compress_level=1)
    except NotImplementedError:
        words = _("The clipboard holds no text. To paste a picture, install xclip or wl-clipboard; or drop its file here.")
        raise PuzzleError(words) from None
    return file.getvalue()


def view(data: bytes, corners: Corners | None) -> Viewing:
    from game.pictures.previews import viewing_of

    return viewing_of(data, corners)
