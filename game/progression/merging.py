"""Puts two progresses together, so that all that either has earned is kept."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.progression.progress import Progress, RushRun, best_first

Value = TypeVar("Value")


def _combined(
    ours: Mapping[str, Value], theirs: Mapping[str, Value], choose: Callable[[Value, Value], Value]
) -> dict[str, Value]:
    return {**ours} | {key: choose(ours[key], value) if key in ours else value for key, value in theirs.items()}


def _union(ours: list[str], theirs: list[str]) -> list[str]:
    known = set(ours)
    return ours + [name for name in theirs if name not in known]


def _all_runs(ours: list[RushRun], theirs: list[RushRun]) -> list[RushRun]:
    """Where one side saw only the start of a run, the later score counts."""
    in_order_of_play = sorted([*ours, *theirs], key=lambda run: (run.boards, run.points, run.combo))
    return best_first({run.id or run: run for run in in_order_of_play}.values())


def merged_progress(ours: Progress, theirs: Progress) -> Progress:
    """Merging the same again changes nothing. Where the two only differ, such as in the last level, ours counts.

    A sum cannot tell what both sides have counted, so it becomes the larger one. The saved games then make up the rest.
    """
    known_puzzles = ours.my_puzzles.keys() | ours.removed_puzzles.keys()
    begun_here = set(ours.unfinished)

    def new_to_us(puzzles: dict[str, str]) -> dict[str, str]:
        return {key: when for key, when in puzzles.items() if key not in known_puzzles}

    return Progress(
        current=ours.current or theirs.current,
        scanned=ours.scanned,
        unfinished=[key for key in theirs.unfinished if key not in begun_here] + ours.unfinished,
        lessons_offered=_union(ours.lessons_offered, theirs.lessons_offered),
        techniques_met=_union(ours.techniques_met, theirs.techniques_met),
        last_level=theirs.last_level | ours.last_level,
        totals=_combined(ours.totals, theirs.totals, max),
        daily=_combined(ours.daily, theirs.daily, _union),
        rush=_combined(ours.rush, theirs.rush, lambda one, other: _combined(one, other, max)),
        rush_runs=_combined(ours.rush_runs, theirs.rush_runs, _all_runs),
        endless_run=ours.endless_run or theirs.endless_run,
        last_chapter=ours.last_chapter or theirs.last_chapter,
        rewards_told=_union(ours.rewards_told, theirs.rewards_told),
        skills=_combined(ours.skills, theirs.skills, max),
        ratings=_combined(ours.ratings, theirs.ratings, max),
        needed=_combined(ours.needed, theirs.needed, _union),
        needed_unaided=_combined(ours.needed_unaided, theirs.needed_unaided, _union),
        to_study=_combined(ours.to_study, theirs.to_study, max),
        drills=_combined(ours.drills, theirs.drills, max),
        daily_games=theirs.daily_games | ours.daily_games,
        ornaments=theirs.ornaments | ours.ornaments,
        weeks=_combined(ours.weeks, theirs.weeks, max),
        my_puzzles=ours.my_puzzles | new_to_us(theirs.my_puzzles),
        removed_puzzles=ours.removed_puzzles | new_to_us(theirs.removed_puzzles),
        names=_combined(ours.names, theirs.names, max),
        stars=_combined(ours.stars, theirs.stars, max),
        best_seconds=_combined(ours.best_seconds, theirs.best_seconds, min),
        best_scores=_combined(ours.best_scores, theirs.best_scores, max),
    )


def merge_into(ours: Progress, theirs: Progress) -> None:
    vars(ours).update(vars(merged_progress(ours, theirs)))
