"""What the player's feats add to the town, and what points buy for it. All is read off the progress."""

from typing import NamedTuple

from game.content.chapters import Chapter, chapters
from game.progression.journey import is_lit
from game.progression.medals import medals_for
from game.progression.progress import Progress
from game.progression.rewards import Feats
from game.progression.streak import day_of
from game.words import Words, _

ANSWERS_A_FIREFLY = 3
_PLACES_AT_A_HOUSE = 2
_STORED = 0  # As the chapter of an ornament that stands nowhere.


class Gifts(NamedTuple):
    lanterns: int  # One for each day with a solved daily.
    flowers: int  # One for each win in Endless.
    balloons: int  # One for each medal in Rush.
    fireflies: int  # For right answers in drills.


def gifts_of(progress: Progress) -> Gifts:
    return Gifts(
        lanterns=len({day_of(label) for labels in progress.daily.values() for label in labels}),
        flowers=int(progress.totals.get("endless_wins", 0)),
        balloons=len(medals_for(Feats(progress).rush_boards())),
        fireflies=int(progress.totals.get("drills", 0)) // ANSWERS_A_FIREFLY,
    )


def is_town_awake(progress: Progress) -> bool:
    return all(is_lit(chapter, progress) for chapter in chapters())


class Ornament(NamedTuple):
    name: str
    title: Words
    price: int


ORNAMENTS = (
    Ornament("bench", _("Bench"), 2_000),
    Ornament("pumpkins", _("Pumpkins"), 4_000),
    Ornament("snowman", _("Snowman"), 7_000),
    Ornament("cherry-tree", _("Cherry tree"), 12_000),
    Ornament("stone-lantern", _("Stone lantern"), 18_000),
    Ornament("cart", _("Sweet cart"), 25_000),
    Ornament("fountain", _("Fountain"), 35_000),
    Ornament("clock", _("Street clock"), 50_000),
    Ornament("telescope", _("Telescope"), 70_000),
    Ornament("carousel", _("Carousel"), 100_000),
    Ornament("crystal", _("Giant crystal"), 150_000),
    Ornament("statue", _("Golden lantern"), 250_000),
)


def purse_of(progress: Progress) -> int:
    """Each puzzle pays its best score once, and each Rush run its points."""
    earned = sum(progress.best_scores.values()) + sum(
        run.points for runs in progress.rush_runs.values() for run in runs
    )
    spent = sum(ornament.price for ornament in ORNAMENTS if ornament.name in progress.ornaments)
    return max(0, earned - spent)  # Two computers may each have spent the same points.


def can_buy(ornament: Ornament, progress: Progress) -> bool:
    return ornament.name not in progress.ornaments and ornament.price <= purse_of(progress)


def ornaments_at(chapter: Chapter, progress: Progress) -> list[str]:
    known = {ornament.name for ornament in ORNAMENTS}
    names = [name for name, number in progress.ornaments.items() if number == chapter.number and name in known]
    return names[-_PLACES_AT_A_HOUSE:]


def place_ornament(progress: Progress, ornament: Ornament, chapter: Chapter) -> None:
    """It is bought if it is not owned yet. At a full house, the one that came first goes back into store."""
    progress.ornaments.pop(ornament.name, None)
    others = [name for name, number in progress.ornaments.items() if number == chapter.number]
    for name in others[: max(0, len(others) + 1 - _PLACES_AT_A_HOUSE)]:
        progress.ornaments[name] = _STORED
    progress.ornaments[ornament.name] = chapter.number
