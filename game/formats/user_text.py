"""A user's text, made fit to be stored or quoted."""

import re
import unicodedata
from dataclasses import replace

from game.rules.grid import Cell
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _

LONGEST_TITLE = 200
_LONGEST_QUOTE = 30
_MOST_PARTS_OF_A_SIGN = 4  # A letter and its accents, which composing makes one sign.
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # What "surrogateescape" makes of a byte that is not UTF-8.
_OTHER_ENCODING = _(
    "The title or author is in an old encoding, such as Shift-JIS or Windows-1252. Please save the file as UTF-8."
)


def one_line(text: str) -> str:
    """This makes a title or a name fit to be shown and stored."""
    # It is cut first, as composing takes time that grows with the square of a run of accents.
    start = " ".join(text.split())[: LONGEST_TITLE * _MOST_PARTS_OF_A_SIGN]
    composed = unicodedata.normalize("NFC", start)
    visible = "".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in composed)
    return " ".join(visible.split())[:LONGEST_TITLE].strip()


def check_encoding(text: str) -> None:
    if _UNDECODED_BYTE.search(text):
        raise PuzzleError(_OTHER_ENCODING)


def _credit(value: object) -> str:
    if not isinstance(value, str):
        return ""
    check_encoding(value)
    return one_line(value)


def titled(puzzle: Puzzle, title: object, author: object) -> Puzzle:
    """A title or an author that is no text counts as none."""
    if not title and not author:
        return puzzle
    return replace(puzzle, title=_credit(title), author=_credit(author))


def quoted(value: object) -> str:
    """The result is short and on one line, so that it fits a message."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def where(cell: Cell, cols: int) -> Words:
    return _("row {row}, column {column}", row=cell // cols + 1, column=cell % cols + 1)
