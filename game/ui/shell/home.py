"""Where the player's progress and settings are kept."""

import os
from pathlib import Path


def player_folder() -> Path:
    if home := os.environ.get("SHAKAWAKE_HOME"):
        return Path(home).absolute()
    import pygame  # Slow to import, and a command may need nothing else of it.

    try:
        return Path(pygame.system.get_pref_path("", "shakawake"))
    except pygame.error:
        return Path(os.path.expanduser("~/.shakawake"))
