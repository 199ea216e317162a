"""Boards that count for nothing: lessons, practice boards, and a draft that is being tested."""

from dataclasses import dataclass

from game.play.mode import Mode
from game.words import Words, _


@dataclass(frozen=True)
class PracticeMode(Mode):
    name = "practice"
    is_saved = False

    @property
    def caption(self) -> Words:
        return _("Practice")
