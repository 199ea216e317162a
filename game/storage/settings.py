"""The player's settings."""

from dataclasses import dataclass

from game.storage.fields import checked
from game.storage.folder import DamagedError, Table

THEMES = ("light", "dark", "contrast")
SCALES = (0.8, 1.0, 1.25, 1.5, 2.0)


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


def read_settings(table: Table) -> Settings:
    settings = checked(Settings, table)
    is_in_range = max(settings.volume, settings.tick_volume) <= 1 and SCALES[0] <= settings.scale <= SCALES[-1]
    if settings.theme not in THEMES or not is_in_range:
        raise DamagedError
    return settings
