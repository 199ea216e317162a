"""The sound of what a session reports."""

import math

from game.play.events import Event, HintShown, Marked, Noted, RuleBroken, ShapesClosed, Won
from game.rules.technique_id import MISTAKE
from game.ui.sounds import RISING_NOTES, Sound

_STREAK_SECONDS = 12  # Shapes that close within this time of each other get rising notes.


class BoardSounds:
    def __init__(self) -> None:
        self._note = 0
        self._last_closed = -math.inf
        self._move_broke_a_rule = False

    def sound_of(self, event: Event, now: float) -> str | None:
        match event:
            case Marked(placed, emptied):
                self._move_broke_a_rule = False
                if placed:
                    return Sound.PLACE
                return Sound.MARK if emptied else Sound.ERASE
            case Noted():
                return Sound.MARK
            case RuleBroken():
                self._move_broke_a_rule = True
                self._last_closed = -math.inf
                return Sound.ERROR
            case ShapesClosed() if not self._move_broke_a_rule:
                is_streak = now - self._last_closed < _STREAK_SECONDS
                self._last_closed = now
                self._note = min(self._note + 1, len(RISING_NOTES) - 1) if is_streak else 0
                return RISING_NOTES[self._note]
            case Won():
                return Sound.WIN
            case HintShown(hint):
                return Sound.ERROR if hint.technique == MISTAKE else Sound.HINT
        return None
