"""How the settings are written in `settings.toml`. It lists only what the player has chosen."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from game.rules.kinds import KINDS
from game.rules.tiers import TIERS
from game.settings import DAILY_KINDS, PAPERS, SCALES, SKINS, THEMES, TUNES, Settings
from game.storage.fields import Table, checked, require
from game.storage.save_file import SaveFile

_GONE = ("technique_cards", "whole_toolbar", "endless_side", "endless_tier", "endless_theme")  # Since version 4.


@dataclass(frozen=True)
class Choices:
    values: dict[str, Any]

    @cached_property
    def settings(self) -> Settings:
        return Settings(**self.values)

    def merged(self, theirs: "Choices") -> "Choices":
        return Choices(theirs.values | self.values)

    @property
    def portable(self) -> "Choices":
        """The window's place belongs to one computer."""
        return Choices({name: value for name, value in self.values.items() if name != "window"})


def _read_choices(table: Table, _version: int) -> Choices:
    table = {name: value for name, value in table.items() if name not in _GONE}
    settings = checked(Settings, table)
    require(
        theme=settings.theme in THEMES,
        volume=settings.volume <= 1,
        tick_volume=settings.tick_volume <= 1,
        music_volume=settings.music_volume <= 1,
        skin=settings.skin in SKINS,
        tune=settings.tune in TUNES,
        scale=SCALES[0] <= settings.scale <= SCALES[-1],
        paper=settings.paper in PAPERS,
        kind=settings.kind in KINDS,
        tiers=set(settings.tiers.values()) <= set(TIERS),
        daily_kind=settings.daily_kind in DAILY_KINDS,
    )
    return Choices({name: getattr(settings, name) for name in table})


def _choices_table(choices: Choices) -> Table:
    return {name: value for name, value in asdict(choices.settings).items() if name in choices.values}


SETTINGS_FILE = SaveFile("settings.toml", _read_choices, _choices_table, Choices.merged, is_edited_by_hand=True)
