"""Breaks text into lines: at spaces, and in Japanese between any two signs that its rules (kinsoku) let part."""

import re
from collections.abc import Callable, Iterator

NEVER_FIRST = (
    "、。，．・：；？！）」』】〕〉》］｝”’…‥〜～ー々ゝゞヽヾ％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]%"
)
NEVER_LAST = "（「『【〔〈《［｛“‘(["
_WIDE = "\u3000-\u9fff\uff00-\uffef"
_KATAKANA = "[ァ-ヶー]+"
# Latin and katakana words stay whole, and a number keeps its counter: 3マス, 2つ.
_WORD = rf"[^ {_WIDE}]+(?:(?<=\d)(?:{_KATAKANA}|[つ一-鿿]))?|{_KATAKANA}|[{_WIDE}]"
_PIECE = re.compile(rf"[{re.escape(NEVER_LAST)}]*(?:{_WORD})[{re.escape(NEVER_FIRST)}]* *| +")


def _lines_of(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    line = ""
    for piece in _PIECE.findall(paragraph):
        # What is too long for a line of its own breaks anywhere.
        for part in (piece,) if fits(piece.rstrip(" ")) else piece:
            if line.strip(" ") and part != " " and not fits(line + part.rstrip(" ")):
                yield line.rstrip(" ")
                line = ""
            line += part
    yield line.rstrip(" ")


def broken_into_lines(text: str, fits: Callable[[str], bool]) -> list[str]:
    return [line for each in text.split("\n") for line in ([each] if fits(each) else _lines_of(each, fits))]
