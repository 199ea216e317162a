"""How the settings are written in `settings.toml`."""

from dataclasses import asdict, replace

from game.generate.themes import PuzzleTheme
from game.progression.rewards import SKINS, TUNES
from game.rules.tiers import TIERS
from game.settings import ENDLESS_SIDES, SCALES, THEMES, Settings
from game.storage.fields import Table, checked, require
from game.storage.save_file import SaveFile
from game.workshop.printing.booklet import PAPERS


def _read_settings(table: Table, _version: int) -> Settings:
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


def _merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """What was never chosen here follows their choice. The window's place belongs to this computer."""
    defaults = vars(Settings())
    unchosen = [name for name, value in vars(ours).items() if value == defaults[name] and name != "window"]
    return replace(ours, **{name: getattr(theirs, name) for name in unchosen})


SETTINGS_FILE = SaveFile("settings.toml", _read_settings, asdict, _merged_settings, is_edited_by_hand=True)
