"""The ornaments in front of the houses."""

from game.content.chapters import Chapter
from game.progression.journey import is_lit, standing, windows_of
from game.progression.progress import Progress
from game.progression.wins import MOST_STARS

ORNAMENTS = (
    "bench", "pumpkins", "snowman", "cherry-tree", "stone-lantern", "cart",
    "fountain", "clock", "telescope", "carousel", "crystal", "statue",
)  # fmt: skip
_SHARES_OF_STARS = (2 / 3, 1)  # A lit house gains an ornament at each, and has no room for more.


def ornaments_at(chapter: Chapter, progress: Progress) -> list[str]:
    """Those that were bought in an earlier version keep their places."""
    bought = [name for name, house in progress.earlier.ornaments.items() if house == chapter.number]
    places = len(_SHARES_OF_STARS)
    done = standing(windows_of(chapter, progress), progress)
    gained = [
        ORNAMENTS[(places * (chapter.number - 1) + place) % len(ORNAMENTS)]
        for place, share in enumerate(_SHARES_OF_STARS)
        if is_lit(chapter, progress) and done.stars >= share * MOST_STARS * done.levels
    ]
    return [name for name in dict.fromkeys(bought[-places:] + gained) if name in ORNAMENTS][:places]
