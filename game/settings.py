"""The player's settings, and the choices that the game remembers."""

from dataclasses import dataclass, field
from typing import NewType

Signed = NewType("Signed", int)  # Every other number in a save is from 0 up.

THEMES = ("light", "dark", "contrast")
SCALES = (0.8, 1.0, 1.25, 1.5, 2.0)
ENDLESS_SIDES = (5, 6, 7, 8, 10, 12, 14, 16, 18, 24)  # The columns.


@dataclass(frozen=True)
class Placement:
    """This is where the window was. Without a width, it has never been moved."""

    x: Signed = Signed(0)
    y: Signed = Signed(0)
    width: int = 0
    height: int = 0
    maximised: bool = False


@dataclass(frozen=True)
class Settings:
    theme: str = "light"
    volume: float = 0.6
    tick_volume: float = 0.4
    reduced_motion: bool = False
    live_errors: bool = True
    hide_clock: bool = False
    mark_neighbours: bool = False
    left_handed: bool = False
    technique_cards: bool = True
    scale: float = 1.0
    full_screen: bool = False
    endless_side: int = 7
    endless_tier: str = "easy"
    paper: str = "a4"
    music_volume: float = 0.5
    calm: bool = False
    whole_toolbar: bool = False  # Whether every board has all the controls.
    starts_on_board: bool = False
    endless_theme: str = ""
    skin: str = ""
    tune: str = ""  # Without one, each district plays its own.
    language: str = ""  # Without one, the system's.
    window: Placement = field(default_factory=Placement)
