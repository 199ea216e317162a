"""Drills: one-move puzzles. Their boards are not saved, only what the answers show."""

from dataclasses import dataclass

from game.play.mode import Mode, Place, Tile
from game.words import Words, _


@dataclass(frozen=True)
class DrillMode(Mode):
    name = "drill"
    is_saved = False

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Drills"), "drills", Place.DRILLS)

    @property
    def caption(self) -> Words:
        return _("Drills")
