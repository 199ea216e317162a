"""A user's text, made fit to be stored or quoted."""

import unicodedata
from dataclasses import replace

from game.rules.puzzle import Puzzle
from game.words import Words, _

LONGEST_TITLE = 200


def one_line(text: str) -> str:
    """A title or a name, fit to be shown and stored."""
    signs = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in unicodedata.normalize("NFC", text))
    return " ".join("".join(signs).split())[:LONGEST_TITLE].strip()


def titled(puzzle: Puzzle, title: object, author: object) -> Puzzle:
    """What is no text counts as none."""
    title, author = (one_line(each) if isinstance(each, str) else "" for each in (title, author))
    return replace(puzzle, title=title, author=author) if title or author else puzzle


def quoted(text: object) -> str:
    """A user's text, short and on one line, fit for a message."""
    shown = text if isinstance(text, str) else str(text)
    return repr(shown if len(shown) <= 30 else shown[:30] + "…")


def where(cell: int, cols: int) -> Words:
    return _("row {row}, column {column}", row=cell // cols + 1, column=cell % cols + 1)
