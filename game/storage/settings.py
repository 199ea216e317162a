"""The player's settings, and the choices that the game remembers."""

from dataclasses import asdict, dataclass, field

from game.generate.themes import PuzzleTheme
from game.printing.booklet import PAPERS
from game.progression.rewards import SKINS, TUNES
from game.rules.tiers import TIERS
from game.storage.fields import Signed, Table, checked, require
from game.storage.folder import FileType

THEMES = ("light", "dark", "contrast")
SCALES = (0.8, 1.0, 1.25, 1.5, 2.0)
ENDLESS_SIDES = (5, 6, 7, 8, 10, 12, 14, 16, 18, 24)  # The columns.


@dataclass(frozen=True)
class Placement:
    """Where the window was. Without a width, it has never been moved."""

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
    technique_cards: bool = True
    scale: float = 1.0
    full_screen: bool = False
    endless_side: int = 7
    endless_tier: str = "easy"
    paper: str = "a4"
    music_volume: float = 0.5
    calm: bool = False
    starts_on_board: bool = False
    endless_theme: str = ""
    skin: str = ""
    tune: str = ""  # Without one, each district plays its own.
    language: str = ""  # Without one, the system's.
    window: Placement = field(default_factory=Placement)


def _read_settings(table: Table, _: int) -> Settings:
    settings = checked(Settings, table)
    require(
        theme=settings.theme in THEMES,
        volume=settings.volume <= 1,
        tick_volume=settings.tick_volume <= 1,
        music_volume=settings.music_volume <= 1,
        endless_theme=settings.endless_theme in ("", *PuzzleTheme),
        skin=settings.skin in (each.name for each in SKINS),
        tune=settings.tune in (each.name for each in TUNES),
        scale=SCALES[0] <= settings.scale <= SCALES[-1],
        endless_side=settings.endless_side in ENDLESS_SIDES,
        endless_tier=settings.endless_tier in TIERS,
        paper=settings.paper in PAPERS,
    )
    return settings


SETTINGS_FILE = "settings.toml"
SETTINGS_TYPE = FileType(_read_settings, asdict, has_end=False)
