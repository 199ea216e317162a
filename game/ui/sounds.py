"""The sounds, by the names of their files in `sounds/`."""

from enum import StrEnum, auto


class Sound(StrEnum):
    BUTTON = auto()
    PLACE = auto()
    MARK = auto()
    ERASE = auto()
    ERROR = auto()
    HINT = auto()
    TICK = auto()
    WIN = auto()
    FANFARE = auto()


RISING_NOTES = tuple(f"close-{at}" for at in range(8))
