"""Switches, sliders and bars."""

from collections.abc import Callable

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_right, inset
from game.ui.graphics.theme import GAP, Colour, mix
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words

_SLIDER_STEPS = 20


def bar(canvas: Canvas, rect: FRect, share: float, colour: Colour | None = None) -> None:
    """Draws a bar that is filled to this share."""
    theme = canvas.theme
    canvas.box(rect, mix(theme.button, theme.muted, 0.15), rect.h / 2)
    if share > 0:
        canvas.box(rect.move_to(w=max(rect.h, rect.w * min(1, share))), colour or theme.accent, rect.h / 2)


def switch(frame: Frame, rect: FRect, setting: str, label: Words, is_on: bool, turn: Callable[[bool], object]) -> None:
    theme = frame.theme
    room = rect.inflate(-2 * GAP, 0)
    face(frame, Control(Command.SETTING, rect, lambda: turn(not is_on), setting, label), Style.QUIET)
    track = centred(cut_right(room, 44), 44, 24)
    frame.text(label, room.midleft, width=room.w)
    frame.box(track, theme.accent if is_on else mix(theme.button, theme.muted, 0.4), radius=12)
    knob = inset(track, 3).move_to(w=18)
    if is_on:
        knob.move_ip(20, 0)
    frame.box(knob, theme.on_accent if is_on else theme.paper, radius=9)


def slider(
    frame: Frame, rect: FRect, setting: str, label: Words, value: float, change: Callable[[float], object]
) -> None:
    room = rect.inflate(-2 * GAP, 0)
    track = centred(cut_right(room, room.w * 0.55), room.w, 8).inflate(-18, 0)

    def slide_to(share: float) -> None:
        stepped = round(min(1, max(0, share)) * _SLIDER_STEPS) / _SLIDER_STEPS
        if stepped != value:
            change(stepped)

    frame.text(label, room.midleft, width=room.w)
    control = Control(
        Command.SETTING,
        rect.move_to(w=track.w + 30).move_to(centerx=track.centerx),
        action=lambda: None,  # A press has already moved it, as the start of a drag.
        item=setting,
        label=label,
        drag=lambda point: slide_to((point[0] - track.x) / track.w),
        on_arrow=lambda way: slide_to(value + 2 * way / _SLIDER_STEPS),
    )
    face(frame, control, Style.QUIET)
    bar(frame, track, value)
    knob = FRect(0, 0, 20, 20).move_to(center=(track.x + track.w * value, track.centery))
    frame.box(knob, frame.theme.accent)
