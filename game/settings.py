"""The player's settings, and the choices that the game remembers."""

from dataclasses import dataclass, field
from typing import NewType

Signed = NewType("Signed", int)  # Every other number in a save is from 0 up.

THEMES = ("light", "dark", "contrast")
SKINS = ("", "parchment", "garden", "harbour", "plum", "brass")
TUNES = ("", "music-box", "festival", "dawn")
PAPERS = ("a4", "letter")
DAILY_KINDS = ("shakashaka", "heyawake")
SCALES = (0.8, 1.0, 1.25, 1.5, 2.0)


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
    scale: float = 1.0
    full_screen: bool = False
    paper: str = "a4"
    music_volume: float = 0.5
    calm: bool = False  # Whether finished shapes wait for the win to take their colour.
    hold_to_mark: bool = False
    starts_on_board: bool = False
    skin: str = ""
    tune: str = ""  # Without one, each district plays its own.
    language: str = ""  # Without one, the system's.
    kind: str = "shakashaka"  # Under Puzzles.
    tiers: dict[str, str] = field(default_factory=dict)  # Likewise, by kind.
    daily_kind: str = "shakashaka"
    tough_daily: bool = False
    window: Placement = field(default_factory=Placement)
