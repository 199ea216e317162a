"""Passing notices, which float above every scene until there has been time to read them. The newest comes first."""

from typing import NamedTuple

from game.line_breaking import reading_length
from game.ui.graphics.theme import BODY
from game.ui.widgets.bubble import draw_bubble
from game.ui.widgets.frame import Frame
from game.words import Words

_WIDTH = 470
_LEAST_SECONDS = 2.5
_LETTERS_A_SECOND = 15
_MOST_WAITING = 4


class Notice(NamedTuple):
    words: Words
    ends_at: float
    is_about_the_board: bool


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def add(self, words: Words, now: float, is_about_the_board: bool) -> None:
        others = [notice for notice in self.shown if notice.words != words]
        seconds = _LEAST_SECONDS + reading_length(str(words)) / _LETTERS_A_SECOND
        waiting = [notice._replace(ends_at=notice.ends_at + seconds) for notice in others[-_MOST_WAITING:]]
        self.shown = [*waiting, Notice(words, now + seconds, is_about_the_board)]

    def forget_the_board(self) -> None:
        self.shown = [notice for notice in self.shown if not notice.is_about_the_board]

    def update(self, now: float) -> None:
        self.shown = [notice for notice in self.shown if notice.ends_at > now]

    def draw(self, frame: Frame) -> None:
        if self.shown:
            notice = self.shown[-1]
            near = (frame.beside_board or frame.rect).midbottom
            frame.redraw_at(notice.ends_at)
            draw_bubble(frame, notice.words, BODY, _WIDTH, near, reach=frame.rect.h)
