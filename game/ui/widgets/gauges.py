"""Switches, sliders and bars."""

from collections.abc import Callable

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_right, inset
from game.ui.graphics.theme import GAP, Colour, mix
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control

_SLIDER_STEPS = 20


def bar(canvas: Canvas, rect: FRect, share: float, colour: Colour | None = None) -> None:
    theme = canvas.theme
    canvas.box(rect, mix(theme.button, theme.muted, 0.15), rect.h / 2)
    if share > 0:
        canvas.box(rect.move_to(w=max(rect.h, rect.w * min(1, share))), colour or theme.accent, rect.h / 2)


def switch(canvas: Canvas, rect: FRect, label: str, is_on: bool, turn: Callable[[bool], object]) -> None:
    theme, room = canvas.theme, rect.inflate(-2 * GAP, 0)
    face(canvas, Control(label, rect, lambda: turn(not is_on)), Style.QUIET)
    track = centred(cut_right(room, 44), 44, 24)
    canvas.text(label, room.midleft, width=room.w)
    canvas.box(track, theme.accent if is_on else mix(theme.button, theme.muted, 0.4), 12)
    knob = inset(track, 3).move_to(w=18).move(20 * is_on, 0)
    canvas.box(knob, theme.on_accent if is_on else theme.paper, 9)


def slider(canvas: Canvas, rect: FRect, label: str, value: float, change: Callable[[float], object]) -> None:
    room = rect.inflate(-2 * GAP, 0)
    track = centred(cut_right(room, room.w * 0.55), room.w, 8).inflate(-18, 0)

    def slide_to(share: float) -> None:
        stepped = round(min(1, max(0, share)) * _SLIDER_STEPS) / _SLIDER_STEPS
        if stepped != value:
            change(stepped)

    canvas.text(label, room.midleft, width=room.w)
    control = Control(
        label, centred(rect, rect.w, rect.h).move_to(w=track.w + 30).move_to(centerx=track.centerx), lambda: None,
        drag=lambda point: slide_to((point[0] - track.x) / track.w),
        nudge=lambda way: slide_to(value + 2 * way / _SLIDER_STEPS),
    )  # fmt: skip
    face(canvas, control, Style.QUIET)
    bar(canvas, track, value)
    canvas.box(FRect(0, 0, 20, 20).move_to(center=(track.x + track.w * value, track.centery)), canvas.theme.accent)
