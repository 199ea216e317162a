"""The tip for the control that the pointer or the keyboard rests on."""

import math

from game.points import Point
from game.ui.graphics.theme import GAP, SMALL
from game.ui.keyboard import key_for
from game.ui.widgets.bubble import draw_bubble
from game.ui.widgets.controls import NOWHERE, Control, ControlId, Controls
from game.ui.widgets.frame import Frame
from game.words import _

_DELAY_SECONDS = 0.4
_WIDTH = 300
_REACH = 260


def draw_tip(frame: Frame, control: Control) -> None:
    words = control.tooltip
    if words is None:
        return
    if key := key_for(control.command):
        words = _("{tip} ({key})", tip=words, key=key)
    rect = control.rect
    y = rect.bottom + 3 * GAP if rect.centery < frame.rect.centery else rect.top - 3 * GAP
    draw_bubble(frame, words, SMALL, _WIDTH, (rect.centerx, y), _REACH)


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
        draw_tip(frame, control)
