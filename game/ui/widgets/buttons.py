"""Buttons, and rows of them."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.commands import Command
from game.ui.graphics.layout import table
from game.ui.graphics.theme import BODY, GAP, SMALL, Colour, mix
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

Item = TypeVar("Item", bound=Hashable)
_ICON = 20  # Beside a label.
_LARGE_ICON = 22
_LIP = 3  # The darker edge under a button that can be pressed.
LABELLED_TOOL = 44  # A tool button has room for its label from this width on.


class Style(Enum):
    PLAIN = auto()
    QUIET = auto()  # No face until the pointer is on it.
    CARD = auto()
    ON_TINT = auto()  # On a message's tinted box.
    PRIMARY = auto()
    HINT = auto()
    GOLD = auto()  # The one button that leads on.
    NIGHT = auto()  # On the sky, for what matters less.


def face(frame: Frame, control: Control, style: Style = Style.PLAIN, radius: float = 10) -> Colour:
    """Adds a control to the frame and draws its background. Returns the colour for what is written on it."""
    theme = frame.theme
    rect = control.rect
    has_focus = frame.focus == control.id
    frame.controls.append(control)
    colour, ink = {
        Style.PLAIN: (theme.button, theme.text),
        Style.QUIET: (theme.card, theme.text),
        Style.CARD: (theme.card, theme.text),
        Style.ON_TINT: (theme.card, theme.text),
        Style.PRIMARY: (theme.accent, theme.on_accent),
        Style.HINT: (theme.hint_text, theme.on_accent),
        Style.GOLD: (theme.gold, theme.on_gold),
        Style.NIGHT: (theme.dusk, theme.on_sky),
    }[style]
    is_hovered = control.action is not None and rect.collidepoint(frame.pointer)
    is_held = frame.held == control.id
    if is_hovered:
        is_pale = style in (Style.PLAIN, Style.QUIET, Style.CARD, Style.ON_TINT)
        colour = mix(colour, theme.accent if is_pale else theme.on_sky, 0.3 if is_held else 0.15)
    if has_focus:
        frame.box(rect.inflate(6, 6), theme.hint, radius + 3)
    if style is Style.CARD:
        frame.card(rect, colour)
    elif style is not Style.QUIET or is_hovered or has_focus:
        is_outlined = theme.is_high_contrast and style in (Style.PLAIN, Style.ON_TINT, Style.NIGHT)
        if style is not Style.QUIET and control.action and not is_outlined and not is_held:
            frame.box(rect.move(0, _LIP), mix(colour, theme.night, 0.3), radius)
        frame.box(rect, colour, radius, theme.edge if is_outlined else None)
    return ink if control.action else mix(ink, colour, 0.62)


def button(
    frame: Frame, control: Control, style: Style = Style.PLAIN, icon: str | None = None, size: float = BODY + 1
) -> None:
    """Draws a labelled button. It has its command's icon, unless another is given, or "" for none."""
    ink = face(frame, control, style)
    rect = control.rect
    label = control.label or control.command.label
    icon = control.command.icon if icon is None else icon
    icon_room = _ICON + GAP if icon else 0
    width = min(frame.text_width(label, size, True), rect.w - icon_room - 1.5 * GAP)
    left = rect.centerx - (width + icon_room) / 2
    if icon:
        frame.icon(icon, (left + _ICON / 2, rect.centery), _ICON, ink)
    frame.text(
        label, (left + icon_room + width / 2, rect.centery), size, ink, bold=True, anchor="center", width=width + 1
    )


def icon_button(frame: Frame, control: Control, style: Style = Style.PLAIN) -> None:
    ink = face(frame, replace(control, tip=control.tooltip or control.command.label), style)
    frame.icon(control.command.icon, control.rect.center, _LARGE_ICON, ink)


def tool_button(frame: Frame, control: Control, style: Style = Style.QUIET, mirrored: bool = False) -> None:
    """Draws a toolbar's button: an icon, over its label where there is room."""
    rect = control.rect
    label = control.label or control.command.label
    ink = face(frame, replace(control, tip=control.tooltip or label), style)
    is_labelled = rect.w >= LABELLED_TOOL
    icon_y = rect.centery - 8 if is_labelled else rect.centery
    frame.icon(control.command.icon, (rect.centerx, icon_y), _LARGE_ICON, ink, mirrored)
    if is_labelled:
        tool_label(frame, rect, label, ink)


def tool_label(frame: Frame, rect: FRect, label: Words, ink: Colour) -> None:
    frame.text(label, (rect.centerx, rect.centery + 14), SMALL - 1, ink, anchor="center", width=rect.w - 2)


def choice(
    frame: Frame, rect: FRect, command: Command, labels: Mapping[Item, Words], chosen: Item,
    choose: Callable[[Item], object], style: Style = Style.PLAIN, usable: Callable[[Item], bool] = lambda item: True,
) -> None:  # fmt: skip
    """Draws a row of buttons of which one is on. Their labels share one size."""
    places = table(rect, len(labels), gap=GAP * 0.75)
    widest = max(frame.text_width(label, BODY, True) for label in labels.values())
    size = min(BODY, BODY * (places[0].w - 2 * GAP) // widest)
    chosen_style = Style.GOLD if style is Style.NIGHT else Style.PRIMARY
    for (item, label), place in zip(labels.items(), places):
        control = Control(command, place, partial(choose, item) if usable(item) else None, item, label)
        ink = face(frame, control, chosen_style if item == chosen else style)
        frame.text(label, place.center, size, ink, bold=True, anchor="center")


class Paging(NamedTuple):
    previous: Command
    next: Command
    caption: Words


PAGES = Paging(Command.PREVIOUS_PAGE, Command.NEXT_PAGE, _("Page {number} of {last}"))


def pager(
    frame: Frame, rect: FRect, page: int, pages: int, turn_to: Callable[[int], object],
    paging: Paging = PAGES, on_sky: bool = False,
) -> None:  # fmt: skip
    """Its arrows have no tooltip, which would cover the very words that they turn to."""
    left = rect.move_to(w=rect.h * 1.25)
    right = left.move_to(right=rect.right)
    for command, other_page, place in ((paging.previous, page - 1, left), (paging.next, page + 1, right)):
        turn = partial(turn_to, other_page) if 0 <= other_page < pages else None
        ink = face(frame, Control(command, place, turn), Style.NIGHT if on_sky else Style.PLAIN)
        frame.icon(command.icon, place.center, _LARGE_ICON, ink)
    caption = paging.caption.filled(number=page + 1, last=pages)
    frame.text(caption, rect.center, colour=frame.theme.on_sky if on_sky else frame.theme.muted, anchor="center")
