"""What floats above every scene: the tooltip and passing messages."""

from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import inset
from game.ui.graphics.theme import BODY, GAP, PAD, SMALL
from game.ui.keys import SHORTCUTS

_TIP_DELAY = 0.4
_MOST_MESSAGES = 3


def _bubble(canvas: Canvas, words: str, size: int, width: float, **anchor: tuple[float, float]) -> FRect:
    theme = canvas.theme
    one_line = min(width, canvas.text_width(words.replace("\0", ""), size) + 4)
    sprite = canvas.wrapped(words, FRect(0, 0, one_line, 200), size, theme.background, centred=True)
    rect = FRect(0, 0, sprite.width / canvas.unit + 1.6 * size, sprite.height / canvas.unit + size)
    rect = rect.move_to(**anchor).clamp(inset(canvas.rect, GAP / 2))
    canvas.box(rect, theme.text, size * 0.7, theme.muted)
    canvas.place(sprite, rect.center)
    return rect


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, float] = {}  # Each with the time at which it goes.
        self._tipped, self._tip_from = "", 0.0

    def add(self, message: str, now: float) -> None:
        self.messages.pop(message, None)
        self.messages[message] = now + 2.5 + len(message) / 15

    def draw(self, canvas: Canvas) -> None:
        self.messages = {message: end for message, end in self.messages.items() if end > canvas.now}
        bottom = canvas.rect.bottom - GAP
        for message, end in list(self.messages.items())[-_MOST_MESSAGES:]:
            canvas.redraw_at(end)
            bottom = _bubble(canvas, message, BODY, 470, bottomleft=(PAD, bottom)).top - GAP / 2
        self._draw_tip(canvas)

    def _draw_tip(self, canvas: Canvas) -> None:
        controls = canvas.controls
        control = controls.named(controls.focus) or controls.under_pointer()
        name = control.name if control else ""
        if name != self._tipped:
            self._tipped, self._tip_from = name, canvas.now + _TIP_DELAY
        elif controls.held:  # Whoever clicks has read enough, and the tip would cover the board.
            self._tip_from = canvas.now + 1e6
        if control is None or not control.tip:
            return
        if canvas.now < self._tip_from:
            canvas.redraw_at(self._tip_from)
            return
        words = f"{control.tip} ({SHORTCUTS[name][0]})" if name in SHORTCUTS else control.tip
        x, rect = control.rect.centerx, control.rect
        if rect.centery < canvas.rect.centery:
            _bubble(canvas, words, SMALL, 300, midtop=(x, rect.bottom + GAP))
        else:
            _bubble(canvas, words, SMALL, 300, midbottom=(x, rect.top - GAP))
