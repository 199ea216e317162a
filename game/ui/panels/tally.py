"""Points that are counted up, line by line, to their total."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import BODY, TITLE
from game.ui.panels.captions import points_caption
from game.ui.sounds import Sound
from game.words import Words, _

_LINE = 22
_TOTAL = 40
_LINE_SECONDS = 0.3
_BLIPS = 4

Line = tuple[Words, int]
Cue = tuple[float, str]


def tally_height(lines: int) -> float:
    return lines * _LINE + _TOTAL + 4


def tally_end(start: float, lines: int) -> float:
    return start + lines * _LINE_SECONDS


def tally_cues(start: float, lines: Sequence[Line]) -> list[Cue]:
    blips = (at + blip / _BLIPS for at, line in enumerate(lines) if line[1] for blip in range(_BLIPS))
    return [(start + blip * _LINE_SECONDS, Sound.TALLY) for blip in blips]


def play_due(cues: list[Cue], now: float, sound: Callable[[str], None]) -> None:
    """Takes them off the list."""
    for name in dict.fromkeys(name for time, name in cues if time <= now):
        sound(name)
    cues[:] = [cue for cue in cues if cue[0] > now]


def draw_tally(canvas: Canvas, rect: FRect, lines: Sequence[Line], start: float) -> None:
    theme = canvas.theme
    rect = rect.copy()
    total = 0
    for at, (name, points) in enumerate(lines):
        line = cut_top(rect, _LINE, 0)
        counted = round(points * canvas.motion(tally_end(start, at), _LINE_SECONDS))
        figure = canvas.text(
            points_caption(counted),
            line.midright,
            BODY,
            theme.text if counted else theme.muted,
            bold=True,
            anchor="midright",
        )
        canvas.text(name, line.midleft, BODY, theme.muted, width=figure.x - line.x - 6)
        total += counted
    canvas.box(cut_top(rect, 4, 0).move_to(h=2).move(0, 2), theme.button, 1)
    line = cut_top(rect, _TOTAL)
    canvas.text(_("Score"), line.midleft, BODY + 2, bold=True)
    canvas.text(points_caption(total), line.midright, TITLE, theme.accent, bold=True, anchor="midright")
