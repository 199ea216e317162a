"""The tip for the control that the pointer or the keyboard rests on."""

import math

from pygame import FRect

from game.points import Point
from game.ui.graphics.theme import GAP, SMALL
from game.ui.keyboard import key_for
from game.ui.widgets.bubble import Bubble
from game.ui.widgets.controls import NOWHERE, ControlId, Controls
from game.ui.widgets.frame import Frame
from game.words import Words, _

_DELAY_SECONDS = 0.4
_WIDTH = 300
_WIDTH_IN_THE_TOOLBAR = 320


def _bubble_for(frame: Frame, words: Words, control: FRect) -> Bubble:
    """It goes below or above its control, or wherever else it leaves the board uncovered."""
    if control.centery < frame.rect.centery:
        anchor = "midtop"
        at = (control.centerx, control.bottom + GAP)
    else:
        anchor = "midbottom"
        at = (control.centerx, control.top - GAP)
    bubble = Bubble(frame, words, SMALL, _WIDTH, anchor, at)
    if not bubble.rect.colliderect(frame.board):
        return bubble
    is_in_the_toolbar = control.bottom <= frame.beside_board.top
    if is_in_the_toolbar and control.centerx < frame.rect.centerx:
        return Bubble(frame, words, SMALL, _WIDTH_IN_THE_TOOLBAR, "midleft", control.midright)
    if is_in_the_toolbar:
        return Bubble(frame, words, SMALL, _WIDTH_IN_THE_TOOLBAR, "midright", control.midleft)
    bubble = Bubble(frame, words, SMALL, frame.beside_board.w - 3 * SMALL, anchor, at)
    bubble.rect.clamp_ip(frame.beside_board)
    return bubble


class Tooltip:
    def __init__(self) -> None:
        self._control: ControlId | None = None
        self._shown_from = math.inf
        self._pointer: Point = NOWHERE

    def update(self, controls: Controls, now: float) -> bool:
        """Returns whether the tip has gone to another control."""
        control = controls.find(controls.focus) or controls.under_pointer()
        has_moved = controls.pointer != self._pointer
        self._pointer = controls.pointer
        before = self._control
        self._control = control.id if control else None
        if self._control != before:
            # A control that comes to lie under a resting pointer has not been asked about.
            self._shown_from = now + _DELAY_SECONDS if has_moved or controls.focus else math.inf
        elif controls.held:  # Whoever clicks has read enough, and the tip would cover the board.
            self._shown_from = math.inf
        return self._control != before

    def draw(self, frame: Frame) -> None:
        control = next((control for control in frame.controls if control.id == self._control), None)
        if control is None or control.tooltip is None:
            return
        if frame.now < self._shown_from:
            frame.redraw_at(self._shown_from)
            return
        words = control.tooltip
        if key := key_for(control.command):
            words = _("{tip} ({key})", tip=words, key=key)
        _bubble_for(frame, words, control.rect).draw()
