"""Passing notices, which float above every scene until there has been time to read them."""

from typing import NamedTuple

from game.lines import reading_length
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import BODY, GAP, PAD
from game.ui.widgets.bubble import Bubble
from game.words import Words

_WIDTH = 470
_LEAST_SECONDS = 2.5
_LETTERS_A_SECOND = 15
_MOST_SHOWN = 3


class Notice(NamedTuple):
    words: Words
    ends_at: float
    is_about_the_board: bool


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def add(self, words: Words, now: float, is_about_the_board: bool) -> None:
        others = [notice for notice in self.shown if notice.words != words]
        ends_at = now + _LEAST_SECONDS + reading_length(str(words)) / _LETTERS_A_SECOND
        self.shown = [*others, Notice(words, ends_at, is_about_the_board)]

    def forget_the_board(self) -> None:
        self.shown = [notice for notice in self.shown if not notice.is_about_the_board]

    def update(self, now: float) -> None:
        self.shown = [notice for notice in self.shown if notice.ends_at > now]

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.rect.bottom - GAP
        for notice in self.shown[-_MOST_SHOWN:]:
            canvas.redraw_at(notice.ends_at)
            bubble = Bubble(canvas, notice.words, BODY, _WIDTH, "bottomleft", (PAD, bottom))
            bubble.draw()
            bottom = bubble.rect.top - GAP / 2
