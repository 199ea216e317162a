"""From a file's bytes to its text."""

import codecs


def decoded(data: bytes) -> str:
    """Text from a file as any editor may have saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8"
    # Boards are plain ASCII, so a letter in some other encoding can only be part of a title or a note.
    return data.decode(encoding, errors="replace")
