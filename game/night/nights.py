"""The ten nights. The light that a piece wins back was tuned with `tools/simulate_runs.py`."""

from enum import Enum
from typing import NamedTuple

from game.content.chapters import chapters
from game.night.run import USUAL_HEARTS, NightRun
from game.rules.tiers import EASY, MEDIUM, STARTER
from game.words import Words, _

NIGHT_KINDS = ("shakashaka", "heyawake")


class Hardship(Enum):
    """From the second night on, each adds the next of these to those before."""

    LONG = _("Six boards, and two bosses")
    HASTY_BOSSES = _("Bosses strike sooner")
    DEAR_WAND = _("Hints cost twice as much")
    SHORT_BREAKS = _("A new board brings less light")
    DOUBLE_STRIKES = _("Bosses strike in two places")
    MORE_BOSSES = _("Every second board is a boss")
    THREE_SEATS = _("The crew has only three seats")
    DIM_RELIGHT = _("A heart buys less light")
    TWO_HEARTS = _("You start with two hearts")


class Night(NamedTuple):
    tier: int
    houses: tuple[int, int]  # It needs the tricks of so many. This and the next have one entry for each kind.
    light_a_piece: tuple[float, float]


NIGHTS = (
    Night(STARTER, (3, 3), (0.8, 0.7)),
    Night(STARTER, (3, 3), (1.0, 1.5)),
    Night(STARTER, (4, 3), (1.0, 1.5)),
    Night(EASY, (5, 4), (1.4, 2.0)),
    Night(EASY, (6, 5), (1.4, 1.8)),
    Night(EASY, (7, 6), (1.3, 1.7)),
    Night(EASY, (8, 7), (1.2, 1.5)),
    Night(MEDIUM, (9, 8), (1.0, 1.3)),
    Night(MEDIUM, (10, 9), (0.7, 0.9)),
    Night(MEDIUM, (11, 9), (0.3, 0.6)),
)
# For the first night, and for the others.
_POINTS_GOALS = {"shakashaka": (10_000, 70_000), "heyawake": (7_000, 35_000)}
# Rows and columns. A Heyawake has half the pieces of a Shakashaka of its size.
_FIRST_NIGHT = {"shakashaka": ((6, 6), (6, 7), (7, 7)), "heyawake": ((7, 7), (8, 9), (9, 9))}
_LATER_NIGHTS = ((6, 6), (7, 8), (8, 8), (8, 9), (9, 10), (10, 10))


def hardships_of(night: int) -> list[Hardship]:
    return list(Hardship)[: night - 1]


def has(run: NightRun, hardship: Hardship) -> bool:
    return hardship in hardships_of(run.night)


def sizes_of(kind: str, night: int) -> tuple[tuple[int, int], ...]:
    return _LATER_NIGHTS if Hardship.LONG in hardships_of(night) else _FIRST_NIGHT[kind]


def is_boss_place(night: int, place: int) -> bool:
    return (place + 1) % (2 if Hardship.MORE_BOSSES in hardships_of(night) else 3) == 0


def bosses_to_come(run: NightRun) -> int:
    places = range(run.place + 1, len(sizes_of(run.kind, run.night)))
    return sum(is_boss_place(run.night, place) for place in places)


def houses_needed(kind: str, night: int) -> int:
    return NIGHTS[night - 1].houses[NIGHT_KINDS.index(kind)]


def techniques_needed(kind: str, night: int) -> frozenset[str]:
    return frozenset(chapters(kind)[houses_needed(kind, night) - 1].taught)


def light_a_piece(run: NightRun) -> float:
    return NIGHTS[run.night - 1].light_a_piece[NIGHT_KINDS.index(run.kind)]


def boards_solved(run: NightRun) -> int:
    return run.place + (not run.missing)


def is_night_won(run: NightRun) -> bool:
    return boards_solved(run) == len(sizes_of(run.kind, run.night))


def is_over(run: NightRun) -> bool:
    return run.is_lost or is_night_won(run)


def goals_of(run: NightRun) -> dict[Words, bool]:
    """Each that is met earns a star."""
    points = _POINTS_GOALS[run.kind][has(run, Hardship.LONG)]
    is_won = is_night_won(run)
    return {
        _("Reach the morning"): is_won,
        _("End with three hearts"): is_won and run.hearts >= USUAL_HEARTS,
        _("Score {points}", points=format(points, ",")): run.points >= points,
    }


def comes_to_the_last_board(run: NightRun) -> bool:
    return run.place + 2 == len(sizes_of(run.kind, run.night))
