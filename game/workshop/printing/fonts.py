"""The fonts of a PDF file: the game's own, and the system's for a sign that those lack, such as Hangul."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont, TTFontFile

from game.data import DISPLAY_FONT, TEXT_FONT

LAST_PLAIN_SIGN = "\uffff"  # The library cannot name a later one, such as an emoji, in a font's table of signs.


@cache
def embedded(path: Path) -> TTFont:
    font = TTFont(path.stem, BytesIO(path.read_bytes()))
    registerFont(font)
    return font


@cache
def _codes_in(path: Path) -> frozenset[int]:
    """The library embeds only TrueType outlines, and only where the font's licence allows it."""
    try:
        return frozenset(code for code, glyph in TTFontFile(BytesIO(path.read_bytes())).charToGlyph.items() if glyph)
    except Exception:  # A damaged font can fail in any way.
        return frozenset()


@cache
def _system_fonts() -> list[Path]:
    """The largest come first, as they hold the most signs."""
    folders = (Path(name).expanduser() for name in rl_config.TTFSearchPath)
    paths = {path for folder in folders if folder.is_absolute() for path in folder.rglob("*.[tT][tT][fFcC]")}
    return sorted(filter(Path.is_file, paths), key=lambda path: (-path.stat().st_size, path))


def is_own(sign: str) -> bool:
    return all(ord(sign) in _codes_in(path) for path in (TEXT_FONT, DISPLAY_FONT))


@cache
def system_font_for(sign: str) -> Path | None:
    """Text runs from left to right only, so no font can help a script that runs the other way."""
    if sign > LAST_PLAIN_SIGN or unicodedata.bidirectional(sign) in ("R", "AL"):
        return None
    return next((path for path in _system_fonts() if ord(sign) in _codes_in(path)), None)


def runs_of(text: str, is_bold: bool) -> Iterator[tuple[TTFont, str]]:
    """Parts a text where its font changes."""
    own = DISPLAY_FONT if is_bold else TEXT_FONT
    for path, signs in groupby(text, lambda sign: own if is_own(sign) else system_font_for(sign) or own):
        yield embedded(path), "".join(signs)
