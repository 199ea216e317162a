"""Buttons, and rows of them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import table
from game.ui.graphics.theme import BODY, GAP, Colour, mix
from game.ui.widgets.controls import Action, Control

Value = TypeVar("Value")
_ICON = 20


class Style(Enum):
    PLAIN = auto()
    QUIET = auto()  # No face until the pointer is on it.
    CARD = auto()
    ON_TINT = auto()
    PRIMARY = auto()
    HINT = auto()


def face(canvas: Canvas, control: Control, style: Style = Style.PLAIN, radius: float = 10) -> Colour:
    """Register a control and draw its background. Returns the colour for what is written on it."""
    theme, controls, rect = canvas.theme, canvas.controls, control.rect
    controls.shown.append(control)
    colour, ink = {
        Style.PLAIN: (theme.button, theme.text),
        Style.QUIET: (theme.card, theme.text),
        Style.CARD: (theme.card, theme.text),
        Style.ON_TINT: (theme.card, theme.text),
        Style.PRIMARY: (theme.accent, theme.on_accent),
        Style.HINT: (theme.hint_text, theme.on_accent),
    }[style]
    is_hovered = control.action is not None and rect.collidepoint(controls.pointer)
    if is_hovered:
        towards = theme.text if style in (Style.PRIMARY, Style.HINT) else theme.accent
        colour = mix(colour, towards, 0.3 if controls.held == control.name else 0.15)
    if controls.focus == control.name:
        canvas.box(rect.inflate(6, 6), theme.text if style is Style.PRIMARY else theme.accent, radius + 3)
    if style is Style.CARD:
        canvas.card(rect, colour)
    elif style is not Style.QUIET or is_hovered or controls.focus == control.name:
        canvas.box(
            rect,
            colour,
            radius,
            theme.edge if theme.outlines_buttons and style in (Style.PLAIN, Style.ON_TINT) else None,
        )
    return ink if control.action else mix(ink, colour, 0.62)


def button(
    canvas: Canvas, rect: FRect, label: str, action: Action | None, style: Style = Style.PLAIN,
    *, icon: str = "", name: str = "", tip: str = "",
) -> None:  # fmt: skip
    ink = face(canvas, Control(name or label, rect, action, tip), style)
    lead = _ICON + GAP if icon else 0
    width = min(canvas.text_width(label, BODY, True), rect.w - lead - 1.5 * GAP)
    left = rect.centerx - (width + lead) / 2
    if icon:
        canvas.icon(icon, (left + _ICON / 2, rect.centery), _ICON, ink)
    canvas.text(label, (left + lead + width / 2, rect.centery), BODY, ink, bold=True, anchor="center", width=width + 1)


def icon_button(
    canvas: Canvas,
    rect: FRect,
    name: str,
    icon: str,
    action: Action | None,
    style: Style = Style.PLAIN,
    tip: str = "",
) -> None:
    canvas.icon(icon, rect.center, 22, face(canvas, Control(name, rect, action, tip or name), style))


def choice(
    canvas: Canvas, rect: FRect, labels: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object],
    style: Style = Style.PLAIN,
) -> None:  # fmt: skip
    """A row of buttons of which one is on. Their labels share one size."""
    places = table(rect, len(labels), gap=GAP * 0.75)
    widest = max(canvas.text_width(label, BODY, True) for label in labels.values())
    size = min(BODY, BODY * (places[0].w - 2 * GAP) // widest)
    for (value, label), place in zip(labels.items(), places):
        ink = face(canvas, Control(label, place, partial(choose, value)), Style.PRIMARY if value == chosen else style)
        canvas.text(label, place.center, size, ink, bold=True, anchor="center")


def pager(
    canvas: Canvas, rect: FRect, page: int, pages: int, turn_to: Callable[[int], object], noun: str = "page"
) -> None:
    """Its arrows have no tooltip, which would cover the very words that they turn to."""
    left = rect.move_to(w=rect.h * 1.25)
    for name, icon, other, place in (
        ("Previous", "chevron-left", page - 1, left),
        ("Next", "chevron-right", page + 1, left.move_to(right=rect.right)),
    ):
        control = Control(f"{name} {noun}", place, partial(turn_to, other) if 0 <= other < pages else None)
        canvas.icon(icon, place.center, 22, face(canvas, control))
    canvas.text(f"{noun.capitalize()} {page + 1} of {pages}", rect.center, colour=canvas.theme.muted, anchor="center")
