"""Points that are counted up, line by line, to their total."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.captions import points_caption
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import BODY, TITLE
from game.ui.sounds import Sound
from game.words import Words, _

_LINE_HEIGHT = 22
_TOTAL_HEIGHT = 40
_LINE_SECONDS = 0.3
_BLIPS_A_LINE = 4

Line = tuple[Words, int]  # What earned points, and how many.
Cue = tuple[float, str]  # A time, and the sound to play then.


def tally_height(lines: int) -> float:
    return lines * _LINE_HEIGHT + _TOTAL_HEIGHT + 4


def tally_end(start: float, lines: int) -> float:
    return start + lines * _LINE_SECONDS


def tally_cues(start: float, lines: Sequence[Line]) -> list[Cue]:
    """Each line that has any points blips while it is counted."""
    return [
        (start + (at + blip / _BLIPS_A_LINE) * _LINE_SECONDS, Sound.TALLY)
        for at, (_name, points) in enumerate(lines)
        if points
        for blip in range(_BLIPS_A_LINE)
    ]


def play_due(cues: list[Cue], now: float, sound: Callable[[str], None]) -> None:
    """Plays the sounds whose time has come, each only once, and takes them off the list."""
    for name in dict.fromkeys(name for time, name in cues if time <= now):
        sound(name)
    cues[:] = [(time, name) for time, name in cues if time > now]


def draw_tally(canvas: Canvas, rect: FRect, lines: Sequence[Line], start: float) -> None:
    theme = canvas.theme
    rect = rect.copy()
    total = 0
    for at, (name, points) in enumerate(lines):
        line = cut_top(rect, _LINE_HEIGHT, gap=0)
        counted = round(points * canvas.motion(tally_end(start, at), _LINE_SECONDS))
        ink = theme.text if counted else theme.muted
        figure = canvas.text(points_caption(counted), line.midright, BODY, ink, bold=True, anchor="midright")
        canvas.text(name, line.midleft, BODY, theme.muted, width=figure.x - line.x - 6)
        total += counted
    divider = cut_top(rect, 4, gap=0).move_to(h=2).move(0, 2)
    canvas.box(divider, theme.button, radius=1)
    line = cut_top(rect, _TOTAL_HEIGHT)
    canvas.text(_("Score"), line.midleft, BODY + 2, bold=True)
    canvas.text(points_caption(total), line.midright, TITLE, theme.accent, bold=True, anchor="midright")
