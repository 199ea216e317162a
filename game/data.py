"""Finds the data folders, which lie beside the package in a checkout and inside it once installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
SOUNDS = _ROOT / "sounds"
ASSETS = _ROOT / "assets"
LANGUAGES = ASSETS / "languages"
TEXT_FONT = ASSETS / "fonts" / "Shakawake-Text.ttf"
DISPLAY_FONT = ASSETS / "fonts" / "Shakawake-Display.ttf"
