"""The dark bubble that notices and tooltips are written in, and the light one in which a resident speaks."""

from pygame import FRect

from game.points import Point
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_top, inset
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.widgets.frame import Frame
from game.ui.widgets.free_place import free_place
from game.words import Words

_TALLEST_TEXT = 200
_NARROWER = (360, 230, 170)
_WIDEST = 740  # On a crowded page, one long line fits into the margin.
_SPEECH_WIDTH = 250


def draw_bubble(frame: Frame, words: Words, size: int, widest: float, near: Point, reach: float) -> bool:
    """It goes as near as it can without covering a button or the board. Returns whether there was room."""
    theme = frame.theme
    shapes = [(size, width, size) for width in (widest, *_NARROWER) if width <= widest]
    shapes += [(SMALL - 1, width, GAP) for width in (*_NARROWER, _WIDEST)]
    texts = []
    sizes = []
    for text_size, width, padding in shapes:
        column = FRect(0, 0, min(width, frame.text_width(words, text_size) + 4), _TALLEST_TEXT)
        texts.append(frame.wrapped(words, column, text_size, theme.on_sky, centred=True))
        sizes.append((texts[-1].width / frame.unit + 1.6 * padding, texts[-1].height / frame.unit + padding))
    place = free_place(frame, sizes, near, reach)
    if place:
        frame.box(place.rect, theme.night, outline=theme.faint_on_sky)
        frame.place(texts[place.choice], place.rect.center)
        frame.floating.append(place.rect)
    return place is not None


def draw_speech(frame: Frame, name: Words, line: Words, speaker: FRect) -> FRect:
    """It stands beside the speaker, so that the windows above them stay in view. Returns its box."""
    theme = frame.theme
    text = frame.wrapped(line, FRect(0, 0, _SPEECH_WIDTH, _TALLEST_TEXT), BODY + 1, theme.text)
    rect = FRect(0, 0, _SPEECH_WIDTH + 3 * GAP, text.height / frame.unit + 22 + 3 * GAP)
    mouth = speaker.top + speaker.h * 0.3
    rect = rect.move_to(midleft=(speaker.right + 2 * GAP, mouth))
    rect.bottom = min(rect.bottom, frame.rect.bottom - GAP)
    tail = rect.left
    if rect.right > frame.rect.right - GAP:
        rect.right = tail = speaker.left - 2 * GAP
    frame.card(rect)
    frame.polygon(sprites.DIAMOND, (tail, mouth), 26, theme.card)
    inner = inset(rect, 1.5 * GAP)
    frame.text(name, cut_top(inner, 18, 4).midleft, BODY + 1, theme.accent, bold=True, width=inner.w)
    frame.place(text, inner.topleft, "topleft")
    return rect
