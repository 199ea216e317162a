"""From a file's bytes to its text: UTF-8 or UTF-16, with any line ends.

Older encodings are not guessed at. A title is too short to tell them apart, and a wrong guess garbles it in silence.
"""

import json
from io import BytesIO, TextIOWrapper
from typing import TextIO


def text_stream(data: bytes, errors: str = "strict") -> TextIO:
    return TextIOWrapper(BytesIO(data), json.detect_encoding(data), errors)


def decoded(data: bytes) -> str:
    """Bytes in any other encoding raise `UnicodeDecodeError`."""
    return text_stream(data).read()
