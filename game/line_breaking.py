"""Breaks text into lines: at spaces, and in Japanese between any two signs that its rules (kinsoku) let part."""

import re
from collections.abc import Callable, Iterator
from unicodedata import east_asian_width

NEVER_FIRST = (
    "、。，．・：；？！）」』】〕〉》］｝”’…‥〜～ー々ゝゞヽヾ％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]%"
)
NEVER_LAST = "（「『【〔〈《［｛“‘(["
_WIDE = "\u3000-\u9fff\uff00-\uffef"
_NOUN = "(?:[一-鿿]+[ァ-ヶー]*|[ァ-ヶー]+)"
_POLITE_ENDING = "(?:です|でした|ます|ません|ました|ましょう|ください)か?"
# Latin words, nouns and polite endings stay whole, and a number keeps its counter: 3マス, 2つ.
_WORD = rf"[^ {_WIDE}]+(?:(?<=\d)(?:{_NOUN}|つ))?|{_NOUN}|{_POLITE_ENDING}|[{_WIDE}]"
_WIDE_SIGN_IN_LETTERS = 2.5


def _with_its_punctuation(unit: str) -> str:
    """Returns a pattern for the unit with the brackets before it, and the stops and spaces after it."""
    return rf"[{re.escape(NEVER_LAST)}]*(?:{unit})[{re.escape(NEVER_FIRST)}]* *| +"


# What is too long for a line of its own is cut by the next of these.
_CUTS = (_with_its_punctuation(_WORD), _with_its_punctuation("[^ ]"), "[^ ] *")


def _pieces(text: str, fits: Callable[[str], bool], depth: int = 0) -> Iterator[str]:
    for piece in re.findall(_CUTS[depth], text):
        if depth + 1 == len(_CUTS) or fits(piece.rstrip(" ")):
            yield piece
        else:
            yield from _pieces(piece, fits, depth + 1)


def _lines_of(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    line = ""
    for piece in _pieces(paragraph, fits):
        if line.strip(" ") and not fits(line + piece.rstrip(" ")):
            yield line.rstrip(" ")
            line = ""
        line += piece
    yield line.rstrip(" ")


def broken_into_lines(text: str, fits: Callable[[str], bool]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(paragraph)
        else:
            lines.extend(_lines_of(paragraph, fits))
    return lines


def reading_length(text: str) -> float:
    """Returns how many Latin letters take as long to read as this text. A Japanese sign counts for more."""
    return sum(_WIDE_SIGN_IN_LETTERS if east_asian_width(sign) in ("W", "F") else 1 for sign in text)
