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
# What is too long for a line of its own is cut by the next of these.
_CUTS = (
    *(rf"[{re.escape(NEVER_LAST)}]*(?:{unit})[{re.escape(NEVER_FIRST)}]* *| +" for unit in (_WORD, "[^ ]")),
    "[^ ] *",
)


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
    return [line for each in text.split("\n") for line in ([each] if fits(each) else _lines_of(each, fits))]


def reading_length(text: str) -> float:
    """In Latin letters. A Japanese sign takes longer to read."""
    return sum(2.5 if east_asian_width(sign) in ("W", "F") else 1 for sign in text)
