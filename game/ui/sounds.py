"""The sounds, by the names of their files in `sounds/`."""

from enum import StrEnum, auto

SAMPLES_A_SECOND = 22_050  # Of the mixer and all files. No instrument is brighter, and it halves the work.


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
    WARNING = auto()  # The candle is low, or a boss takes aim.
    STRIKE = auto()
    TIME_UP = auto()
    STAR = auto()
    RECORD = auto()
    BOSS = auto()
    BADGE = auto()
    SKILL = auto()  # The player has played a chapter's trick.
    WINDOW = auto()  # A window lights.
    HOUSE = auto()
    HEARTBREAK = auto()
    CHATTER = auto()  # A resident speaks.


class Tune(StrEnum):
    """The loops in `sounds/music/`. Each kind has one more, under its own name."""

    TITLE = auto()
    NIGHT = auto()
    NIGHT_BOSS = "night-boss"
    MUSIC_BOX = "music-box"
    FESTIVAL = auto()
    DAWN = auto()


RISING_NOTES = tuple(f"close-{at}" for at in range(8))
