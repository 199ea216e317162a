"""What floats above every scene: passing notices, and the tooltip."""

import math
from typing import NamedTuple

from pygame import FRect, Surface

from game.lines import reading_length
from game.points import Point
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import BODY, GAP, PAD, SMALL
from game.ui.keyboard import key_for
from game.ui.widgets.controls import NOWHERE, ControlId, Controls
from game.ui.widgets.frame import Frame
from game.words import Words, _

_TIP_DELAY = 0.4
_MOST_SHOWN = 3


def _bubble(
    canvas: Canvas, words: Words, size: int, width: float, **anchor: tuple[float, float]
) -> tuple[FRect, Surface]:
    one_line = min(width, canvas.text_width(words, size) + 4)
    sprite = canvas.wrapped(words, FRect(0, 0, one_line, 200), size, canvas.theme.on_sky, centred=True)
    rect = FRect(0, 0, sprite.width / canvas.unit + 1.6 * size, sprite.height / canvas.unit + size)
    return rect.move_to(**anchor).clamp(inset(canvas.rect, GAP / 2)), sprite


def _draw_bubble(canvas: Canvas, rect: FRect, sprite: Surface) -> FRect:
    canvas.box(rect, canvas.theme.night, 10, canvas.theme.faint_on_sky)
    canvas.place(sprite, rect.center)
    return rect


class Notice(NamedTuple):
    words: Words
    ends_at: float
    is_about_the_board: bool


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def add(self, words: Words, now: float, is_about_the_board: bool) -> None:
        others = [notice for notice in self.shown if notice.words != words]
        self.shown = [*others, Notice(words, now + 2.5 + reading_length(str(words)) / 15, is_about_the_board)]

    def forget_the_board(self) -> None:
        self.shown = [notice for notice in self.shown if not notice.is_about_the_board]

    def update(self, now: float) -> None:
        self.shown = [notice for notice in self.shown if notice.ends_at > now]

    def draw(self, canvas: Canvas) -> None:
        bottom = canvas.rect.bottom - GAP
        for notice in self.shown[-_MOST_SHOWN:]:
            canvas.redraw_at(notice.ends_at)
            bottom = (
                _draw_bubble(canvas, *_bubble(canvas, notice.words, BODY, 470, bottomleft=(PAD, bottom))).top - GAP / 2
            )


class Tooltip:
    def __init__(self) -> None:
        self._control: ControlId | None = None
        self._shown_from = math.inf
        self._pointer: Point = NOWHERE

    def update(self, controls: Controls, now: float) -> bool:
        """Whether it has gone to another control."""
        control = controls.find(controls.focus) or controls.under_pointer()
        has_moved = controls.pointer != self._pointer
        self._pointer = controls.pointer
        before = self._control
        self._control = control.id if control else None
        if self._control != before:
            # A control that comes to lie under a resting pointer has not been asked about.
            self._shown_from = now + _TIP_DELAY if has_moved or controls.focus else math.inf
        elif controls.held:  # Whoever clicks has read enough, and the tip would cover the board.
            self._shown_from = math.inf
        return self._control != before

    def draw(self, frame: Frame) -> None:
        control = next((control for control in frame.controls if control.id == self._control), None)
        if control is None or (words := control.tooltip) is None:
            return
        if frame.now < self._shown_from:
            frame.redraw_at(self._shown_from)
            return
        if key := key_for(control.command):
            words = _("{tip} ({key})", tip=words, key=key)
        x = control.rect.centerx
        rect = control.rect
        lane = frame.beside_board
        is_high = rect.centery < frame.rect.centery
        anchor = {"midtop": (x, rect.bottom + GAP)} if is_high else {"midbottom": (x, rect.top - GAP)}
        bubble, sprite = _bubble(frame, words, SMALL, 300, **anchor)
        if bubble.colliderect(frame.board) and rect.bottom <= lane.top:  # In the toolbar, it stays in the toolbar.
            beside = {"midleft": rect.midright} if x < frame.rect.centerx else {"midright": rect.midleft}
            bubble, sprite = _bubble(frame, words, SMALL, 320, **beside)
        elif bubble.colliderect(frame.board):
            bubble, sprite = _bubble(frame, words, SMALL, lane.w - 3 * SMALL, **anchor)
            bubble.clamp_ip(lane)
        _draw_bubble(frame, bubble, sprite)
