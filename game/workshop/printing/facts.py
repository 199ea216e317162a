"""What a booklet says of a puzzle besides its clues. It is remembered, as the preview asks again and again."""

from contextlib import suppress
from functools import lru_cache

from game.content.packs import level_of
from game.deadline import OutOfTimeError, time_limit
from game.hints.difficulty import grade
from game.rules.kinds import kind_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.texts import rule_texts
from game.solve.solver import Verdict, solve

_GRADING_SECONDS = 30


@lru_cache(maxsize=512)
def verdict_of(puzzle: Puzzle) -> Verdict:
    entry = level_of(puzzle)
    return Verdict(1, entry.picture("solution")) if entry else solve(puzzle)


@lru_cache(maxsize=512)
def grade_of(puzzle: Puzzle) -> Grade | None:
    """There is none unless the puzzle has one solution, and is graded in time."""
    if entry := level_of(puzzle):
        return entry.grade
    verdict = verdict_of(puzzle)
    with suppress(OutOfTimeError), time_limit(_GRADING_SECONDS):
        return grade(puzzle, verdict.solution) if verdict.solutions == 1 else None
    return None


def rules_of(puzzle: Puzzle) -> list[str]:
    """Returns the task, and then each rule."""
    return [str(words) for words in (kind_of(puzzle).piece.task, *rule_texts(puzzle))]
